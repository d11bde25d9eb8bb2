// A file that is read only by the build that wrote it, under the name that it was written with, and only whole.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BUILD_ID } from './build.js';

/** Null if the variables turn the cache off. */
export const cacheFolderOf = (commonDir: string, { WRITESET_NO_CACHE }: NodeJS.ProcessEnv): string | null =>
  WRITESET_NO_CACHE ? null : join(commonDir, 'writeset', 'cache');

/** Enough for zlib to give any content in one piece, which saves joining the pieces. */
const roomFor = ({ length }: Buffer): number => length + 1024;

const headerOf = (name: string): Buffer => Buffer.from(`${JSON.stringify([BUILD_ID, name])}\n`);

/** Any fault is a miss. */
export function readCacheFile(folder: string, name: string): Buffer | undefined {
  try {
    const packed = readFileSync(join(folder, name));
    const [bytes, header] = [gunzipSync(packed, { chunkSize: roomFor(packed) }), headerOf(name)];
    return header.equals(bytes.subarray(0, header.length)) ? bytes.subarray(header.length) : undefined;
  } catch {
    return undefined;
  }
}

export function writeCacheFile(folder: string, name: string, content: Buffer): void {
  const bytes = Buffer.concat([headerOf(name), content]);
  mkdirSync(folder, { recursive: true });
  // Uncompressed: gzip is here for its checksum, which makes a half-written file a miss.
  writeFileSync(join(folder, name), gzipSync(bytes, { level: 0, chunkSize: roomFor(bytes) }));
}
