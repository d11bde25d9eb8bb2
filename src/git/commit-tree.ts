import { garbled } from './git.js';
import type { GitObject, ObjectReader } from './objects.js';
import { decodePath } from './path-bytes.js';
import type { Change } from './tree.js';
import {
  type Content,
  DIRECTORY_MODE,
  isRegularFile,
  parentOf,
  type Tree,
  type TreeEntry,
  unlessDirectory,
} from './tree.js';

interface StoredEntry extends TreeEntry {
  oid: string;
}

export type Directory = ReadonlyMap<string, StoredEntry>;

const NOTHING: Directory = new Map();
const NOT_ASCII = /[\x80-\xff]/;

/** Old versions of Git stored other permission bits, which every command reads as one of these two. */
function canonicalMode(mode: string): string {
  if (!mode.startsWith('100')) return mode.padStart(6, '0');
  return Number(mode.charAt(3)) % 2 === 1 ? '100755' : '100644';
}

export function parseTreeObject({ oid, bytes }: GitObject): Directory {
  const oidBytes = oid.length / 2;
  const entries = new Map<string, StoredEntry>();
  // Slicing two strings is far cheaper than three calls into the buffer for each entry.
  const [text, hex] = [bytes.toString('latin1'), bytes.toString('hex')];
  for (let at = 0; at < text.length; ) {
    const space = text.indexOf(' ', at);
    const nul = text.indexOf('\0', space);
    const end = nul + 1 + oidBytes;
    if (space === -1 || nul === -1 || end > text.length) throw garbled('cat-file');
    const name = text.slice(space + 1, nul);
    entries.set(NOT_ASCII.test(name) ? decodePath(bytes.subarray(space + 1, nul)) : name, {
      mode: canonicalMode(text.slice(at, space)),
      oid: hex.slice((nul + 1) * 2, end * 2),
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

  async children(directories: readonly string[]): Promise<Directory[]> {
    await this.load(directories);
    return directories.map((directory) => this.directories.get(directory) ?? NOTHING);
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

  async list(paths: readonly string[]): Promise<Map<string, TreeEntry>> {
    const files = new Map<string, TreeEntry>();
    let level = new Set<string>(paths.filter((path) => path === ''));
    const sort = (path: string, entry: TreeEntry): void => {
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

  async listLevel(directories: readonly string[]): Promise<Map<string, TreeEntry>> {
    await this.load(directories);
    const entries = new Map<string, TreeEntry>();
    for (const directory of directories) {
      for (const [name, entry] of this.directories.get(directory) ?? NOTHING)
        entries.set(childPath(directory, name), entry);
    }
    return entries;
  }

  async read(paths: readonly string[], mostBytes: number): Promise<Map<string, Content>> {
    return readStored(this.objects, await this.find(paths), mostBytes);
  }

  private loadedEntry(path: string): StoredEntry | undefined {
    return this.directories.get(parentOf(path))?.get(path.slice(path.lastIndexOf('/') + 1));
  }

  private nameOf(directory: string): string | null {
    if (directory === '') return this.treeish === null ? null : `${this.treeish}^{tree}`;
    const entry = this.loadedEntry(directory);
    return entry?.mode === DIRECTORY_MODE ? entry.oid : null;
  }

  /** Reads some directories and those above them, in one request for each level. */
  private async load(directories: readonly string[]): Promise<void> {
    const unread = [...new Set(directories.filter((directory) => !this.directories.has(directory)))];
    if (unread.length === 0) return;
    await this.load(unread.filter((directory) => directory !== '').map(parentOf));
    const stored: string[] = [];
    const names: string[] = [];
    for (const directory of unread) {
      if (this.directories.has(directory)) continue;
      const name = this.nameOf(directory);
      if (name === null) this.directories.set(directory, NOTHING);
      else {
        stored.push(directory);
        names.push(name);
      }
    }
    const objects = await this.objects.trees(names);
    stored.forEach((directory, index) => {
      const object = objects[index];
      if (!object) throw garbled('cat-file');
      this.directories.set(directory, parseTreeObject(object));
    });
  }
}

/** Reads those entries that are stored regular files, by id, and returns them by path. */
export async function readStored(
  objects: ObjectReader,
  entries: ReadonlyMap<string, TreeEntry>,
  mostBytes: number,
): Promise<Map<string, Content>> {
  const paths: string[] = [];
  const oids: string[] = [];
  entries.forEach((entry, path) => {
    if (entry.oid === null || !isRegularFile(entry)) return;
    paths.push(path);
    oids.push(entry.oid);
  });
  const blobs = await objects.blobs(oids, mostBytes);
  const contents = new Map<string, Content>();
  paths.forEach((path, index) => {
    const blob = blobs[index];
    if (!blob) throw garbled('cat-file');
    contents.set(path, blob);
  });
  return contents;
}

/** Reads only the directories that differ, through the reader that is open, so it starts no process. */
export async function diffTrees(objects: ObjectReader, from: string | null, to: string): Promise<Change[]> {
  const [base, head] = [new CommitTree(objects, from), new CommitTree(objects, to)];
  const changes: Change[] = [];
  for (let level = ['']; level.length > 0; ) {
    const directories = level;
    level = [];
    const [inBase, inHead] = [await base.children(directories), await head.children(directories)];
    for (const [index, directory] of directories.entries()) {
      const [olds = NOTHING, news = NOTHING] = [inBase[index], inHead[index]];
      for (const name of new Set([...olds.keys(), ...news.keys()])) {
        const [was, is] = [olds.get(name), news.get(name)];
        if (was?.oid === is?.oid && was?.mode === is?.mode) continue;
        const change = { path: childPath(directory, name), before: unlessDirectory(was), after: unlessDirectory(is) };
        if (change.before || change.after) changes.push(change);
        if (was?.mode === DIRECTORY_MODE || is?.mode === DIRECTORY_MODE) level.push(change.path);
      }
    }
  }
  return changes;
}
