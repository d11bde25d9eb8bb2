// What was read from a base commit. Keyed by the commit and the build, it cannot go stale; any fault is a miss.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BUILD_ID } from '../build.js';
import type { Outline } from '../model/outline.js';
import type { Glob } from '../model/policy.js';
import type { Reading } from '../model/reading.js';
import type { SpecFiles } from '../model/spec-files.js';

interface Cached {
  bases: Glob[];
  outline: Outline;
  specFiles: SpecFiles;
  readings: Reading[];
  /** The files that may name a scenario, with the commit that they were found in. */
  markedFiles: { commit: string; paths: string[] };
  /** Another commit with the very same specs, whose parts serve this one too. */
  sameSpecsAs: string;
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
    return this.read(kind, commit) ?? this.read(kind, this.read('sameSpecsAs', commit) ?? null);
  }

  private read<Kind extends keyof Cached>(kind: Kind, commit: string | null): Cached[Kind] | undefined {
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
      // Uncompressed: gzip is here for its checksum, which makes a half-written file a miss.
      const bytes = gzipSync(this.header(kind, commit) + JSON.stringify(value), { level: 0, chunkSize: CHUNK_BYTES });

      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, this.fileName(kind, commit)), bytes);
      prune(this.folder);
    } catch {
      // A cache that cannot be written only costs time.
    }
  }

  /** Whether that part was ever stored, whatever has become of the file's content since. */
  wasWritten(kind: keyof Cached, commit: string): boolean {
    const exists = (owner: string | undefined): boolean =>
      this.folder !== null && owner !== undefined && existsSync(join(this.folder, this.fileName(kind, owner)));
    return exists(commit) || exists(this.read('sameSpecsAs', commit));
  }

  /** The commit for which that part was stored last. */
  newest(kind: keyof Cached = 'outline'): string | undefined {
    const ending = this.fileName(kind, '');
    try {
      const files = this.folder === null ? [] : newestFirst(this.folder);
      return files.find(({ name }) => name.endsWith(ending))?.name.slice(0, -ending.length);
    } catch {
      return undefined;
    }
  }

  private fileName(kind: string, commit: string): string {
    return `${commit}.${Buffer.from(this.root).toString('hex')}.${kind}`;
  }

  private header(kind: string, commit: string): string {
    return `${JSON.stringify([BUILD_ID, kind, commit, this.root])}\n`;
  }
}

export const NO_CACHE = new Cache(null, '');

function newestFirst(folder: string): { name: string; size: number }[] {
  const files = readdirSync(folder).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats ? [{ name, size: stats.size, written: stats.mtimeMs }] : [];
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
