// The branches that came with some commits of a base branch.
import type { ListedCommit } from '../../git/history.js';
import type { BaseBranch } from './branches.js';
import { branchNameOf } from './branches.js';
import type { Checkout } from './clone.js';
import type { Revisions } from './revisions.js';
import { againstBase } from './revisions.js';

export interface MergedBranch {
  revisions(): Promise<Revisions>;
  /** Those of the pushed commits that it has. */
  commits: ReadonlySet<string>;
}

/** The commits of a list, oldest first, that lead to `tip`. */
function ancestorsIn(commits: readonly ListedCommit[], tip: string): Set<string> {
  const found = new Set([tip]);
  for (const { commit, parents } of commits.toReversed()) {
    if (found.has(commit)) for (const parent of parents) found.add(parent);
  }
  return found;
}

/** A branch shows as a ref at one of the commits or, once that is deleted, as the other side of a merge. */
export function mergedBranches(
  checkout: Checkout,
  commits: readonly ListedCommit[],
  onto: BaseBranch,
  isBase: (branch: string) => boolean,
): MergedBranch[] {
  const pushed = new Set(commits.map(({ commit }) => commit));
  const named = [...checkout.refs].flatMap(([ref, { commit, target }]) => {
    const branch = branchNameOf(checkout, ref);
    return target === null && branch !== null && !isBase(branch) ? [{ commit, branch }] : [];
  });
  const unnamed = commits.flatMap(({ parents }) => parents.slice(1).map((commit) => ({ commit, branch: null })));
  return [...named, ...unnamed]
    .filter(({ commit }) => pushed.has(commit))
    .map((head) => ({
      revisions: () => againstBase(checkout, { kind: 'commit', ...head }, onto),
      commits: ancestorsIn(commits, head.commit),
    }));
}
