// Puts files back as another commit has them. What that replaces is in a stash before anything is touched.

import { realpathSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../failure.js';
import { CommitTree } from '../commit-tree.js';
import type { Git } from '../git.js';
import { encodePath } from '../path-bytes.js';
import { LOCAL_BRANCHES } from '../repository.js';
import { sameEntry, type TreeEntry } from '../tree.js';
import { restoreMarks, runOnEach, setIndexEntries } from '../worktree/index-entries.js';
import { homeOf } from '../worktree/operation.js';
import type { Worktree } from '../worktree/worktree.js';
import { type Snapshot, storeStash, takeSnapshot } from './snapshot.js';
import { isLeftOut, parentsOf, readVersions, type Versions } from './versions.js';

const UNDO_MESSAGE = 'Undo changes outside the boundary';

export interface WithdrawRequest {
  /** Files or folders, from the top and with no closing slash. */
  names: readonly string[];
  /** The revision that they go back to. */
  source: string;
  keepsWorkingFiles: boolean;
  /** Whether to undo the branch's committed changes to them in a new commit. */
  commits: boolean;
  /** Null for HEAD. */
  branch: string | null;
  stashMessage: string;
}

export interface Withdrawal {
  paths: string[];
  isStashed: boolean;
  commit: string | null;
}

async function sourceTree({ git }: Worktree, revision: string): Promise<string> {
  const tree = await git.textOrNull(['rev-parse', '-q', '--verify', '--end-of-options', `${revision}^{tree}`]);
  if (tree === null) throw new Failure('usage', `"${revision}" is not a commit of this repository. Check --source.`);
  return tree;
}

function tipOf({ head, refs }: Worktree, branch: string | null): string | null {
  const tip = branch === null ? head : refs.get(LOCAL_BRANCHES + branch)?.commit;
  if (tip === undefined) throw new Failure('usage', `There is no local branch "${branch}". \`git branch\` lists them.`);
  return tip;
}

/** The trees to stash, or null if every version that goes is still somewhere else. */
async function treesToKeep(
  { objects }: Worktree,
  { keepsWorkingFiles, commits }: WithdrawRequest,
  { paths, source, head, index }: Versions,
  snapshot: Snapshot,
): Promise<Snapshot | null> {
  if (!keepsWorkingFiles) return snapshot;
  const working = await new CommitTree(objects, snapshot.working).find(paths);
  const isAtRisk = (path: string, version: TreeEntry | undefined): boolean =>
    version !== undefined &&
    ![source, working, ...(commits ? [head] : [])].some((at) => sameEntry(version, at.get(path) ?? null));
  // The head's version counts, since the next commit may be an amend.
  return paths.some((path) => isAtRisk(path, index.get(path)) || isAtRisk(path, head.get(path)))
    ? { ...snapshot, working: snapshot.index }
    : null;
}

/** Like `git revert`, it runs no hook: the other findings of the change would block it. */
async function undoCommit({ git }: Worktree, tree: string, head: string): Promise<string | null> {
  if (tree === (await git.text(['rev-parse', `${head}^{tree}`]))) return null;
  const signs = (await git.textOrNull(['config', '--type=bool', 'commit.gpgSign'])) === 'true';
  return git.text(['commit-tree', ...(signs ? ['-S'] : []), '-p', head, '-m', UNDO_MESSAGE, tree]);
}

/** Like Git, it also removes the folders that this empties, except the user's own. */
function removeFile(top: string, path: string): void {
  unlinkSync(encodePath(join(top, path)));
  try {
    for (const parent of parentsOf(path)) {
      if (join(realpathSync.native(top), parent) === process.cwd()) return;
      rmdirSync(encodePath(join(top, parent)));
    }
  } catch {
    // The folder has other files.
  }
}

async function putBack(git: Git, versions: Versions, keepsWorkingFiles: boolean, emptyTree: string): Promise<void> {
  const { paths, source, index, onDisk } = versions;
  const restored = paths.filter((path) => source.has(path));
  await setIndexEntries(git, paths, source, emptyTree);
  if (!keepsWorkingFiles) {
    const written = restored.filter((path) => !isLeftOut(versions, path));
    for (const path of onDisk) if (!source.has(path)) removeFile(git.cwd, path);
    await runOnEach(git, ['checkout-index', '--force', '--index', '-z', '--stdin'], written);
  }
  await restoreMarks(git, restored, index);
}

export async function withdraw(worktree: Worktree, request: WithdrawRequest): Promise<Withdrawal> {
  const { names, branch, commits, keepsWorkingFiles } = request;
  const { objects, emptyTree } = worktree;
  const [source, head] = [await sourceTree(worktree, request.source), tipOf(worktree, branch)];
  const { git: checkedOut, operation } = await homeOf(worktree, branch);
  // Where a rebase has stopped, HEAD takes new commits as usual.
  if (commits && operation !== null && (operation !== 'rebase' || branch !== null))
    throw new Failure('usage', `Nothing was withdrawn: a ${operation} is in progress. Finish or abort it first.`);

  const git = checkedOut ?? worktree.git;
  const versions = await readVersions(objects, { names, source, head, git: checkedOut, keepsWorkingFiles });
  const { paths } = versions;
  if (paths.length === 0) return { paths, isStashed: false, commit: null };
  const snapshot = await takeSnapshot(git, head, versions, emptyTree);
  const commit = commits && head !== null ? await undoCommit(worktree, snapshot.source, head) : null;
  const kept = checkedOut && (await treesToKeep(worktree, request, versions, snapshot));
  if (kept) await storeStash(git, commit ?? head, kept, request.stashMessage);
  if (checkedOut) await putBack(git, versions, keepsWorkingFiles, emptyTree);
  if (commit !== null && head !== null) {
    const ref = checkedOut ? 'HEAD' : LOCAL_BRANCHES + branch;
    await git.run(['update-ref', '-m', `commit: ${UNDO_MESSAGE}`, ref, commit, head]);
  }
  return { paths, isStashed: kept !== null, commit };
}
