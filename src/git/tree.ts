// The vocabulary of trees. It runs no Git, so the pure folders may import it.

export const DIRECTORY_MODE = '040000';
export const FILE_MODE = '100644';
export const SYMLINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

/** What a path holds. `oid` is null for content that Git has not stored: a working file or a proposed edit. */
export interface TreeEntry {
  mode: string;
  oid: string | null;
}

export const isRegularFile = (entry: TreeEntry | null | undefined): boolean => entry?.mode.startsWith('100') ?? false;

export const isSubmodule = (entry: TreeEntry | null | undefined): boolean => entry?.mode === SUBMODULE_MODE;

/** A directory is no side of a change: only its files are. */
export const unlessDirectory = (entry: TreeEntry | undefined): TreeEntry | null =>
  entry && entry.mode !== DIRECTORY_MODE ? entry : null;

/** Whether two sides are known to hold the same. */
export const sameEntry = (a: TreeEntry | null, b: TreeEntry | null): boolean =>
  a === null || b === null ? a === b : a.oid !== null && a.oid === b.oid && a.mode === b.mode;

/** A path that differs between two trees. A side is null where the path is absent. */
export interface Change {
  path: string;
  before: TreeEntry | null;
  after: TreeEntry | null;
}

/** The changes under `prefix`, which is empty or ends in a slash, with their paths from there. */
export const changesWithin = (changes: readonly Change[], prefix: string): Change[] =>
  prefix === ''
    ? [...changes]
    : changes
        .filter(({ path }) => path.startsWith(prefix))
        .map(({ path, before, after }) => ({ path: path.slice(prefix.length), before, after }));

/** The changes from one tree to a third, given those to a second and from there. */
export function followedBy(first: readonly Change[], second: readonly Change[]): Change[] {
  const earlier = new Map(first.map((change) => [change.path, change]));
  const later = second.map((change) => {
    const known = earlier.get(change.path);
    earlier.delete(change.path);
    return known ? { ...change, before: known.before } : change;
  });
  return [...earlier.values(), ...later].filter(({ before, after }) => !sameEntry(before, after));
}

/** An object that was left unread because of its size. */
export interface Oversized {
  size: number;
}

export type Content = { bytes: Buffer } | Oversized;

/** A commit, the index, the working tree or a proposed edit. Every call takes a batch, and paths have no closing slash. */
export interface Tree {
  /** The entries of those paths that exist, directories included. */
  find(paths: readonly string[]): Promise<Map<string, TreeEntry>>;
  /** Every file at or below the given paths. The empty path is the whole tree. */
  list(paths: readonly string[]): Promise<Map<string, TreeEntry>>;
  /** What lies directly in the given directories, directories included. */
  listLevel(directories: readonly string[]): Promise<Map<string, TreeEntry>>;
  /** The content of those paths that are regular files. */
  read(paths: readonly string[], mostBytes: number): Promise<Map<string, Content>>;
}

/** A tree that knows how it differs from its base. */
export interface ChangedTree extends Tree {
  readonly changes: readonly Change[];
}

export const withChanges = (tree: Tree, changes: readonly Change[]): ChangedTree => ({
  changes,
  find: (paths) => tree.find(paths),
  list: (paths) => tree.list(paths),
  listLevel: (directories) => tree.listLevel(directories),
  read: (paths, mostBytes) => tree.read(paths, mostBytes),
});

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** The part of a tree under `prefix`, which is empty or ends in a slash. */
export function subtree(tree: Tree, prefix: string): Tree {
  if (prefix === '') return tree;
  const outer = (paths: readonly string[]): string[] =>
    paths.map((path) => (path === '' ? prefix.slice(0, -1) : prefix + path));
  const inner = <T>(found: Map<string, T>): Map<string, T> =>
    new Map(
      [...found].filter(([path]) => path.startsWith(prefix)).map(([path, value]) => [path.slice(prefix.length), value]),
    );
  return {
    find: async (paths) => inner(await tree.find(outer(paths))),
    list: async (paths) => inner(await tree.list(outer(paths))),
    listLevel: async (directories) => inner(await tree.listLevel(outer(directories))),
    read: async (paths, mostBytes) => inner(await tree.read(outer(paths), mostBytes)),
  };
}

/** The working files when an agent or a worker started, as they are now, and how the two differ. */
export interface Since {
  baseline: string;
  now: string;
  written: readonly Change[];
}
