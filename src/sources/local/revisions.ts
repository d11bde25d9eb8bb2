// Which two trees a local command compares, and which commits lie between them.

import { Failure, hasCode } from '../../failure.js';
import type { ListedCommit } from '../../git/history.js';
import {
  commitThatAdded,
  firstParent,
  isAncestor,
  isShallow,
  mergeBase,
  refNamed,
  resolveCommit,
} from '../../git/history.js';
import type { OwnMerge } from '../../git/own-merge.js';
import { localBranchName } from '../../git/repository.js';
import type { Comparison } from '../../judge/comparison.js';
import { REGISTRY_PATH } from '../../model/paths.js';
import { hasRegistry } from '../../read/commit-project.js';
import { NOT_SET_UP, type TreePair } from '../../read/comparison.js';
import { baseBranchesOf, chooseBase } from './base-branch.js';
import type { BaseBranch } from './branches.js';
import { branchNameOf, explicitBase, NO_BASE, shortRefName } from './branches.js';
import type { Checkout, Clone } from './clone.js';

const NO_MERGE_BASE = 'no-merge-base';

export interface CommitHead {
  kind: 'commit';
  commit: string;
  /** The branch whose declaration and base it takes. */
  branch: string | null;
}

export type Head = { kind: 'worktree' } | { kind: 'index' } | CommitHead;

/** By the id that a revert gives. Undefined where the clone lacks it. */
export type RevertedCommits = ReadonlyMap<string, ListedCommit | undefined>;

export interface Revisions {
  head: Head;
  branch: string | null;
  /** Null where each commit is its own change. */
  baseBranch: BaseBranch | null;
  /** Null for the empty tree. */
  baseCommit: string | null;
  /** Where the change's own commits start from. For a commit, the base may have moved on since. */
  forkPoint: string | null;
  /** The newest of the change's commits. */
  tips: string[];
  /** The messages of the change's commits, if they are known already. */
  messages?: string[];
  /** The commits that those messages revert, if they are known already. */
  reverted?: RevertedCommits;
  /** The base commit's project, if it is known already. */
  baseProject?: TreePair['baseProject'];
  /** For a commit, the tree that results. */
  headTree: string | null;
  unmerged: Comparison['unmerged'];
  /** The base branch's tip, where that is past the base commit. A path that is left as it has it is no change. */
  laterTip: string | null;
  /** Where the base commit is Git's own merge, the paths that Git left to the author. They are no change. */
  conflicted: readonly string[];
}

/** A conflict between a file and a directory covers what is in the directory. */
export const isConflicted = ({ conflicted }: Revisions, path: string): boolean =>
  conflicted.some((each) => `${path}/`.startsWith(`${each}/`));

/** What `--head REV` means. A commit that no branch names takes the current branch, if that branch has it. */
export async function commitHead(clone: Clone, revision: string): Promise<CommitHead> {
  const commit = await resolveCommit(clone.git, revision);
  if (commit === null)
    throw new Failure(
      'usage',
      `"${revision}" is not a commit of this repository. Check the name, or run \`git fetch\`.`,
    );
  const ref = await refNamed(clone.git, revision);
  const named = ref === null ? null : (localBranchName(ref) ?? branchNameOf(clone, ref));
  if (named !== null) return { kind: 'commit', commit, branch: named };
  const isOnCurrent = clone.head !== null && (await isAncestor(clone.git, commit, clone.head));
  return { kind: 'commit', commit, branch: isOnCurrent ? clone.branch : null };
}

async function forkPointOf(clone: Clone, base: BaseBranch, tips: readonly string[]): Promise<string> {
  const found = await mergeBase(clone.git, base.tip, tips);
  if (found !== null) return found;
  const remedy = (await isShallow(clone.git))
    ? 'This clone is shallow: run `git fetch --unshallow`.'
    : 'Name the right base with --base or `git config writeset.base BRANCH`.';
  throw new Failure(
    NO_MERGE_BASE,
    `This branch has no commit in common with ${shortRefName(base.name)}, so its change is unknown. ${remedy}`,
  );
}

/** On the branch that adopts writeset, later commits are judged against the one that added the registry. */
async function adoptionCommit(clone: Clone, base: string, tips: readonly string[]): Promise<string | null> {
  // Only a readable project is cached, and asking the cache saves starting Git.
  if (
    tips.every((head) => head === base) ||
    clone.cache.wasWritten('outline', base) ||
    (await hasRegistry(clone, base))
  )
    return null;
  return commitThatAdded(clone.git, clone.root + REGISTRY_PATH, tips, base);
}

/** A change with no base branch: one commit, or what is not committed yet. */
const byItself = (head: Head, branch: string | null, baseCommit: string | null): Revisions => ({
  head,
  branch,
  baseBranch: null,
  baseCommit,
  forkPoint: baseCommit,
  tips: head.kind === 'commit' ? [head.commit] : [],
  headTree: head.kind === 'commit' ? head.commit : null,
  unmerged: null,
  laterTip: null,
  conflicted: [],
});

/** A merge with no base branch. Its commits are judged by themselves, so it answers only for what it adds to them. */
async function mergeByItself(
  clone: Clone,
  head: Head,
  branch: string | null,
  first: string,
  others: readonly string[],
  known?: OwnMerge,
): Promise<Revisions> {
  const { commit, conflicted } =
    known ?? (await (await import('../../git/own-merge.js')).ownMerge(clone, first, others));
  return { ...byItself(head, branch, commit), conflicted };
}

/** The working tree against HEAD, for commands that need no base branch. */
export const againstHead = ({ head, branch }: Clone): Revisions => byItself({ kind: 'worktree' }, branch, head);

/** A listed commit as a change of its own. Only a merge starts a process, unless Git's own is `known`. */
export async function listedRevisions(
  clone: Clone,
  { commit, parents: [first, ...others], message }: ListedCommit,
  branch: string | null,
  known?: OwnMerge,
): Promise<Revisions> {
  const head: Head = { kind: 'commit', commit, branch };
  // A shallow clone lists its oldest commit as a root.
  const revisions =
    first !== undefined && others.length > 0
      ? await mergeByItself(clone, head, branch, first, others, known)
      : byItself(head, branch, first ?? (await firstParent(clone.git, commit)));
  return { ...revisions, messages: [message] };
}

const branchOf = (clone: Clone, head: Head): string | null => (head.kind === 'commit' ? head.branch : clone.branch);

function tipsOf(clone: Clone, head: Head): string[] {
  if (head.kind === 'commit') return [head.commit];
  return clone.head === null ? [] : [clone.head, ...clone.mergeHeads];
}

/** A whole branch against a base branch. Unless the user named that, the branch may be the one that adopts writeset. */
export async function againstBase(
  clone: Clone,
  head: Head,
  baseBranch: BaseBranch,
  isNamed = false,
): Promise<Revisions> {
  const commit = head.kind === 'commit' ? head.commit : null;
  const tips = tipsOf(clone, head);
  const revisions = { ...byItself(head, branchOf(clone, head), null), baseBranch, tips };
  const forkPoint = await forkPointOf(clone, baseBranch, tips);
  const adoption = isNamed ? null : await adoptionCommit(clone, commit === null ? forkPoint : baseBranch.tip, tips);
  if (adoption !== null) return { ...revisions, baseCommit: adoption, forkPoint: adoption };

  const laterTip = baseBranch.tip === forkPoint ? null : baseBranch.tip;
  const fromFork = { ...revisions, baseCommit: forkPoint, forkPoint, laterTip };
  if (commit === null || laterTip === null) return fromFork;
  const merged = await (await import('../../git/merge.js')).mergeTree(clone.git, laterTip, commit);
  if (merged === null || merged.conflicted) return { ...fromFork, unmerged: merged ? 'conflict' : 'old-git' };
  return { ...revisions, baseCommit: laterTip, forkPoint, headTree: merged.tree };
}

/** `base` is the user's --base. */
export async function chooseRevisions(clone: Clone, head: Head, base?: string): Promise<Revisions> {
  const [branch, tips] = [branchOf(clone, head), tipsOf(clone, head)];
  const named = base === undefined ? null : await explicitBase(clone, base);
  const baseBranch =
    tips.length === 0 ? null : (named ?? (await chooseBase(clone, await baseBranchesOf(clone, branch), branch, tips)));
  if (baseBranch !== null) return againstBase(clone, head, baseBranch, named !== null);
  if (head.kind === 'commit') return byItself(head, branch, await firstParent(clone.git, head.commit));
  return clone.head !== null && clone.mergeHeads.length > 0
    ? mergeByItself(clone, head, branch, clone.head, clone.mergeHeads)
    : byItself(head, branch, clone.head);
}

/** The revisions of a command that gives no verdict. A clone that lacks the base branch must still be able to declare. */
export async function lenientRevisions(clone: Clone, head: Head): Promise<Revisions> {
  try {
    const revisions = await chooseRevisions(clone, head);
    // Git's own merge may have conflict markers in the spec files.
    return revisions.conflicted.length > 0 ? byItself(head, revisions.branch, clone.head) : revisions;
  } catch (error) {
    if (!hasCode(error, NO_BASE, NO_MERGE_BASE)) throw error;
    return chooseRevisions(clone, head, head.kind === 'commit' ? head.commit : 'HEAD');
  }
}

/**
 * Whether a failure only means that writeset is not set up on this branch. Hooks outlive a checkout of an old or
 * orphan branch, so they let it through. With no `commit`, the index is what is being judged.
 */
export async function isOutsideWriteset(error: unknown, checkout: Checkout, commit?: string): Promise<boolean> {
  if (hasCode(error, NOT_SET_UP)) return true;
  if (!hasCode(error, NO_BASE, NO_MERGE_BASE) || (await hasRegistry(checkout, commit ?? checkout.head))) return false;
  return (
    commit !== undefined ||
    (await checkout.git.text(['ls-files', '--', `:(literal)${checkout.root}${REGISTRY_PATH}`])) === ''
  );
}
