import { Failure } from '../failure.js';
import { LOCAL_BRANCHES } from '../git/repository.js';
import { NO_BASE } from './base-branch.js';
import type { Checkout } from './checkout.js';
import type { Loaded } from './compare.js';
import { loadSpan } from './local.js';
import { chooseSpan, NO_MERGE_BASE, type Span, type Target } from './span.js';

export interface BranchView {
  span: Span;
  loaded: Loaded;
}

/** The span of a command that gives no verdict. A clone that lacks the base branch must still be able to declare. */
export async function lenientSpan(checkout: Checkout, target: Target): Promise<Span> {
  try {
    return await chooseSpan(checkout, target);
  } catch (error) {
    if (!(error instanceof Failure && [NO_BASE, NO_MERGE_BASE].includes(error.code))) throw error;
    return chooseSpan(checkout, target, target.kind === 'commit' ? target.commit : 'HEAD');
  }
}

/** A branch with its project: the working tree for the one that is checked out, and its last commit for another. */
export async function viewBranch(checkout: Checkout, branch?: string): Promise<BranchView> {
  let target: Target = { kind: 'worktree' };
  if (branch !== undefined && branch !== checkout.branch) {
    const commit = checkout.refs.get(LOCAL_BRANCHES + branch)?.commit;
    if (commit === undefined)
      throw new Failure('usage', `There is no local branch "${branch}". \`git branch\` lists them.`);
    target = { kind: 'commit', commit, branch };
  }
  const span = await lenientSpan(checkout, target);
  return { span, loaded: await loadSpan(checkout, span) };
}
