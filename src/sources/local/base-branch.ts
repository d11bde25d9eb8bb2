// Which branch a local change will land on.

import { Failure } from '../../failure.js';
import { branchesSharing } from '../../git/history.js';
import { LOCAL_BRANCHES, REMOTE_BRANCHES } from '../../git/repository.js';
import { matchesAny } from '../../model/policy.js';
import { carryCacheOver } from '../../read/carry-over.js';
import { hasRegistry, projectAt } from '../../read/commit-project.js';
import type { BaseBranch } from './branches.js';
import {
  branchNameOf,
  explicitBase,
  missingBase,
  namedBase,
  ownBase,
  UPSTREAM,
  UPSTREAM_HEAD,
  USUAL_BASES,
  usualBase,
} from './branches.js';
import type { Clone } from './clone.js';
import { storedDeclaration } from './stored-declaration.js';

/** A fork that adopted writeset by itself has its own base branch, though it fetches from upstream. */
async function usualBaseWithProject(clone: Clone): Promise<BaseBranch | null> {
  const base = usualBase(clone);
  if (!base || clone.refs.has(UPSTREAM_HEAD) || !base.name.startsWith(UPSTREAM)) return base;
  if (clone.cache.wasWritten('outline', base.tip) || (await hasRegistry(clone, base.tip))) return base;
  const own = ownBase(clone);
  return own && (await hasRegistry(clone, own.tip)) ? own : base;
}

async function defaultBase(clone: Clone, parent: BaseBranch | null): Promise<BaseBranch | null> {
  const configured = clone.config.get('writeset.base');
  if (configured) {
    const base = await namedBase(clone, configured);
    // To fall back to another branch in silence would judge the change by the wrong policy.
    if (!base)
      throw missingBase(`The base branch "${configured}", from Git config writeset.base, is not in this clone`);
    return base;
  }
  const broken = clone.brokenRefs.find((name) => USUAL_BASES.includes(name) && !name.endsWith('/HEAD'));
  if (broken !== undefined) throw missingBase(`The ref ${broken} is corrupt, so the base branch is unknown`);
  const base = (await usualBaseWithProject(clone)) ?? parent;
  if (!base && [...clone.refs.keys()].some((name) => name.startsWith(REMOTE_BRANCHES))) {
    throw missingBase('This clone lacks the base branch: it has no origin/HEAD, main or master');
  }
  return base;
}

/** The candidate that leaves the fewest commits in the change, and the first of those. */
export async function closest(
  clone: Clone,
  heads: readonly string[],
  candidates: readonly BaseBranch[],
): Promise<BaseBranch | undefined> {
  const distinct = [...new Map(candidates.toReversed().map((base) => [base.tip, base])).values()].reverse();
  if (distinct.length < 2) return distinct[0];
  const { countsAhead } = await import('../../git/distances.js');
  const counts = await countsAhead(
    clone.git,
    heads,
    distinct.map(({ tip }) => tip),
  );
  return distinct[counts.indexOf(Math.min(...counts))];
}

/** The branches that a change on one branch may land on. */
export interface BaseBranches {
  /** Null in a repository that has none. */
  byDefault: BaseBranch | null;
  /** The one that it is declared to be stacked on. */
  parent: BaseBranch | null;
  /** Whether a branch is the default one, or one of the policy's `bases`. */
  isBase(branch: string | null): boolean;
  isLongLived(branch: string | null): boolean;
}

export async function baseBranchesOf(clone: Clone, branch: string | null): Promise<BaseBranches> {
  const declared = (await storedDeclaration(clone, branch)).base;
  // A declared parent that has merged and been deleted is simply no candidate.
  const parent = declared === null ? null : await namedBase(clone, declared);
  const byDefault = await defaultBase(clone, parent);
  if (byDefault) await carryCacheOver(clone, byDefault.tip, 'bases');
  const globs = byDefault ? await projectAt(clone, byDefault.tip).bases() : [];
  const isLongLived = (name: string | null): boolean => name !== null && matchesAny(globs, name);
  const isBase = (name: string | null): boolean =>
    isLongLived(name) || (name !== null && byDefault !== null && name === branchNameOf(clone, byDefault.name));
  return { byDefault, parent, isBase, isLongLived };
}

/** The base branch of the commits `heads` on `branch`. Null means that each commit is its own change. */
export async function chooseBase(
  clone: Clone,
  { byDefault, parent, isBase, isLongLived }: BaseBranches,
  branch: string | null,
  heads: readonly string[],
): Promise<BaseBranch | null> {
  if (!byDefault || isBase(branch)) return null;
  const longLived = [...clone.refs].filter(
    ([name, { target }]) => target === null && isLongLived(branchNameOf(clone, name)),
  );
  const sharing = longLived.length > 0 ? await branchesSharing(clone.git, heads, byDefault.tip) : new Set();
  const others = longLived.filter(([name]) => sharing.has(name)).map(([name, { commit }]) => ({ name, tip: commit }));
  // Remote-tracking branches first, so that on a tie the newer tip supplies the policy.
  return (await closest(clone, heads, [byDefault, ...(parent ? [parent] : []), ...others.reverse()])) ?? byDefault;
}

/** The name to store for the branch that `branch` is stacked on. A parent's commits are not judged, so it is checked. */
export async function parentNamed(clone: Clone, branch: string | null, revision: string): Promise<string> {
  if (clone.variables.WRITESET_MODULES) {
    throw new Failure(
      'usage',
      'A base would take commits out of the boundary that WRITESET_MODULES sets. Ask whoever set it to declare the base.',
    );
  }
  const parent = await explicitBase(clone, revision);
  const remotes = ['origin', clone.config.get(`branch.${branch}.remote`) ?? 'origin'];
  const ownNames = [LOCAL_BRANCHES + branch, ...remotes.map((remote) => `${REMOTE_BRANCHES}${remote}/${branch}`)];
  if (ownNames.includes(parent.name))
    throw new Failure('usage', 'A branch cannot be its own base. Name the branch that it is stacked on.');
  return parent.name;
}
