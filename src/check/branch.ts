import { Failure } from '../failure.js';
import { LOCAL_BRANCHES } from '../git/repository.js';
import { type Loaded, NOT_SET_UP } from '../read/comparison.js';
import { NO_BASE } from '../sources/local/base-branch.js';
import type { Checkout } from '../sources/local/clone.js';
import { chooseRevisions, type Head, NO_MERGE_BASE, type Revisions } from '../sources/local/revisions.js';
import { loadSpan, withLaterModules } from '../sources/local/source.js';

export interface BranchView {
  revisions: Revisions;
  loaded: Loaded;
}

/** The span of a command that gives no verdict. A clone that lacks the base branch must still be able to declare. */
export async function lenientRevisions(checkout: Checkout, target: Head): Promise<Revisions> {
  try {
    return await chooseRevisions(checkout, target);
  } catch (error) {
    if (!(error instanceof Failure && [NO_BASE, NO_MERGE_BASE].includes(error.code))) throw error;
    return chooseRevisions(checkout, target, target.kind === 'commit' ? target.commit : 'HEAD');
  }
}

async function viewOf(checkout: Checkout, target: Head): Promise<BranchView> {
  const revisions = await lenientRevisions(checkout, target);
  return { revisions, loaded: await withLaterModules(checkout, revisions, await loadSpan(checkout, revisions)) };
}

/** A branch with its project: the working tree for the one that is checked out, and its last commit for another. */
export async function viewBranch(checkout: Checkout, branch?: string): Promise<BranchView> {
  if (branch !== undefined && branch !== checkout.branch) {
    const commit = checkout.refs.get(LOCAL_BRANCHES + branch)?.commit;
    if (commit === undefined)
      throw new Failure('usage', `There is no local branch "${branch}". \`git branch\` lists them.`);
    return viewOf(checkout, { kind: 'commit', commit, branch });
  }
  try {
    return await viewOf(checkout, { kind: 'worktree' });
  } catch (error) {
    if (!(error instanceof Failure && error.code === NOT_SET_UP) || checkout.head === null) throw error;
    // A branch from before the adoption has no registry, but its push is judged by the base branch's.
    return viewOf(checkout, { kind: 'commit', commit: checkout.head, branch: checkout.branch });
  }
}
