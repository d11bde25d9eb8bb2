// What a worker changed: the working tree as it was captured before, and some changes to it.
import type { Fields } from '../../declaration/declaration.js';
import { walkSources } from '../../declaration/precedence.js';
import { CommitTree, diffTrees } from '../../git/commit-tree.js';
import { mergeBase } from '../../git/history.js';
import { localBranchName } from '../../git/repository.js';
import { type Change, sameEntry, unlessDirectory } from '../../git/tree.js';
import { captureWorktree } from '../../git/worktree/capture.js';
import { diffIndex } from '../../git/worktree/raw-diff.js';
import { uniqueBy } from '../../model/collections.js';
import type { Checkout } from '../local/clone.js';
import { againstHead } from '../local/revisions.js';
import { localSource } from '../local/source.js';
import { treesOver } from '../local/trees.js';
import type { ChangeSource } from '../source.js';

/** How things stood before a run's first worker. */
export interface Baseline extends Pick<Checkout, 'head' | 'branch' | 'refs'> {
  /** The capture of the working files. */
  tree: string;
  /** How the index differed from those files. */
  staged: readonly Change[];
}

export async function takeBaseline({ git, emptyTree, head, branch, refs }: Checkout): Promise<Baseline> {
  const tree = await captureWorktree(git, emptyTree);
  return { tree, head, branch, refs, staged: (await diffIndex(git, tree)).changes };
}

/** HEAD and the branches that were moved in this worktree, each with where it started. Other worktrees move theirs too. */
async function movedTips(
  { git, head, branch, refs }: Checkout,
  baseline: Baseline,
): Promise<Map<string, string | null>> {
  const moved = [...refs].filter(
    ([name, { commit }]) => localBranchName(name) !== null && commit !== baseline.refs.get(name)?.commit,
  );
  const visited = moved.length > 0 && head !== null ? await git.text(['rev-list', '--walk-reflogs', 'HEAD', '--']) : '';
  const tips = new Map(head !== null && branch === null ? [[head, baseline.head]] : []);
  for (const [name, { commit }] of moved) {
    if (visited.includes(commit) || [branch, baseline.branch].includes(localBranchName(name)))
      tips.set(commit, baseline.refs.get(name)?.commit ?? baseline.head);
  }
  return tips;
}

/** What the commits that a tip has gained change. To drop a commit is to make none. */
async function gainedBy({ git, objects }: Checkout, tip: string, start: string | null): Promise<Change[]> {
  const fork = start === null ? null : await mergeBase(git, start, [tip]);
  const own = new Set((await diffTrees(objects, fork, tip)).map(({ path }) => path));
  return (await diffTrees(objects, start, tip)).filter(({ path }) => own.has(path));
}

/** What the worker's commits hold that is neither the person's, from the baseline, nor among the `written` files. */
export async function onlyCommitted(
  checkout: Checkout,
  baseline: Baseline,
  written: readonly Change[],
): Promise<Change[]> {
  const tips = [...(await movedTips(checkout, baseline))];
  const committed = (await Promise.all(tips.map(([tip, start]) => gainedBy(checkout, tip, start)))).flat();
  const before = await new CommitTree(checkout.objects, baseline.tree).find(committed.map(({ path }) => path));
  const elsewhere = [baseline.staged, written].map((changes) => new Map(changes.map((each) => [each.path, each])));
  const own = committed
    .map(({ path, after }) => ({ path, before: unlessDirectory(before.get(path)), after }))
    .filter(({ path, before, after }) => {
      const known = [before, ...elsewhere.flatMap((changes) => changes.get(path) ?? []).map((each) => each.after)];
      return !known.some((entry) => sameEntry(entry, after));
    });
  return uniqueBy(own, ({ path }) => path);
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
