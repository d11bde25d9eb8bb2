// What was read from a base commit. Keyed by the commit and the build, it cannot go stale; any fault is a miss.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { newestFirst, readCacheFile, writeCacheFiles } from '../cache-file.js';
import { LazyMap, noValues } from '../model/lazy-map.js';
import type { Outline } from '../model/outline.js';
import type { Glob } from '../model/policy.js';
import type { Reading } from '../model/reading.js';
import type { Glossary, GlossaryEntry, Metadata, SpecFiles } from '../model/spec-files.js';

/** The parts that are parsed whole. */
interface Cached {
  bases: Glob[];
  outline: Outline;
  specFiles: Omit<SpecFiles, 'metadata' | 'glossary'> & { glossary: Omit<Glossary, 'entries'> | null };
  /** The files that may name a scenario, with the commit that they were found in. */
  markedFiles: { commit: string; paths: string[] };
  /** Another commit with the very same specs, whose parts serve this one too. */
  sameSpecsAs: string;
}

/** The parts that are parsed a value at a time. */
interface CachedMaps {
  metadata: Metadata;
  glossaryEntries: GlossaryEntry;
  readings: Reading;
}

type Part = keyof Cached | keyof CachedMaps;

export class Cache {
  private readonly folder: string | null;
  private readonly root: string;

  /** A null folder caches nothing. */
  constructor(folder: string | null, root: string) {
    this.folder = folder;
    this.root = root;
  }

  // The only reads with no schema: this build wrote these very bytes from parsed data, and loading zod would cost a
  // third of the hook's time.

  get<Kind extends keyof Cached>(kind: Kind, commit: string | null): Cached[Kind] | undefined {
    const text = this.textOf(kind, commit);
    return text === undefined ? undefined : JSON.parse(text);
  }

  getMap<Kind extends keyof CachedMaps>(kind: Kind, commit: string | null): LazyMap<CachedMaps[Kind]> | undefined {
    const text = this.textOf(kind, commit);
    return text === undefined ? undefined : LazyMap.fromText(text);
  }

  set<Kind extends keyof Cached>(kind: Kind, commit: string | null, value: Cached[Kind]): void {
    this.write(kind, commit, () => JSON.stringify(value));
  }

  setMap<Kind extends keyof CachedMaps>(kind: Kind, commit: string | null, map: LazyMap<CachedMaps[Kind]>): void {
    this.write(kind, this.keeperOf(commit), () => map.toText());
  }

  getSpecFiles(commit: string | null): SpecFiles | undefined {
    const rest = this.get('specFiles', commit);
    const [metadata, entries] = [this.getMap('metadata', commit), this.getMap('glossaryEntries', commit)];
    return (
      rest && metadata && entries && { ...rest, metadata, glossary: rest.glossary && { ...rest.glossary, entries } }
    );
  }

  setSpecFiles(commit: string | null, { metadata, glossary, ...rest }: SpecFiles): void {
    this.set('specFiles', this.keeperOf(commit), {
      ...rest,
      glossary: glossary && { path: glossary.path, rest: glossary.rest },
    });
    this.setMap('metadata', commit, metadata);
    this.setMap('glossaryEntries', commit, glossary?.entries ?? noValues());
  }

  private textOf(kind: Part, commit: string | null): string | undefined {
    return this.read(kind, commit) ?? this.read(kind, this.sameSpecsAs(commit));
  }

  private sameSpecsAs(commit: string | null): string | null {
    return JSON.parse(this.read('sameSpecsAs', commit) ?? 'null');
  }

  /** Commits with the same specs store them in one place, where later ones find them. */
  private keeperOf(commit: string | null): string | null {
    return this.sameSpecsAs(commit) ?? commit;
  }

  private read(kind: Part, commit: string | null): string | undefined {
    if (this.folder === null || commit === null) return undefined;
    return readCacheFile(this.folder, this.fileName(kind, commit))?.toString();
  }

  private write(kind: Part, commit: string | null, textOf: () => string): void {
    if (this.folder === null || commit === null) return;
    writeCacheFiles(this.folder, [[this.fileName(kind, commit), Buffer.from(textOf())]]);
  }

  /** Whether that part was ever stored, whatever has become of the file's content since. */
  wasWritten(kind: keyof Cached, commit: string): boolean {
    const exists = (owner: string | null): boolean =>
      this.folder !== null && owner !== null && existsSync(join(this.folder, this.fileName(kind, owner)));
    return exists(commit) || exists(this.sameSpecsAs(commit));
  }

  /** The commit for which that part was stored last. */
  newest(kind: Part): string | undefined {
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
}
