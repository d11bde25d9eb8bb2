// Which files a withdrawal touches, and every version of them that it would replace.

import { Failure } from '../../failure.js';
import { CommitTree, diffTrees } from '../commit-tree.js';
import type { Git } from '../git.js';
import type { ObjectReader } from '../objects.js';
import { encodePath, nulFields } from '../path-bytes.js';
import { isSubmodule, parentOf, SUBMODULE_MODE, type TreeEntry } from '../tree.js';
import { readStatus } from '../worktree/changes.js';
import { workingMode } from '../worktree/files.js';
import { type IndexEntry, readIndexEntries } from '../worktree/index-entries.js';

export interface Versions {
  /** Files, from the top. */
  paths: string[];
  source: Map<string, TreeEntry>;
  head: Map<string, TreeEntry>;
  index: Map<string, IndexEntry>;
  /** Those of the paths where the working tree has a file or a link. */
  onDisk: Set<string>;
}

export interface Selection {
  /** Files or folders, from the top and with no closing slash. */
  names: readonly string[];
  /** The tree that they go back to. */
  source: string;
  head: string | null;
  /** Null for a branch that no worktree has. */
  git: Git | null;
  keepsWorkingFiles: boolean;
}

/** The folders above a path, innermost first. */
export const parentsOf = (path: string): string[] =>
  parentOf(path) === '' ? [] : [parentOf(path), ...parentsOf(parentOf(path))];

/** Node reads each byte of an argument that is not UTF-8 as the same character, so a path is compared in that form. */
const within = (names: readonly string[]): ((path: string) => boolean) => {
  const named = new Set(names);
  return (path) => [path, ...parentsOf(path)].some((each) => named.has(encodePath(each).toString()));
};

/** What is at a path itself. Nothing is below a link, even one that leads to a folder. */
function kindAt(top: string, path: string): 'file' | 'folder' | null {
  if (parentsOf(path).some((parent) => workingMode(top, parent) !== SUBMODULE_MODE)) return null;
  const mode = workingMode(top, path);
  return mode === null ? null : mode === SUBMODULE_MODE ? 'folder' : 'file';
}

async function filesOf(tree: CommitTree, paths: readonly string[]): Promise<Map<string, TreeEntry>> {
  const wanted = new Set(paths);
  return new Map([...(await tree.list(paths))].filter(([path]) => wanted.has(path)));
}

/** The files, even ignored ones, that writing `paths` would delete: one where a folder must be, or the reverse. */
async function filesInTheWay(git: Git, paths: readonly string[]): Promise<string[]> {
  const above = [...new Set(paths.flatMap(parentsOf))].filter((path) => kindAt(git.cwd, path) === 'file');
  const folders = paths.filter((path) => kindAt(git.cwd, path) === 'folder');
  if (folders.length === 0) return above;
  const listed = nulFields(await git.run(['ls-files', '-z', '--cached', '--others']), 'ls-files');
  return [...above, ...listed.filter((path) => parentsOf(path).some((parent) => folders.includes(parent)))];
}

function refuseRepositories({ paths, source, index }: Versions): void {
  // Git lists a nested repository with a slash.
  const path = paths.find(
    (each) => each.endsWith('/') || isSubmodule(source.get(each)) || isSubmodule(index.get(each)),
  );
  if (path === undefined) return;
  throw new Failure(
    'usage',
    `Nothing was withdrawn: ${path} is a repository of its own, whose work a stash cannot hold. Check out the recorded commit inside it, or move it away.`,
  );
}

export async function readVersions(objects: ObjectReader, selection: Selection): Promise<Versions> {
  const { names, git, head, keepsWorkingFiles } = selection;
  const [sourceTree, headTree] = [new CommitTree(objects, selection.source), new CommitTree(objects, head)];
  const [committed, status, index] = await Promise.all([
    diffTrees(objects, head, selection.source),
    git && readStatus(git),
    git ? readIndexEntries(git) : new Map<string, IndexEntry>(),
  ]);
  const differing = new Set([
    ...committed.map(({ path }) => path),
    ...(status?.staged ?? []),
    ...(keepsWorkingFiles ? [] : (status?.unstaged.keys() ?? [])),
  ]);
  const named = [...differing].filter(within(names));
  const restored = [...(await filesOf(sourceTree, named))].filter(([, entry]) => !isSubmodule(entry));
  const [written, above] = [new Set(restored.map(([path]) => path)), new Set(restored.flatMap(([p]) => parentsOf(p)))];
  // No tree can have both a file and a folder of one name.
  const clashing = [...differing].filter((path) => above.has(path) || parentsOf(path).some((up) => written.has(up)));
  const inTheWay = git && !keepsWorkingFiles ? await filesInTheWay(git, [...written]) : [];
  const paths = [...new Set([...named, ...clashing, ...inTheWay])];
  const versions = {
    paths,
    source: await filesOf(sourceTree, paths),
    head: await filesOf(headTree, paths),
    index,
    onDisk: new Set(git ? paths.filter((path) => kindAt(git.cwd, path) === 'file') : []),
  };
  if (git && !keepsWorkingFiles) {
    const nested = paths.filter((path) => status?.unstaged.get(path) === SUBMODULE_MODE).map((path) => `${path}/`);
    refuseRepositories({ ...versions, paths: [...paths, ...nested] });
  }
  return versions;
}

/** A sparse checkout leaves such a file off the disk, which is no deletion. */
export const isLeftOut = ({ index, onDisk }: Versions, path: string): boolean =>
  (index.get(path)?.skipsWorktree ?? false) && !onDisk.has(path);
