// What Git is in the middle of, and where a branch is checked out.

import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Git, OUTSIDE_A_HOOK } from '../git.js';
import { LOCAL_BRANCHES, rebasedRef } from '../repository.js';
import type { Worktree } from './worktree.js';

/** What Git leaves in its folder while each is unfinished. A rebase comes first, since it is made of the others. */
const TRACES = new Map([
  ['rebase-apply/applying', '`git am`'],
  ['rebase-merge', 'rebase'],
  ['rebase-apply', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['REVERT_HEAD', 'revert'],
  ['sequencer', 'cherry-pick or revert'],
]);

/** The name of the unfinished operation in a worktree, if there is one. */
const operationIn = (gitDir: string): string | null =>
  [...TRACES].find(([trace]) => existsSync(join(gitDir, trace)))?.[1] ?? null;

export interface BranchHome {
  /** Runs at the top of the worktree that has the branch checked out, if one has. */
  git: Git | null;
  /** While this is unfinished, a new commit on the branch would be lost or get in its way. */
  operation: string | null;
}

function isBeingRebased(commonDir: string, ref: string): boolean {
  const linked = join(commonDir, 'worktrees');
  const gitDirs = [commonDir, ...(existsSync(linked) ? readdirSync(linked).map((name) => join(linked, name)) : [])];
  return gitDirs.some((gitDir) => rebasedRef(gitDir) === ref);
}

/** A null `branch` is this worktree's HEAD. */
export async function homeOf(here: Worktree, branch: string | null): Promise<BranchHome> {
  if (branch === null || branch === here.branch) return { git: here.git, operation: operationIn(here.gitDir) };
  const ref = LOCAL_BRANCHES + branch;
  if (isBeingRebased(here.commonDir, ref)) return { git: null, operation: 'rebase' };
  const top = await here.git.text(['for-each-ref', '--format=%(worktreepath)', ref]);
  if (top === '' || !existsSync(join(top, '.git'))) return { git: null, operation: null };
  const git = here.git.in(resolve(top), OUTSIDE_A_HOOK);
  const gitDir = resolve(await git.text(['rev-parse', '--absolute-git-dir']));
  return { git, operation: operationIn(gitDir) };
}
