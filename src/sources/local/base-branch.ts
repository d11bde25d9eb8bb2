// Which branch a local change will land on.

import { branchDeclaration } from '../../declaration/branch.js';
import { Failure } from '../../failure.js';
import { CommitTree } from '../../git/commit-tree.js';
import { branchesSharing, countCommits, refNamed, resolveCommit } from '../../git/history.js';
import { LOCAL_BRANCHES, localBranchName, REMOTE_BRANCHES, type Repository } from '../../git/repository.js';
import { subtree } from '../../git/tree.js';
import { matchesAny } from '../../model/policy.js';
import { CommitProject, findCacheTwin } from '../../read/commit-project.js';
import type { Checkout } from './clone.js';

export interface BaseBranch {
  /** A full ref, or the revision as it was given. */
  name: string;
  tip: string;
}

export const NO_BASE = 'no-base';

const DEFAULTS = [
  ...['upstream/HEAD', 'origin/HEAD', 'origin/main', 'origin/master'].map((name) => REMOTE_BRANCHES + name),
  ...['main', 'master'].map((name) => LOCAL_BRANCHES + name),
];

export const shortRefName = (ref: string): string => ref.replace(/^refs\/(?:heads|remotes)\//, '');

/** The branch that a local or remote-tracking ref stands for: `main`, for `refs/remotes/origin/main`. */
export function branchNameOf({ config }: Checkout, ref: string): string | null {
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
export const usualBase = (repository: Repository): BaseBranch | null => knownBranch(repository, DEFAULTS);

/** A base that the user named. A branch that exists only on `origin` may go by its short name. */
export async function namedBase(checkout: Checkout, revision: string): Promise<BaseBranch | null> {
  const known = knownBranch(checkout, [revision, LOCAL_BRANCHES + revision, REMOTE_BRANCHES + revision]);
  const tip = known ? null : await resolveCommit(checkout.git, revision);
  if (tip !== null) return { name: (await refNamed(checkout.git, revision)) ?? tip, tip };
  return known ?? knownBranch(checkout, [`${REMOTE_BRANCHES}origin/${localBranchName(revision) ?? revision}`]);
}

export const missingBase = (what: string): Failure =>
  new Failure(
    NO_BASE,
    `${what}. Get it with \`git fetch origin BRANCH:refs/remotes/origin/BRANCH\`, or name the right one with \`git config writeset.base BRANCH\`.`,
  );

async function defaultBase(checkout: Checkout, parent: BaseBranch | null): Promise<BaseBranch | null> {
  const configured = checkout.config.get('writeset.base');
  if (configured) {
    const base = await namedBase(checkout, configured);
    // To fall back to another branch in silence would judge the change by the wrong policy.
    if (!base)
      throw missingBase(`The base branch "${configured}", from Git config writeset.base, is not in this clone`);
    return base;
  }
  const broken = checkout.brokenRefs.find((name) => DEFAULTS.includes(name) && !name.endsWith('/HEAD'));
  if (broken !== undefined) throw missingBase(`The ref ${broken} is corrupt, so the base branch is unknown`);
  const base = usualBase(checkout) ?? parent;
  if (!base && [...checkout.refs.keys()].some((name) => name.startsWith(REMOTE_BRANCHES))) {
    throw missingBase('This clone lacks the base branch: it has no origin/HEAD, main or master');
  }
  return base;
}

async function closest(
  checkout: Checkout,
  heads: readonly string[],
  candidates: readonly BaseBranch[],
): Promise<BaseBranch | undefined> {
  const distinct = [...new Map(candidates.toReversed().map((base) => [base.tip, base])).values()].reverse();
  if (distinct.length < 2) return distinct[0];
  const counts = await Promise.all(distinct.map(({ tip }) => countCommits(checkout.git, heads, tip)));
  return distinct[counts.indexOf(Math.min(...counts))];
}

/** The base branch of the commits `heads` on `branch`. Null means that each commit is its own change. */
export async function chooseBase(
  checkout: Checkout,
  branch: string | null,
  heads: readonly string[],
): Promise<BaseBranch | null> {
  const declared = branchDeclaration(checkout.config, branch).base;
  // A declared parent that has merged and been deleted is simply no candidate.
  const parent = declared === null ? null : await namedBase(checkout, declared);
  const base = await defaultBase(checkout, parent);
  if (!base || (branch !== null && branch === branchNameOf(checkout, base.name))) return null;
  await findCacheTwin(checkout, base.tip, 'bases');
  const tree = subtree(new CommitTree(checkout.objects, base.tip), checkout.root);
  const globs = await new CommitProject(tree, base.tip, checkout.cache).bases();
  if (branch !== null && matchesAny(globs, branch)) return null;

  const longLived = [...checkout.refs].filter(
    ([name, { target }]) => target === null && matchesAny(globs, branchNameOf(checkout, name) ?? ''),
  );
  const sharing = longLived.length > 0 ? await branchesSharing(checkout.git, heads, base.tip) : new Set();
  const others = longLived.filter(([name]) => sharing.has(name)).map(([name, { commit }]) => ({ name, tip: commit }));
  // Remote-tracking branches first, so that on a tie the newer tip supplies the policy.
  return (await closest(checkout, heads, [base, ...(parent ? [parent] : []), ...others.reverse()])) ?? base;
}

/** The name to store for the branch that `branch` is stacked on. A parent's commits are not judged, so it is checked. */
export async function parentNamed(checkout: Checkout, branch: string | null, revision: string): Promise<string> {
  if (process.env.WRITESET_MODULES) {
    throw new Failure(
      'usage',
      'A base would take commits out of the boundary that WRITESET_MODULES sets. Ask whoever set it to declare the base.',
    );
  }
  const parent = await namedBase(checkout, revision);
  if (!parent) throw missingBase(`The base "${revision}" is not in this clone`);
  const remotes = ['origin', checkout.config.get(`branch.${branch}.remote`) ?? 'origin'];
  const ownNames = [LOCAL_BRANCHES + branch, ...remotes.map((remote) => `${REMOTE_BRANCHES}${remote}/${branch}`)];
  if (ownNames.includes(parent.name))
    throw new Failure('usage', 'A branch cannot be its own base. Name the branch that it is stacked on.');
  return parent.name;
}
