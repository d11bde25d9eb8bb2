import type { GitObject, ObjectReader } from './objects.js';
import { decodePath } from './path-bytes.js';
import { garbled } from './raw-diff.js';
import { type Content, DIRECTORY_MODE, type Entry, isRegularFile, parentOf, type Tree } from './tree.js';

interface StoredEntry extends Entry {
  oid: string;
}

export type Directory = ReadonlyMap<string, StoredEntry>;

const NOTHING: Directory = new Map();
const SPACE = 0x20;

/** Old versions of Git stored other permission bits, which every command reads as one of these two. */
function canonicalMode(mode: string): string {
  if (!mode.startsWith('100')) return mode.padStart(6, '0');
  return Number(mode.charAt(3)) % 2 === 1 ? '100755' : '100644';
}

export function parseTreeObject({ oid, bytes }: GitObject): Directory {
  const oidBytes = oid.length / 2;
  const entries = new Map<string, StoredEntry>();
  for (let at = 0; at < bytes.length; ) {
    const space = bytes.indexOf(SPACE, at);
    const nul = bytes.indexOf(0, space);
    const end = nul + 1 + oidBytes;
    if (space === -1 || nul === -1 || end > bytes.length) throw garbled('cat-file');
    const name = bytes.toString('utf8', space + 1, nul);
    entries.set(name.includes('\uFFFD') ? decodePath(bytes.subarray(space + 1, nul)) : name, {
      mode: canonicalMode(bytes.toString('latin1', at, space)),
      oid: bytes.toString('hex', nul + 1, end),
    });
    at = end;
  }
  return entries;
}

export const childPath = (directory: string, name: string): string =>
  directory === '' ? name : `${directory}/${name}`;

/** A stored tree, read a level at a time and only where it is asked: listing all of a large one is slow. */
export class CommitTree implements Tree {
  private readonly objects: ObjectReader;
  private readonly treeish: string | null;
  private readonly directories = new Map<string, Directory>();

  /** A null `treeish` is the empty tree. */
  constructor(objects: ObjectReader, treeish: string | null) {
    this.objects = objects;
    this.treeish = treeish;
  }

  async children(directory: string): Promise<Directory> {
    await this.load([directory]);
    return this.directories.get(directory) ?? NOTHING;
  }

  async find(paths: readonly string[]): Promise<Map<string, StoredEntry>> {
    await this.load(paths.map(parentOf));
    const found = new Map<string, StoredEntry>();
    for (const path of paths) {
      const entry = this.loadedEntry(path);
      if (entry) found.set(path, entry);
    }
    return found;
  }

  async list(paths: readonly string[]): Promise<Map<string, Entry>> {
    const files = new Map<string, Entry>();
    let level = new Set<string>(paths.filter((path) => path === ''));
    const sort = (path: string, entry: Entry): void => {
      if (entry.mode === DIRECTORY_MODE) level.add(path);
      else files.set(path, entry);
    };
    for (const [path, entry] of await this.find(paths)) sort(path, entry);
    while (level.size > 0) {
      const directories = [...level];
      level = new Set();
      await this.load(directories);
      for (const directory of directories) {
        for (const [name, entry] of this.directories.get(directory) ?? NOTHING) sort(childPath(directory, name), entry);
      }
    }
    return files;
  }

  async read(paths: readonly string[], mostBytes: number): Promise<Map<string, Content>> {
    const files = [...(await this.find(paths))].filter(([, entry]) => isRegularFile(entry));
    return readStored(
      this.objects,
      files.map(([path, { oid }]) => [path, oid]),
      mostBytes,
    );
  }

  private loadedEntry(path: string): StoredEntry | undefined {
    return this.directories.get(parentOf(path))?.get(path.slice(path.lastIndexOf('/') + 1));
  }

  private nameOf(directory: string): string | null {
    if (directory === '') return this.treeish === null ? null : `${this.treeish}^{tree}`;
    const entry = this.loadedEntry(directory);
    return entry?.mode === DIRECTORY_MODE ? entry.oid : null;
  }

  private async load(directories: readonly string[]): Promise<void> {
    const levels: Set<string>[] = [];
    for (const wanted of new Set(directories)) {
      for (let directory = wanted; !this.directories.has(directory); directory = parentOf(directory)) {
        const depth = directory === '' ? 0 : directory.split('/').length;
        levels[depth] = (levels[depth] ?? new Set()).add(directory);
        if (directory === '') break;
      }
    }
    for (const level of levels) {
      const stored: [directory: string, name: string][] = [];
      for (const directory of level ?? []) {
        const name = this.nameOf(directory);
        if (name === null) this.directories.set(directory, NOTHING);
        else stored.push([directory, name]);
      }
      const objects = await this.objects.trees(stored.map(([, name]) => name));
      stored.forEach(([directory], index) => {
        const object = objects[index];
        if (!object) throw garbled('cat-file');
        this.directories.set(directory, parseTreeObject(object));
      });
    }
  }
}

/** Reads blobs by id, and returns them by path. */
export async function readStored(
  objects: ObjectReader,
  files: readonly (readonly [path: string, oid: string])[],
  mostBytes: number,
): Promise<Map<string, Content>> {
  const blobs = await objects.blobs(
    files.map(([, oid]) => oid),
    mostBytes,
  );
  return new Map(
    files.map(([path], index) => {
      const blob = blobs[index];
      if (!blob) throw garbled('cat-file');
      return [path, blob];
    }),
  );
}
