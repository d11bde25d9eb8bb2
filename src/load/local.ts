// Loads a change from the user's own repository.
import { Failure } from '../failure.js';
import { CommitTree } from '../git/commit-tree.js';
import { type Difference, diffIndex, diffTrees } from '../git/raw-diff.js';
import { diffWorktree, readWorkingFile } from '../git/worktree.js';
import { listed } from '../judge/words.js';
import { WORKSPACE_PATH } from '../model/paths.js';
import { findCacheTwin } from './cache-twin.js';
import type { Checkout } from './checkout.js';
import { type ComparisonRequest, compare, type Loaded, notSetUp } from './compare.js';
import type { Span } from './span.js';

async function differencesOf(
  { git, objects, emptyTree, root }: Checkout,
  { target, baseCommit, headTree }: Pick<Span, 'target' | 'baseCommit' | 'headTree'>,
): Promise<Difference[]> {
  const base = baseCommit ?? emptyTree;
  if (headTree !== null) return diffTrees(git, base, headTree);
  if (target.kind === 'worktree')
    return diffWorktree(git, base, new CommitTree(objects, baseCommit), root + WORKSPACE_PATH);
  const { differences, unmerged } = await diffIndex(git, base);
  if (unmerged.length > 0)
    throw new Failure(
      'unmerged',
      `The index has unresolved conflicts, in ${listed(unmerged, 4)}. Resolve them and \`git add\` the files.`,
    );
  return differences;
}

/** Compares a base commit of this checkout with the paths that differ from it. Unstored content is read from disk. */
export async function compareLocal(
  checkout: Checkout,
  request: Pick<ComparisonRequest, 'baseCommit' | 'differences'> & Partial<ComparisonRequest>,
): Promise<Loaded> {
  const { objects, cache, root, top } = checkout;
  // Should Git fail meanwhile, `compare` reports that.
  request.differences.catch(() => undefined);
  await findCacheTwin(checkout, request.baseCommit, 'outline');
  return compare({
    objects,
    cache,
    root,
    headCommit: null,
    readUnstored: (path, mostBytes) => readWorkingFile(top, path, mostBytes),
    ...request,
  });
}

export function loadSpan(checkout: Checkout, span: Span, depth?: ComparisonRequest['depth']): Promise<Loaded> {
  const { target, baseCommit, unmerged } = span;
  const headCommit = target.kind === 'commit' ? target.commit : null;
  return compareLocal(checkout, {
    baseCommit,
    headCommit,
    unmerged,
    depth,
    differences: differencesOf(checkout, span),
  });
}

/** The working tree by itself, for commands that need no base branch. Its situation may still be `unreadable`. */
export async function loadWorkingTree(checkout: Checkout, depth: ComparisonRequest['depth']): Promise<Loaded> {
  const baseCommit = checkout.head;
  const differences = differencesOf(checkout, { target: { kind: 'worktree' }, baseCommit, headTree: null });
  const loaded = await compareLocal(checkout, { baseCommit, depth, differences });
  if (loaded.comparison.situation.kind === 'removal') throw notSetUp(checkout.root);
  return loaded;
}
