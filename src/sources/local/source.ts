// A change in the user's own repository: a commit, the index or the working tree.
import type { Fields } from '../../declaration/declaration.js';
import { Failure } from '../../failure.js';
import { CommitTree, diffTrees } from '../../git/commit-tree.js';
import { type Change, followedBy } from '../../git/tree.js';
import { diffWorktree } from '../../git/worktree/changes.js';
import { hashWorkingFiles, readWorkingFile } from '../../git/worktree/files.js';
import { diffIndex, type RawDiff } from '../../git/worktree/raw-diff.js';
import { agentSignIn } from '../../model/agent-signs.js';
import { TASK_BINDING_PATH } from '../../model/paths.js';
import { listed } from '../../model/words.js';
import type { CatchUp } from '../../read/catch-up.js';
import { projectAt } from '../../read/commit-project.js';
import type { ChangeSource } from '../source.js';
import type { Checkout, Clone } from './clone.js';
import { isCheckout } from './clone.js';
import type { LocalOrigin } from './declaration.js';
import { localDeclaration } from './declaration.js';
import type { Invocation } from './fix-context.js';
import type { Revisions } from './revisions.js';
import { treesOver, type Unstored } from './trees.js';

export interface LocalOptions {
  /** The declaration that the caller gives outright. */
  flags?: Fields;
  order?: readonly LocalOrigin[];
  invocation?: Invocation;
  /** How the index differs from HEAD, if Git has been asked already. */
  staged?: Promise<RawDiff>;
}

/** Every change of the working tree, untracked files included. */
export const workingChanges = ({ git, objects, emptyTree, root }: Clone, base: string | null): Promise<Change[]> =>
  diffWorktree(git, base ?? emptyTree, new CommitTree(objects, base), root + TASK_BINDING_PATH);

async function indexChanges(clone: Clone, baseCommit: string | null, staged: LocalOptions['staged']): Promise<RawDiff> {
  const { git, objects, head, emptyTree } = clone;
  if (!staged || head === null) return diffIndex(git, baseCommit ?? emptyTree);
  const [committed, { changes, unmerged }] = await Promise.all([diffTrees(objects, baseCommit, head), staged]);
  return { changes: followedBy(committed, changes), unmerged };
}

async function changesOf(
  clone: Clone,
  { head, baseCommit, headTree }: Revisions,
  { staged }: LocalOptions,
): Promise<Change[]> {
  if (headTree !== null) return diffTrees(clone.objects, baseCommit, headTree);
  if (head.kind === 'worktree') return workingChanges(clone, baseCommit);
  const { changes, unmerged } = await indexChanges(clone, baseCommit, staged);
  if (unmerged.length > 0)
    throw new Failure(
      'unmerged',
      `The index has unresolved conflicts, in ${listed(unmerged, 4)}. Resolve them and \`git add\` the files.`,
    );
  return changes;
}

export const workingFiles = ({ git, top }: Checkout): Unstored => ({
  read: (path, mostBytes) => readWorkingFile(top, path, mostBytes),
  hash: (files) => hashWorkingFiles(git, files),
});

function catchUpOf({ objects }: Clone, revisions: Revisions): CatchUp | null {
  const { head, headTree, baseBranch, baseCommit, forkPoint, unmerged } = revisions;
  if (head.kind !== 'commit' || !baseBranch || forkPoint === null || headTree === null) return null;
  if (unmerged !== null) return { objects, seen: forkPoint, latest: baseBranch.tip };
  return baseCommit === forkPoint ? null : { objects, seen: head.commit, latest: headTree };
}

export function localSource(clone: Clone, revisions: Revisions, options: LocalOptions = {}): ChangeSource {
  const { flags, order, invocation = { cwd: clone.git.cwd } } = options;
  const { baseBranch, baseCommit } = revisions;
  const unstored = isCheckout(clone) ? workingFiles(clone) : undefined;
  return {
    trees: () => treesOver(clone, revisions, changesOf(clone, revisions, options), unstored),
    declaration: (comparison) => localDeclaration(clone, revisions, flags, order, comparison),
    agentSign: agentSignIn(clone.variables),
    catchUp: catchUpOf(clone, revisions),
    // A push is judged against the base branch's tip, and one declaration must serve both it and a commit.
    async laterModules() {
      if (!baseBranch || baseBranch.tip === baseCommit) return [];
      return (await projectAt(clone, baseBranch.tip).project()).project.modules.keys();
    },
    fixContext: async (verdict) =>
      (await import('./fix-context.js')).fixContextFor(clone, revisions, verdict, invocation),
  };
}
