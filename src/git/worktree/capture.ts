// The working files as a tree object, to compare with later or to go back to. Only objects are written, and no ref
// leads to them, so Git prunes them in time.

import { copyFileSync, utimesSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure } from '../../failure.js';
import { diffTrees } from '../commit-tree.js';
import { type Git, OUTSIDE_A_HOOK } from '../git.js';
import { encodePath } from '../path-bytes.js';
import type { Repository } from '../repository.js';
import { parentOf, type Since, SUBMODULE_MODE, type TreeEntry } from '../tree.js';
import { readStatus } from './changes.js';
import { statOf, workingMode } from './files.js';
import { readIndexEntries, runOnEach, setIndexEntries, withScratchIndex } from './index-entries.js';

const MOST_MEBIBYTES = 256;

/** Git rereads a file that is no older than its index, so the copy must not look newer. */
async function copyIndex(git: Git, copy: string): Promise<void> {
  const index = resolve(git.cwd, await git.text(['rev-parse', '--git-path', 'index']));
  const stats = statOf(index);
  if (!stats) return;
  copyFileSync(index, copy);
  utimesSync(copy, stats.atime, Math.floor(stats.mtimeMs / 1000));
}

/** Drops the marks that hide a file's edits. A file that a sparse checkout leaves out keeps its own. */
async function unhide(scratch: Git): Promise<void> {
  const entries = [...(await readIndexEntries(scratch))];
  const assumed = entries.filter(([, { isAssumedUnchanged }]) => isAssumedUnchanged);
  const skipped = entries.filter(([path, { skipsWorktree }]) => skipsWorktree && workingMode(scratch.cwd, path));
  for (const [flag, marked] of [
    ['--no-assume-unchanged', assumed],
    ['--no-skip-worktree', skipped],
  ] as const) {
    const paths = marked.map(([path]) => path);
    await runOnEach(scratch, ['update-index', flag, '-z', '--stdin'], paths);
  }
}

function refuseBulk(top: string, paths: readonly string[]): void {
  const files = paths.map((path) => ({ path, size: statOf(encodePath(`${top}/${path}`))?.size ?? 0 }));
  if (files.reduce((sum, { size }) => sum + size, 0) <= MOST_MEBIBYTES * 2 ** 20) return;
  const { path } = files.reduce((largest, file) => (file.size > largest.size ? file : largest));
  throw new Failure(
    'limit',
    `The files that are not staged or committed are over the limit of ${MOST_MEBIBYTES} MiB, and the largest is ${path}. Have Git ignore them, or commit them.`,
  );
}

/** A repository inside this one stands as its commit, or as a capture of its own if its files differ from that. */
async function nestedEntry(git: Git, path: string, emptyTree: string): Promise<TreeEntry> {
  const nested = git.in(`${git.cwd}/${path}`, OUTSIDE_A_HOOK);
  const named = (revision: string): Promise<string | null> =>
    nested.textOrNull(['rev-parse', '-q', '--verify', revision]);
  const files = await captureWorktree(nested, emptyTree);
  return { mode: SUBMODULE_MODE, oid: files === (await named('HEAD^{tree}')) ? await named('HEAD') : files };
}

/** The id of a tree that has every file which Git tracks or would add, and those in `more`, as they are on disk. */
export function captureWorktree(git: Git, emptyTree: string, more: readonly string[] = []): Promise<string> {
  return withScratchIndex(git, async (scratch, index) => {
    await copyIndex(git, index);
    await unhide(scratch);
    const files = [...more];
    const others: string[] = [];
    const nested = new Map<string, TreeEntry>();
    for (const [path, mode] of (await readStatus(scratch, [], 'none')).unstaged) {
      (mode === null || mode === SUBMODULE_MODE ? others : files).push(path);
      if (mode === SUBMODULE_MODE) nested.set(path, await nestedEntry(git, path, emptyTree));
    }
    refuseBulk(git.cwd, files);
    await setIndexEntries(scratch, others, nested, emptyTree);
    const adding = ['-c', 'core.safecrlf=false', 'update-index', '--add', '--remove', '--replace', '-z', '--stdin'];
    await runOnEach(scratch, adding, files);
    return scratch.text(['write-tree']);
  });
}

/** A file that Git has only begun to ignore is not deleted. */
export async function captureSince({ git, objects, emptyTree }: Repository, baseline: string): Promise<Since> {
  const capture = async (more: readonly string[]): Promise<Since> => {
    const now = await captureWorktree(git, emptyTree, more);
    return { baseline, now, written: await diffTrees(objects, baseline, now) };
  };
  const visible = await capture([]);
  const isFolder = (path: string): boolean =>
    path === '' || (workingMode(git.cwd, path) === SUBMODULE_MODE && isFolder(parentOf(path)));
  const isFile = (path: string): boolean =>
    ![null, SUBMODULE_MODE].includes(workingMode(git.cwd, path)) && isFolder(parentOf(path));
  const hidden = visible.written.flatMap(({ path, after }) => (!after && isFile(path) ? path : []));
  return hidden.length > 0 ? capture(hidden) : visible;
}
