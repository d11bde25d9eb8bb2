// What a worker changed: the working tree as it was captured before, and some changes to it.
import type { Fields } from '../../declaration/declaration.js';
import { walkSources } from '../../declaration/precedence.js';
import { CommitTree, diffTrees } from '../../git/commit-tree.js';
import { type Change, sameEntry, unlessDirectory } from '../../git/tree.js';
import { captureWorktree } from '../../git/worktree/capture.js';
import { diffIndex } from '../../git/worktree/raw-diff.js';
import type { Checkout } from '../local/clone.js';
import { againstHead } from '../local/revisions.js';
import { localSource } from '../local/source.js';
import { treesOver } from '../local/trees.js';
import type { ChangeSource } from '../source.js';

/** How things stood before a run's first worker. */
export interface Baseline {
  /** The capture of the working files. */
  tree: string;
  head: string | null;
  /** How the index differed from those files. */
  staged: readonly Change[];
}

export async function takeBaseline({ git, emptyTree, head }: Checkout): Promise<Baseline> {
  const tree = await captureWorktree(git, emptyTree);
  return { tree, head, staged: (await diffIndex(git, tree)).changes };
}

/** What the worker's commits hold that is neither the person's, from the baseline, nor among the `written` files. */
export async function onlyCommitted(
  { objects, head }: Checkout,
  baseline: Baseline,
  written: readonly Change[],
): Promise<Change[]> {
  if (head === null || head === baseline.head) return [];
  const committed = await diffTrees(objects, baseline.head, head);
  const before = await new CommitTree(objects, baseline.tree).find(committed.map(({ path }) => path));
  const elsewhere = [baseline.staged, written].map((changes) => new Map(changes.map((each) => [each.path, each])));
  return committed
    .map(({ path, after }) => ({ path, before: unlessDirectory(before.get(path)), after }))
    .filter(({ path, before, after }) => {
      const known = [before, ...elsewhere.flatMap((changes) => changes.get(path) ?? []).map((each) => each.after)];
      return !known.some((entry) => sameEntry(entry, after));
    });
}

/** The declaration is the run's own, so nothing that the worker does to the branch's counts. */
export function workSource(
  checkout: Checkout,
  { tree }: Baseline,
  fields: Fields,
  changes: readonly Change[],
): ChangeSource {
  const revisions = { ...againstHead(checkout), baseCommit: tree, forkPoint: tree };
  return {
    ...localSource(checkout, revisions),
    trees: () => treesOver(checkout, revisions, Promise.resolve(changes)),
    declaration: async () => walkSources([{ name: 'flags', fields }]),
  };
}
