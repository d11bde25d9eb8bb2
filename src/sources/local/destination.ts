// The base branch that a push goes to, and what else is known to have landed.
import { resolveCommit } from '../../git/history.js';
import { localBranchName, REMOTE_BRANCHES } from '../../git/repository.js';
import type { BaseBranches } from './base-branch.js';
import type { BaseBranch } from './branches.js';
import { branchNameOf } from './branches.js';
import type { Checkout } from './clone.js';

export interface PushTarget {
  /** The hook's first argument: a remote's name or a URL. Some hook managers do not pass it on. */
  remote: string | undefined;
  branch: string;
  /** The commit that the remote has there now, if any. */
  replaces: string | null;
}

export interface Destination {
  /** Null if the push creates the branch. */
  tip: BaseBranch | null;
  /** The project's own base branch and the remote's others. Their commits have passed the gate. */
  landed: BaseBranch[];
  /** The rest of the remote's branches. */
  featureBranches: { branch: string; commit: string }[];
}

/** The start of the refs that track the remote. Unnamed, it is the one whose copy of the branch is where the remote's is. */
function trackingPrefix(checkout: Checkout, { remote, branch, replaces }: PushTarget): string | null {
  if (checkout.config.has(`remote.${remote}.url`)) return `${REMOTE_BRANCHES}${remote}/`;
  const copy = [...checkout.refs].find(
    ([ref, { commit }]) =>
      ref.startsWith(REMOTE_BRANCHES) && commit === replaces && branchNameOf(checkout, ref) === branch,
  );
  return copy?.[0].slice(0, -branch.length) ?? null;
}

/** A base branch as it was last fetched. A local one may have commits that have not landed. */
function asFetched({ config, refs }: Checkout, base: BaseBranch): BaseBranch | null {
  const local = localBranchName(base.name);
  const name = local === null ? base.name : `${REMOTE_BRANCHES}${config.get(`branch.${local}.remote`)}/${local}`;
  const tip = refs.get(name)?.commit;
  return tip === undefined ? null : { name, tip };
}

export async function destinationOf(
  checkout: Checkout,
  { byDefault, isBase }: BaseBranches,
  target: PushTarget,
): Promise<Destination> {
  const { git, refs, config } = checkout;
  const { remote, branch, replaces } = target;
  const prefix = trackingPrefix(checkout, target);
  const copy = prefix === null ? null : prefix + branch;
  // If the remote has moved past all that this clone knows, the last fetch serves.
  const tip = replaces && ((await resolveCommit(git, replaces)) ?? refs.get(copy ?? '')?.commit);

  const others = [...refs].flatMap(([name, { commit, target: alias }]) =>
    prefix !== null && name.startsWith(prefix) && name !== copy && alias === null
      ? [{ name, branch: name.slice(prefix.length), commit }]
      : [],
  );
  const own = byDefault && asFetched(checkout, byDefault);
  // The remote's word about its own branch beats the last fetch, unless the push goes to another address.
  const isOutdated = own?.name === copy && replaces !== null && !config.has(`remote.${remote}.pushurl`);
  return {
    tip: tip ? { name: copy ?? tip, tip } : null,
    landed: [
      ...(own && !isOutdated ? [own] : []),
      ...others.filter((other) => isBase(other.branch)).map(({ name, commit }) => ({ name, tip: commit })),
    ],
    featureBranches: others.filter((other) => !isBase(other.branch)),
  };
}
