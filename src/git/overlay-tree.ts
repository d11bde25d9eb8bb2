import { type CommitTree, childPath, readStored } from './commit-tree.js';
import type { ObjectReader } from './objects.js';
import type { Change, ChangedTree } from './tree.js';
import { type Content, DIRECTORY_MODE, isRegularFile, parentOf, type TreeEntry } from './tree.js';

/** Reads a changed file that Git has not stored. */
export type ReadUnstored = (path: string, mostBytes: number) => Content;

const DIRECTORY: TreeEntry = { mode: DIRECTORY_MODE, oid: null };

function addAncestors(directories: Set<string>, path: string): void {
  for (
    let directory = parentOf(path);
    directory !== '' && !directories.has(directory);
    directory = parentOf(directory)
  ) {
    directories.add(directory);
  }
}

/** A base and the paths that differ from it. That serves a commit, the index, the working tree and a proposed edit. */
export class OverlayTree implements ChangedTree {
  readonly changes: readonly Change[];
  private readonly objects: ObjectReader;
  private readonly base: CommitTree;
  private readonly readUnstored: ReadUnstored | undefined;
  private readonly changed = new Map<string, TreeEntry | null>();
  private readonly writtenInto = new Set<string>();
  private readonly deletedFrom = new Set<string>();

  constructor(objects: ObjectReader, base: CommitTree, changes: readonly Change[], readUnstored?: ReadUnstored) {
    this.objects = objects;
    this.base = base;
    this.changes = changes;
    this.readUnstored = readUnstored;
    for (const { path, after } of changes) {
      this.changed.set(path, after);
      addAncestors(after ? this.writtenInto : this.deletedFrom, path);
    }
  }

  async find(paths: readonly string[]): Promise<Map<string, TreeEntry>> {
    const found = new Map<string, TreeEntry>();
    const unchanged: string[] = [];
    for (const path of paths) {
      const entry = this.changed.get(path) ?? (this.writtenInto.has(path) ? DIRECTORY : null);
      if (entry) found.set(path, entry);
      else if (!this.changed.has(path)) unchanged.push(path);
    }
    for (const [path, entry] of await this.base.find(unchanged)) {
      if (!this.deletedFrom.has(path) || (await this.keepsAFile(path))) found.set(path, entry);
    }
    return found;
  }

  async list(paths: readonly string[]): Promise<Map<string, TreeEntry>> {
    const files = await this.base.list(paths);
    const wanted = new Set(paths);
    const isWanted = (path: string): boolean => wanted.has(path) || (path !== '' && isWanted(parentOf(path)));
    for (const [path, entry] of this.changed) {
      if (entry && isWanted(path)) files.set(path, entry);
      else files.delete(path);
    }
    return files;
  }

  async listLevel(directories: readonly string[]): Promise<Map<string, TreeEntry>> {
    const wanted = new Set(directories);
    const written = [...this.changed.keys(), ...this.writtenInto].filter((path) => wanted.has(parentOf(path)));
    return this.find([...(await this.base.listLevel(directories)).keys(), ...written]);
  }

  async read(paths: readonly string[], mostBytes: number): Promise<Map<string, Content>> {
    const entries = await this.find(paths);
    const contents = await readStored(this.objects, entries, mostBytes);
    for (const [path, entry] of entries) {
      if (entry.oid !== null || !isRegularFile(entry)) continue;
      if (!this.readUnstored) throw new Error(`${path} has no stored content`);
      contents.set(path, this.readUnstored(path, mostBytes));
    }
    return contents;
  }

  /** Git has no empty directories, so one is gone with its last file. */
  private async keepsAFile(directory: string): Promise<boolean> {
    const [children] = await this.base.children([directory]);
    const paths = [...(children?.keys() ?? [])].map((name) => childPath(directory, name));
    if (paths.some((path) => !this.changed.has(path) && !this.deletedFrom.has(path))) return true;
    for (const path of paths) if (this.deletedFrom.has(path) && (await this.keepsAFile(path))) return true;
    return false;
  }
}
