// Whether the faults of a change came with another branch's commits, as in a hotfix or a stack.

import { unlessFailing } from '../../failure.js';
import type { BranchLog } from '../../git/borrowed-commits.js';
import { newestLanded, partings, readBranchLog } from '../../git/borrowed-commits.js';
import { diffTrees } from '../../git/commit-tree.js';
import { branchesSharing, commitGraph, mergeBase } from '../../git/history.js';
import { LOCAL_BRANCHES, REMOTE_BRANCHES } from '../../git/repository.js';
import type { Change } from '../../git/tree.js';
import { compareText } from '../../model/collections.js';
import type { Inheritance } from '../../report/fixes/context.js';
import { branchNameOf, shortRefName } from './branches.js';
import type { Checkout } from './clone.js';
import type { Revisions } from './revisions.js';
import { isSameResult } from './withdrawal.js';

const NO_LOG: BranchLog = { createdFrom: null, made: new Set() };

interface Parent {
  ref: string;
  commit: string;
}

/** The remote branch that has the most of `own`. Of several, the one that the user is likeliest to have started from. */
async function remoteParent(
  checkout: Checkout,
  { branch, tips }: Revisions,
  own: readonly string[],
  baseTip: string,
): Promise<Parent | null> {
  const { git, refs, config } = checkout;
  const others = [...refs].filter(
    ([ref, { target }]) => target === null && ref.startsWith(REMOTE_BRANCHES) && branchNameOf(checkout, ref) !== branch,
  );
  if (others.every(([, { commit }]) => commit === baseTip)) return null;
  const sharing = await branchesSharing(git, tips, baseTip);
  const candidates = others.filter(([ref]) => sharing.has(ref));
  if (candidates.length === 0) return null;
  const theirTips = candidates.map(([, { commit }]) => commit);
  const [graph, { createdFrom, made }] = await Promise.all([
    commitGraph(git, theirTips, [baseTip]),
    refs.has(LOCAL_BRANCHES + branch) ? readBranchLog(git, LOCAL_BRANCHES + branch) : NO_LOG,
  ]);
  const parted = partings(graph, own);
  const started = [config.get(`branch.${branch}.merge`), createdFrom].flatMap((name) =>
    name ? shortRefName(name) : [],
  );
  const ranked = candidates.flatMap(([ref, { commit: tip }]) => {
    const [parting, name] = [parted.get(tip), branchNameOf(checkout, ref) ?? ''];
    // A branch that has commits made on this one is its copy or its child.
    if (!parting || made.has(parting.commit)) return [];
    const isNamed = started.includes(name) || started.includes(shortRefName(ref));
    const likelihood = isNamed ? 2 : Number(refs.has(LOCAL_BRANCHES + name));
    return { ref, ...parting, rank: own.indexOf(parting.commit), likelihood };
  });
  ranked.sort(
    (a, b) => b.rank - a.rank || b.likelihood - a.likelihood || a.distance - b.distance || compareText(a.ref, b.ref),
  );
  return ranked[0] ?? null;
}

/** `faulty` are the paths with a finding that the branch's commits change, and `judged` is the change by path. */
export async function findInheritance(
  checkout: Checkout,
  revisions: Revisions,
  faulty: readonly string[],
  judged: ReadonlyMap<string, Change>,
): Promise<Inheritance | null> {
  const { git, objects } = checkout;
  const { baseBranch, forkPoint, tips } = revisions;
  if (faulty.length === 0 || baseBranch === null || forkPoint === null) return null;
  const baseTip = baseBranch.tip;
  const own = (await commitGraph(git, tips, [baseTip, forkPoint])).map(([commit = '']) => commit);
  const [parent, landed] = await Promise.all([
    remoteParent(checkout, revisions, own, baseTip),
    // A partial clone may lack the files of old commits.
    baseTip === forkPoint ? null : unlessFailing(newestLanded(git, own, { forkPoint, baseTip }, faulty)),
  ]);
  const hasLanded = landed !== null && own.indexOf(landed) >= own.indexOf(parent?.commit ?? '');
  const commit = hasLanded ? landed : parent?.commit;
  if (commit === undefined) return null;

  const [start, short] = await Promise.all([
    mergeBase(git, forkPoint, [commit]),
    git.text(['rev-parse', '--short', commit]),
  ]);
  const theirs = await diffTrees(objects, start, commit);
  return {
    branch: parent?.commit === commit ? shortRefName(parent.ref) : null,
    commit: short,
    base: shortRefName(baseBranch.name),
    hasLanded,
    isBehind: start !== forkPoint,
    paths: new Set(theirs.map(({ path }) => path)),
    editedSince: new Set(theirs.filter((each) => !isSameResult(each, judged.get(each.path))).map(({ path }) => path)),
  };
}
