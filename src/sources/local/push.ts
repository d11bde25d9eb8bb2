// What a push adds to a remote, and so what is judged: a branch as a whole, or its commits one by one.
import { Failure } from '../../failure.js';
import type { ListedCommit } from '../../git/history.js';
import { listCommits } from '../../git/history.js';
import { LOCAL_BRANCHES, localBranchName } from '../../git/repository.js';
import { type BaseBranches, baseBranchesOf, chooseBase, closest } from './base-branch.js';
import { branchNameOf } from './branches.js';
import type { Checkout } from './clone.js';
import { destinationOf } from './destination.js';
import { type MergedBranch, mergedBranches } from './merged-branches.js';
import type { CommitHead, Revisions } from './revisions.js';
import { againstBase } from './revisions.js';

export interface PushedBranch {
  head: CommitHead;
  /** The branch that it is pushed to. Null for another kind of ref, such as `refs/for/main`. */
  destination: string | null;
  /** The commit that the remote has there now, if any. */
  replaces: string | null;
}

const UPDATE = /^(?<localRef>.+) (?<commit>[0-9a-f]{40,64}) (?<remoteRef>\S+) (?<old>[0-9a-f]{40,64})$/;
const NO_COMMIT = /^0+$/;

/** One line of the input that Git gives a pre-push hook. Tags, notes and deletions give null. */
export function pushedBranch(checkout: Checkout, line: string): PushedBranch | null {
  const { localRef, commit, remoteRef, old } = UPDATE.exec(line)?.groups ?? {};
  if (localRef === undefined || commit === undefined || remoteRef === undefined || old === undefined) {
    throw new Failure(
      'usage',
      `The pre-push hook expects Git's list of refs as its input, and got "${line.slice(0, 80)}". Pass the hook's input on unchanged.`,
    );
  }
  const destination = localBranchName(remoteRef);
  if (NO_COMMIT.test(commit) || remoteRef.startsWith('refs/tags/')) return null;
  // `git push origin HEAD~1:f` names no branch, so it is judged as the one that it is pushed to, or comes from.
  const spelled = localRef.replace(/[~^@].*/, '');
  const source =
    localBranchName(localRef) ??
    (['HEAD', ''].includes(spelled) ? checkout.branch : checkout.refs.has(LOCAL_BRANCHES + spelled) ? spelled : null);
  const branch = source ?? destination;
  if (branch === null) return null;
  return { head: { kind: 'commit', commit, branch }, destination, replaces: NO_COMMIT.test(old) ? null : old };
}

export type PushScope =
  | {
      kind: 'branch';
      revisions: Revisions;
      /** Whether it goes straight to a base branch, with no pull request. */
      lands: boolean;
    }
  | {
      kind: 'commits';
      commits: ListedCommit[];
      /** Finds the branches that were merged in with those commits. */
      mergedBranches(): MergedBranch[];
      /** Where they go to a branch of their own, the change that its pull request would make. */
      proposal: (() => Promise<Revisions>) | null;
    };

async function featureScope(checkout: Checkout, bases: BaseBranches, head: CommitHead): Promise<PushScope> {
  const base = await chooseBase(checkout, bases, head.branch, [head.commit]);
  if (base) return { kind: 'branch', revisions: await againstBase(checkout, head, base), lands: false };
  const { byDefault } = bases;
  return {
    kind: 'commits',
    commits: await listCommits(checkout.git, [head.commit, '--not', '--remotes']),
    mergedBranches: () => [],
    proposal: byDefault && (() => againstBase(checkout, head, byDefault)),
  };
}

/** `remote` is the hook's first argument. */
export async function scopeOf(checkout: Checkout, push: PushedBranch, remote?: string): Promise<PushScope> {
  const { head, destination: branch, replaces } = push;
  const bases = await baseBranchesOf(checkout, head.branch);
  if (branch === null || !bases.byDefault || !bases.isBase(branch)) return featureScope(checkout, bases, head);

  const destination = await destinationOf(checkout, bases, { remote, branch, replaces });
  const { tip, landed } = destination;
  if (bases.isBase(head.branch)) {
    const known = [...(tip ? [tip] : []), ...landed].map((each) => each.tip);
    const commits = await listCommits(checkout.git, ['--topo-order', head.commit], known);
    return {
      kind: 'commits',
      commits,
      mergedBranches: () => mergedBranches(checkout, commits, destination),
      proposal: null,
    };
  }
  // A fork's copy of the branch may lag behind the project's. A new branch starts from any that has landed.
  const candidates = tip ? [tip, ...landed.filter(({ name }) => branchNameOf(checkout, name) === branch)] : landed;
  const base = (await closest(checkout, [head.commit], candidates)) ?? bases.byDefault;
  return { kind: 'branch', revisions: await againstBase(checkout, head, base), lands: true };
}
