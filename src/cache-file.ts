// The cache's files. Each is read only by the build that wrote it, under the name that it was written with, and only whole.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BUILD_ID } from './build.js';

/** In each folder. */
const MOST_FILES = 64;
const MOST_BYTES = 32 * 1024 * 1024;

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

export function newestFirst(folder: string): { name: string; size: number }[] {
  const files = readdirSync(folder).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? [{ name, size: stats.size, written: stats.mtimeMs }] : [];
  });
  return files.sort((a, b) => b.written - a.written);
}

/** Keeps the newest files, within both bounds. */
function prune(folder: string): void {
  let bytes = 0;
  for (const [index, { name, size }] of newestFirst(folder).entries()) {
    bytes += size;
    if (index >= MOST_FILES || bytes > MOST_BYTES) rmSync(join(folder, name), { force: true });
  }
}

export function writeCacheFiles(folder: string, files: readonly (readonly [name: string, content: Buffer])[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, content] of files) {
      const bytes = Buffer.concat([headerOf(name), content]);
      // Uncompressed: gzip is here for its checksum, which makes a half-written file a miss.
      writeFileSync(join(folder, name), gzipSync(bytes, { level: 0, chunkSize: roomFor(bytes) }));
    }
    prune(folder);
  } catch {
    // A cache that cannot be written only costs time.
  }
}
