// The branches that came with some commits of a base branch.
import type { ListedCommit } from '../../git/history.js';
import { localBranchName } from '../../git/repository.js';
import type { Checkout } from './clone.js';
import type { Destination } from './destination.js';
import type { Revisions } from './revisions.js';
import { againstBase } from './revisions.js';

export interface MergedBranch {
  revisions(): Promise<Revisions>;
  /** Those of the pushed commits that are its own. */
  commits: ReadonlySet<string>;
}

/** The commits of a list, oldest first, that lead to `tip`. */
function ancestorsIn(commits: readonly ListedCommit[], tip?: string): Set<string> {
  const found = new Set(tip === undefined ? [] : [tip]);
  for (const { commit, parents } of commits.toReversed()) {
    if (found.has(commit)) for (const parent of parents) found.add(parent);
  }
  return found;
}

/**
 * A branch shows as the other side of a merge or, after a fast-forward, as a branch of the same remote. A local branch
 * at one of the commits proves nothing: it may only start there.
 */
export function mergedBranches(
  checkout: Checkout,
  commits: readonly ListedCommit[],
  { tip: onto, featureBranches }: Destination,
): MergedBranch[] {
  if (onto === null) return [];
  const pushed = new Set(commits.map(({ commit }) => commit));
  const sides = commits.flatMap(({ parents: [first, ...others] }) =>
    others.flatMap((commit) => {
      const names = [...checkout.refs].flatMap(([ref, at]) =>
        at.commit === commit ? (localBranchName(ref) ?? []) : [],
      );
      return [...names, null].map((branch) => ({ commit, branch, first }));
    }),
  );
  return [...sides, ...featureBranches.map((head) => ({ ...head, first: undefined }))]
    .filter(({ commit }) => pushed.has(commit))
    .map(({ commit, branch, first }) => {
      const earlier = ancestorsIn(commits, first);
      return {
        revisions: () => againstBase(checkout, { kind: 'commit', commit, branch }, onto),
        commits: new Set([...ancestorsIn(commits, commit)].filter((each) => !earlier.has(each))),
      };
    });
}
