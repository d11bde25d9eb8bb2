// A change in the user's own repository: a commit, the index or the working tree.
import type { Fields } from '../../declaration/declaration.js';
import { Failure } from '../../failure.js';
import { CommitTree, diffTrees } from '../../git/commit-tree.js';
import type { ReadUnstored } from '../../git/overlay-tree.js';
import { OverlayTree } from '../../git/overlay-tree.js';
import type { Change } from '../../git/tree.js';
import { diffWorktree } from '../../git/worktree/changes.js';
import { readWorkingFile } from '../../git/worktree/files.js';
import { diffIndex } from '../../git/worktree/raw-diff.js';
import { lazy } from '../../model/collections.js';
import { TASK_BINDING_PATH } from '../../model/paths.js';
import { listed } from '../../model/words.js';
import { NO_CACHE } from '../../read/cache.js';
import { projectAt, shareCachedSpecs } from '../../read/commit-project.js';
import type { TreePair } from '../../read/comparison.js';
import type { ChangeSource } from '../source.js';
import type { Clone } from './clone.js';
import { isCheckout } from './clone.js';
import type { LocalOrigin } from './declaration.js';
import { localDeclaration } from './declaration.js';
import type { Invocation } from './fix-context.js';
import type { Revisions } from './revisions.js';

export interface LocalOptions {
  /** The declaration that the caller gives outright. */
  flags?: Fields;
  order?: readonly LocalOrigin[];
  invocation?: Invocation;
}

/** Every change of the working tree, untracked files included. */
export const workingChanges = ({ git, objects, emptyTree, root }: Clone, base: string | null): Promise<Change[]> =>
  diffWorktree(git, base ?? emptyTree, new CommitTree(objects, base), root + TASK_BINDING_PATH);

async function changesOf(clone: Clone, { head, baseCommit, headTree }: Revisions): Promise<Change[]> {
  if (headTree !== null) return diffTrees(clone.objects, baseCommit, headTree);
  if (head.kind === 'worktree') return workingChanges(clone, baseCommit);
  const { changes, unmerged } = await diffIndex(clone.git, baseCommit ?? clone.emptyTree);
  if (unmerged.length > 0)
    throw new Failure(
      'unmerged',
      `The index has unresolved conflicts, in ${listed(unmerged, 4)}. Resolve them and \`git add\` the files.`,
    );
  return changes;
}

/** The base commit, and a head of `changes` laid over it. */
export async function treesOver(
  clone: Clone,
  { head, baseCommit, unmerged }: Revisions,
  changes: Promise<readonly Change[]>,
  readUnstored?: ReadUnstored,
): Promise<TreePair> {
  const { objects, root, cache } = clone;
  const base = new CommitTree(objects, baseCommit);
  const overlay = changes.then((found) => new OverlayTree(objects, base, found, readUnstored));
  // Should Git fail meanwhile, the reader reports that.
  overlay.catch(() => undefined);
  await shareCachedSpecs(clone, baseCommit, 'outline');
  return {
    root,
    baseCommit,
    headCommit: head.kind === 'commit' ? head.commit : null,
    base,
    head: overlay,
    cache,
    unmerged,
  };
}

function exemptTrees({ objects, root }: Clone, { baseCommit }: Revisions): TreePair {
  const base = new CommitTree(objects, null);
  const head = Promise.resolve(new OverlayTree(objects, base, []));
  return { root, baseCommit, headCommit: null, base, head, cache: NO_CACHE, isExempt: true };
}

export function localSource(clone: Clone, revisions: Revisions, options: LocalOptions = {}): ChangeSource {
  const { flags, order, invocation = { cwd: clone.git.cwd } } = options;
  const { baseBranch, baseCommit, mergesIntoBase } = revisions;
  const readUnstored: ReadUnstored | undefined = isCheckout(clone)
    ? (path, mostBytes) => readWorkingFile(clone.top, path, mostBytes)
    : undefined;
  return {
    trees: async () =>
      mergesIntoBase
        ? exemptTrees(clone, revisions)
        : treesOver(clone, revisions, changesOf(clone, revisions), readUnstored),
    declaration: lazy(async () => (mergesIntoBase ? null : localDeclaration(clone, revisions, flags, order))),
    // A push is judged against the base branch's tip, and one declaration must serve both it and a commit.
    async laterModules() {
      if (!baseBranch || baseBranch.tip === baseCommit) return [];
      return (await projectAt(clone, baseBranch.tip).project()).project.modules.keys();
    },
    fixContext: async (verdict) =>
      (await import('./fix-context.js')).fixContextFor(clone, revisions, verdict, invocation),
  };
}

/** For questions about a branch, which have an answer even while a merge is exempt from judging. */
export const branchSource = (clone: Clone, revisions: Revisions, options?: LocalOptions): ChangeSource =>
  localSource(clone, { ...revisions, mergesIntoBase: false }, options);
