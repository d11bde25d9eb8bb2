// The working tree as `git add -A` would stage it, found without writing the index or any object.

import { resolve } from 'node:path';
import type { CommitTree } from '../commit-tree.js';
import type { Git } from '../git.js';
import { garbled } from '../git.js';
import { nulFields } from '../path-bytes.js';
import type { Change } from '../tree.js';
import { DIRECTORY_MODE, SUBMODULE_MODE, type TreeEntry, unlessDirectory } from '../tree.js';
import { hashWorkingFiles, workingMode } from './files.js';
import { diffIndex } from './raw-diff.js';
import { listedWorktrees } from './worktree.js';

export interface Status {
  /** The mode on disk of each path that differs from the index, or null where it is gone. */
  unstaged: Map<string, string | null>;
  untracked: Set<string>;
  /** Paths whose index entry differs from HEAD. */
  staged: Set<string>;
}

const TRACKED = /^1 (?<x>\S)(?<y>\S) \S{4} (?:[0-7]{6} ){2}(?<mode>[0-7]{6}) (?:[0-9a-f]+ ){2}(?<path>.+)$/s;
const UNMERGED = /^u (?<x>\S)(?<y>\S) \S{4} (?:[0-7]{6} ){3}(?<mode>[0-7]{6}) (?:[0-9a-f]+ ){3}(?<path>.+)$/s;

/** Parses `status --porcelain=v2 -z --no-renames`. */
export function parseStatus(output: Buffer, modeOf: (path: string) => string | null): Status {
  const status: Status = { unstaged: new Map(), untracked: new Set(), staged: new Set() };
  for (const record of nulFields(output, 'status')) {
    if (record.startsWith('# ')) continue;
    if (record.startsWith('? ')) {
      // A nested repository is listed with a slash.
      const path = record.slice(2).replace(/\/$/, '');
      status.untracked.add(path);
      status.unstaged.set(path, modeOf(path));
      continue;
    }
    const { x, y, mode, path } = (TRACKED.exec(record) ?? UNMERGED.exec(record))?.groups ?? {};
    if (mode === undefined || path === undefined) throw garbled('status');
    if (x !== '.') status.staged.add(path);
    if (y !== '.') status.unstaged.set(path, mode === '000000' || mode === DIRECTORY_MODE ? null : mode);
  }
  return status;
}

/** Coding agents make worktrees inside this one. Git lists each as an untracked repository, and it is no change. */
async function dropWorktrees(git: Git, { untracked, unstaged }: Status): Promise<void> {
  const repositories = [...untracked].filter((path) => unstaged.get(path) === SUBMODULE_MODE);
  const worktrees = repositories.length > 0 ? await listedWorktrees(git) : [];
  for (const path of repositories.filter((each) => worktrees.includes(resolve(git.cwd, each)))) {
    untracked.delete(path);
    unstaged.delete(path);
  }
}

/** With no `paths`, that of the whole working tree. `ignoring` says whether edits inside a submodule are left out. */
export async function readStatus(
  git: Git,
  paths: readonly string[] = [],
  ignoring: 'dirty' | 'none' = 'dirty',
): Promise<Status> {
  const flags = ['--porcelain=v2', '-z', '--no-renames', '--untracked-files=all', `--ignore-submodules=${ignoring}`];
  const pathspecs = paths.map((path) => `:(literal)${path}`);
  const output = await git.run(['status', ...flags, '--', ...pathspecs]);
  const status = parseStatus(output, (path) => workingMode(git.cwd, path));
  await dropWorktrees(git, status);
  return status;
}

/** How the working tree, untracked files included, differs from a base. `skipUntracked` is never a change. */
export async function diffWorktree(
  git: Git,
  treeish: string,
  base: CommitTree,
  skipUntracked: string,
): Promise<Change[]> {
  const [index, status] = await Promise.all([diffIndex(git, treeish), readStatus(git)]);
  if (status.untracked.has(skipUntracked)) status.unstaged.delete(skipUntracked);
  const changes = new Map(index.changes.map((change) => [change.path, change]));
  const inBase = await base.find([...status.unstaged.keys()]);
  const perhapsRestored = new Map<string, TreeEntry>();
  for (const [path, mode] of status.unstaged) {
    const before = unlessDirectory(inBase.get(path));
    const after = mode === null ? null : { mode, oid: null };
    // Git lists a file whose size changed without reading it, though only its line endings may have.
    if (after && after.mode === before?.mode) perhapsRestored.set(path, after);
    if (before || after) changes.set(path, { path, before, after });
    else changes.delete(path);
  }
  for (const [path, oid] of await hashWorkingFiles(git, perhapsRestored)) {
    if (oid === inBase.get(path)?.oid) changes.delete(path);
  }
  return [...changes.values()];
}
