// What was read from a base commit. Keyed by the commit and the build, it cannot go stale; any fault is a miss.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Declarations } from '../model/declarations.js';
import type { Outline } from '../model/outline.js';
import type { Glob } from '../model/policy.js';
import type { Reading } from '../model/reading.js';
import { BUILD_ID } from './build-id.js';

interface Cached {
  bases: Glob[];
  outline: Outline;
  declarations: Declarations;
  readings: Reading[];
}

const CHUNK_BYTES = 4 * 1024 * 1024;
const MOST_FILES = 32;
const MOST_BYTES = 32 * 1024 * 1024;

export class Cache {
  private readonly folder: string | null;
  private readonly root: string;

  /** A null folder caches nothing. */
  constructor(folder: string | null, root: string) {
    this.folder = folder;
    this.root = root;
  }

  get<Kind extends keyof Cached>(kind: Kind, commit: string | null): Cached[Kind] | undefined {
    if (this.folder === null || commit === null) return undefined;
    try {
      const text = gunzipSync(readFileSync(join(this.folder, this.fileName(kind, commit))), {
        chunkSize: CHUNK_BYTES,
      }).toString();
      const header = this.header(kind, commit);
      if (!text.startsWith(header)) return undefined;
      // The one read with no schema: gzip's checksum and the header prove that this build wrote these very bytes
      // from parsed data, and loading zod would cost a third of the hook's time.
      return JSON.parse(text.slice(header.length));
    } catch {
      return undefined;
    }
  }

  set<Kind extends keyof Cached>(kind: Kind, commit: string | null, value: Cached[Kind]): void {
    if (this.folder === null || commit === null) return;
    try {
      const file = join(this.folder, this.fileName(kind, commit));
      const draft = `${file}.${process.pid}`;
      mkdirSync(this.folder, { recursive: true });
      try {
        writeFileSync(draft, gzipSync(this.header(kind, commit) + JSON.stringify(value), { level: 1 }));
        renameSync(draft, file);
      } finally {
        rmSync(draft, { force: true });
      }
      prune(this.folder);
    } catch {
      // A cache that cannot be written only costs time.
    }
  }

  /** Whether that part was ever stored, whatever has become of the file's content since. */
  wasWritten(kind: keyof Cached, commit: string): boolean {
    return this.folder !== null && existsSync(join(this.folder, this.fileName(kind, commit)));
  }

  private fileName(kind: string, commit: string): string {
    return `${commit}.${Buffer.from(this.root).toString('hex')}.${kind}`;
  }

  private header(kind: string, commit: string): string {
    return `${JSON.stringify([BUILD_ID, kind, commit, this.root])}\n`;
  }
}

export const NO_CACHE = new Cache(null, '');

/** Keeps the newest files, within both bounds. */
function prune(folder: string): void {
  const files = readdirSync(folder).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats ? [{ name, size: stats.size, written: stats.mtimeMs }] : [];
  });
  let bytes = 0;
  for (const [index, { name, size }] of files.sort((a, b) => b.written - a.written).entries()) {
    bytes += size;
    if (index >= MOST_FILES || bytes > MOST_BYTES) rmSync(join(folder, name), { force: true });
  }
}
