// What a push adds to a remote, and so what is judged: a branch as a whole, or its commits one by one.
import { Failure } from '../../failure.js';
import type { ListedCommit } from '../../git/history.js';
import { listCommits, resolveCommit } from '../../git/history.js';
import { LOCAL_BRANCHES, localBranchName, REMOTE_BRANCHES } from '../../git/repository.js';
import { baseBranchesOf, chooseBase, closest } from './base-branch.js';
import type { BaseBranch } from './branches.js';
import { branchNameOf } from './branches.js';
import type { Checkout } from './clone.js';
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
      /** Finds the branches that were merged in with those commits, each as a whole. */
      mergedBranches(): MergedBranch[];
    };

/**
 * The start of the refs that track the remote. A push to a URL names no remote, and some hook managers do not pass the
 * name on. Then it is the one whose copy of the destination is where the remote's is.
 */
function trackingPrefix(checkout: Checkout, { destination, replaces }: PushedBranch, remote?: string): string | null {
  if (checkout.config.has(`remote.${remote}.url`)) return `${REMOTE_BRANCHES}${remote}/`;
  const [copy] =
    [...checkout.refs].find(
      ([ref, { commit }]) =>
        ref.startsWith(REMOTE_BRANCHES) && commit === replaces && branchNameOf(checkout, ref) === destination,
    ) ?? [];
  return copy && destination ? copy.slice(0, -destination.length) : null;
}

/** The destination as the remote has it. If the remote has moved past all that this clone knows, the last fetch serves. */
async function destinationTip(
  { git, refs }: Checkout,
  { replaces }: PushedBranch,
  copy: string | null,
): Promise<BaseBranch | null> {
  const tip = replaces && ((await resolveCommit(git, replaces)) ?? refs.get(copy ?? '')?.commit);
  return tip ? { name: copy ?? tip, tip } : null;
}

/** `remote` is the hook's first argument. */
export async function scopeOf(checkout: Checkout, push: PushedBranch, remote?: string): Promise<PushScope> {
  const { git, refs } = checkout;
  const { head, destination } = push;
  const bases = await baseBranchesOf(checkout, head.branch);
  const { byDefault, isBase } = bases;
  const lands = isBase(destination);
  const base = await chooseBase(checkout, lands ? { ...bases, parent: null } : bases, head.branch, [head.commit]);
  if (!lands) {
    if (base) return { kind: 'branch', revisions: await againstBase(checkout, head, base), lands };
    const commits = await listCommits(git, [head.commit, '--not', '--remotes']);
    return { kind: 'commits', commits, mergedBranches: () => [] };
  }

  const prefix = trackingPrefix(checkout, push, remote);
  const copy = prefix && prefix + destination;
  const onto = await destinationTip(checkout, push, copy);
  // The project's own base branch has passed the gate, so bringing a fork or a deployment level with it adds nothing.
  const source = byDefault?.name.startsWith(REMOTE_BRANCHES) && byDefault.name !== copy ? [byDefault] : [];
  if (base) {
    const namesakes = source.filter(({ name }) => branchNameOf(checkout, name) === destination);
    const against = onto && (await closest(checkout, [head.commit], [onto, ...namesakes]));
    return { kind: 'branch', revisions: await againstBase(checkout, head, against ?? base), lands };
  }
  const otherBases = [...refs]
    .filter(([ref]) => prefix !== null && ref.startsWith(prefix) && ref !== copy && isBase(ref.slice(prefix.length)))
    .map(([name, { commit }]) => ({ name, tip: commit }));
  const landed = [...(onto ? [onto] : []), ...source, ...otherBases].map(({ tip }) => tip);
  const commits = await listCommits(git, ['--topo-order', head.commit, '--not', ...landed]);
  return {
    kind: 'commits',
    commits,
    mergedBranches: () => (onto ? mergedBranches(checkout, commits, onto, isBase) : []),
  };
}
