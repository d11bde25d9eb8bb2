// What the base branch did to the promises since a branch left it.

import { hasCode } from '../failure.js';
import { CommitTree, diffTrees } from '../git/commit-tree.js';
import type { ObjectReader } from '../git/objects.js';
import { OverlayTree } from '../git/overlay-tree.js';
import { changesWithin } from '../git/tree.js';
import { type Comparison, type Snapshot, specsOf } from '../judge/comparison.js';
import type { BaseProgress } from '../judge/facts.js';
import { needsSpecs } from '../judge/needs.js';
import { specDifference } from '../judge/spec-change.js';
import { readComparison, type TreePair } from './comparison.js';

/**
 * Two stored trees that differ by what the base branch has and the branch lacks: the branch's commit and its merge, or
 * with no merge, the merge base and the base branch. The first pair needs no history.
 */
export interface CatchUp {
  objects: ObjectReader;
  seen: string;
  latest: string;
}

/** Read as a head of the same base, so that only the files that differ are parsed. Null if it cannot be read. */
async function snapshotAt(pair: TreePair, objects: ObjectReader, treeish: string): Promise<Snapshot | null> {
  const changes = await diffTrees(objects, pair.baseCommit, treeish);
  const head = new OverlayTree(objects, new CommitTree(objects, pair.baseCommit), changes);
  const read = await readComparison({ ...pair, head: Promise.resolve(head) }, 'specs').catch((error: unknown) => {
    if (hasCode(error, 'limit')) return null;
    throw error;
  });
  return read?.situation.kind === 'change' ? read.head : null;
}

/** Null if the specs are as the branch knew them, which is found out without reading any. */
export async function readBaseProgress(
  pair: TreePair,
  comparison: Comparison,
  { objects, seen, latest }: CatchUp,
): Promise<BaseProgress | null> {
  const changes = changesWithin(await diffTrees(objects, seen, latest), pair.root);
  if (!needsSpecs(changes, comparison.head.project)) return null;
  const [base, head] = [await snapshotAt(pair, objects, seen), await snapshotAt(pair, objects, latest)];
  if (!base || !head) return null;
  const { promises } = specDifference({ ...comparison, changes, base, head });
  return { promises, seen: specsOf(base), latest: specsOf(head) };
}
