// Questions about a local branch: its verdict, and the boundary that it declares.
import type { Fields } from '../declaration/declaration.js';
import { Failure, hasCode } from '../failure.js';
import { LOCAL_BRANCHES } from '../git/repository.js';
import type { Comparison } from '../judge/comparison.js';
import type { Boundary } from '../judge/ownership/boundary.js';
import { boundaryOf } from '../judge/ownership/boundary.js';
import type { Depth, TreePair } from '../read/comparison.js';
import { NOT_SET_UP, readComparison } from '../read/comparison.js';
import type { Checkout, Clone } from '../sources/local/clone.js';
import { localDeclaration } from '../sources/local/declaration.js';
import type { Invocation } from '../sources/local/fix-context.js';
import type { Head, Revisions } from '../sources/local/revisions.js';
import { chooseRevisions, commitHead, lenientRevisions } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import type { ChangeSource } from '../sources/source.js';
import type { CheckResult } from './check-change.js';
import { checkChange, resolveFor } from './check-change.js';

export interface BranchQuestion {
  head?: string;
  base?: string;
  staged?: boolean;
  flags: Fields;
}

/** What `check` judges: the working tree, the index or a commit. */
export async function checkBranch(
  clone: Clone,
  { head, base, staged, flags }: BranchQuestion,
  invocation: Invocation,
): Promise<CheckResult> {
  const judged: Head = head === undefined ? { kind: staged ? 'index' : 'worktree' } : await commitHead(clone, head);
  const checkArguments = [
    ...(staged ? ['--staged'] : []),
    ...(head === undefined ? [] : ['--head', head]),
    ...(base === undefined ? [] : ['--base', base]),
  ];
  const revisions = await chooseRevisions(clone, judged, base);
  return checkChange(localSource(clone, revisions, { flags, invocation: { ...invocation, checkArguments } }));
}

/** A branch with its project and no verdict, so that it can be shown and declared whatever state it is in. */
export interface BranchView {
  revisions: Revisions;
  source: ChangeSource;
  trees: TreePair;
  comparison: Comparison;
}

export async function viewHead(checkout: Checkout, head: Head, depth?: Depth): Promise<BranchView> {
  const revisions = await lenientRevisions(checkout, head);
  const source = localSource(checkout, revisions);
  const trees = await source.trees();
  return { revisions, source, trees, comparison: await readComparison(trees, depth) };
}

/** A branch with its project: the working tree for the one that is checked out, and its last commit for another. */
export async function viewBranch(checkout: Checkout, branch?: string): Promise<BranchView> {
  if (branch !== undefined && branch !== checkout.branch) {
    const commit = checkout.refs.get(LOCAL_BRANCHES + branch)?.commit;
    if (commit === undefined)
      throw new Failure('usage', `There is no local branch "${branch}". \`git branch\` lists them.`);
    return viewHead(checkout, { kind: 'commit', commit, branch });
  }
  try {
    return await viewHead(checkout, { kind: 'worktree' });
  } catch (error) {
    if (!hasCode(error, NOT_SET_UP) || checkout.head === null) throw error;
    // A branch from before the adoption has no registry, but its push is judged by the base branch's.
    return viewHead(checkout, { kind: 'commit', commit: checkout.head, branch: checkout.branch });
  }
}

/** What a branch may write, by the declaration in force in `checkout`. */
export async function boundaryIn(checkout: Checkout, { revisions, source, comparison }: BranchView): Promise<Boundary> {
  const raw = await localDeclaration(checkout, revisions);
  return boundaryOf(comparison, raw && (await resolveFor(source, comparison, raw)));
}
