// Which branch a local change will land on.

import { branchDeclaration } from '../../declaration/branch.js';
import { Failure } from '../../failure.js';
import { branchesSharing, countCommits } from '../../git/history.js';
import { LOCAL_BRANCHES, REMOTE_BRANCHES } from '../../git/repository.js';
import { matchesAny } from '../../model/policy.js';
import { projectAt, shareCachedSpecs } from '../../read/commit-project.js';
import type { BaseBranch } from './branches.js';
import { branchNameOf, explicitBase, missingBase, namedBase, USUAL_BASES, usualBase } from './branches.js';
import type { Clone } from './clone.js';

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
  const base = usualBase(clone) ?? parent;
  if (!base && [...clone.refs.keys()].some((name) => name.startsWith(REMOTE_BRANCHES))) {
    throw missingBase('This clone lacks the base branch: it has no origin/HEAD, main or master');
  }
  return base;
}

async function closest(
  clone: Clone,
  heads: readonly string[],
  candidates: readonly BaseBranch[],
): Promise<BaseBranch | undefined> {
  const distinct = [...new Map(candidates.toReversed().map((base) => [base.tip, base])).values()].reverse();
  if (distinct.length < 2) return distinct[0];
  const counts = await Promise.all(distinct.map(({ tip }) => countCommits(clone.git, heads, tip)));
  return distinct[counts.indexOf(Math.min(...counts))];
}

/** The base branch of the commits `heads` on `branch`. Null means that each commit is its own change. */
export async function chooseBase(
  clone: Clone,
  branch: string | null,
  heads: readonly string[],
): Promise<BaseBranch | null> {
  const declared = branchDeclaration(clone.config, branch).base;
  // A declared parent that has merged and been deleted is simply no candidate.
  const parent = declared === null ? null : await namedBase(clone, declared);
  const base = await defaultBase(clone, parent);
  if (!base || (branch !== null && branch === branchNameOf(clone, base.name))) return null;
  await shareCachedSpecs(clone, base.tip, 'bases');
  const globs = await projectAt(clone, base.tip).bases();
  if (branch !== null && matchesAny(globs, branch)) return null;

  const longLived = [...clone.refs].filter(
    ([name, { target }]) => target === null && matchesAny(globs, branchNameOf(clone, name) ?? ''),
  );
  const sharing = longLived.length > 0 ? await branchesSharing(clone.git, heads, base.tip) : new Set();
  const others = longLived.filter(([name]) => sharing.has(name)).map(([name, { commit }]) => ({ name, tip: commit }));
  // Remote-tracking branches first, so that on a tie the newer tip supplies the policy.
  return (await closest(clone, heads, [base, ...(parent ? [parent] : []), ...others.reverse()])) ?? base;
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
