// Branches by name.

import { Failure } from '../../failure.js';
import { refNamed, resolveCommit } from '../../git/history.js';
import type { Repository } from '../../git/repository.js';
import { LOCAL_BRANCHES, localBranchName, REMOTE_BRANCHES } from '../../git/repository.js';
export interface BaseBranch {
  /** A full ref, or the revision as it was given. */
  name: string;
  tip: string;
}

export const NO_BASE = 'no-base';

export const UPSTREAM_HEAD = `${REMOTE_BRANCHES}upstream/HEAD`;

/** Before 2.48, `git fetch` makes no HEAD for a remote that was added later. */
export const UPSTREAM_BASES = ['upstream/main', 'upstream/master'].map((name) => REMOTE_BRANCHES + name);

export const OWN_BASES = [
  ...['origin/HEAD', 'origin/main', 'origin/master'].map((name) => REMOTE_BRANCHES + name),
  ...['main', 'master'].map((name) => LOCAL_BRANCHES + name),
];

export const USUAL_BASES = [UPSTREAM_HEAD, ...UPSTREAM_BASES, ...OWN_BASES];

export const shortRefName = (ref: string): string => ref.replace(/^refs\/(?:heads|remotes)\//, '');

/** The branch that a local or remote-tracking ref stands for: `main`, for `refs/remotes/origin/main`. */
export function branchNameOf({ config }: Repository, ref: string): string | null {
  if (!ref.startsWith(REMOTE_BRANCHES)) return localBranchName(ref);
  const name = ref.slice(REMOTE_BRANCHES.length);
  // A remote's own name may hold a slash.
  const ends = [...name.matchAll(/\//g)].map(({ index }) => index);
  return name.slice((ends.find((end) => config.has(`remote.${name.slice(0, end)}.url`)) ?? ends[0] ?? -1) + 1);
}

function knownBranch({ refs }: Repository, names: readonly string[]): BaseBranch | null {
  for (const name of names) {
    const ref = refs.get(name);
    if (ref) return { name: ref.target ?? name, tip: ref.commit };
  }
  return null;
}

/** The first of the usual base branches that exists. */
export const usualBase = (repository: Repository, among = USUAL_BASES): BaseBranch | null =>
  knownBranch(repository, among);

/** A base that the user named. A branch that exists only on `origin` may go by its short name. */
export async function namedBase(repository: Repository, revision: string): Promise<BaseBranch | null> {
  const known = knownBranch(repository, [revision, LOCAL_BRANCHES + revision, REMOTE_BRANCHES + revision]);
  const tip = known ? null : await resolveCommit(repository.git, revision);
  if (tip !== null) return { name: (await refNamed(repository.git, revision)) ?? tip, tip };
  return known ?? knownBranch(repository, [`${REMOTE_BRANCHES}origin/${localBranchName(revision) ?? revision}`]);
}

export const missingBase = (what: string): Failure =>
  new Failure(
    NO_BASE,
    `${what}. Get it with \`git fetch origin BRANCH:refs/remotes/origin/BRANCH\`, or name the right one with \`git config writeset.base BRANCH\`.`,
  );

export async function explicitBase(repository: Repository, revision: string): Promise<BaseBranch> {
  const base = await namedBase(repository, revision);
  if (!base) throw missingBase(`The base "${revision}" is not in this clone`);
  return base;
}
