// Which two trees a local command compares, and which commits lie between them.

import { Failure, hasCode } from '../../failure.js';
import type { ListedCommit } from '../../git/history.js';
import {
  commitThatAdded,
  firstParent,
  isAncestor,
  isShallow,
  mergeBase,
  mergeTree,
  refNamed,
  resolveCommit,
} from '../../git/history.js';
import { localBranchName } from '../../git/repository.js';
import type { Comparison } from '../../judge/comparison.js';
import { REGISTRY_PATH } from '../../model/paths.js';
import { hasRegistry } from '../../read/commit-project.js';
import { NOT_SET_UP } from '../../read/comparison.js';
import { chooseBase } from './base-branch.js';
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
  /** For a commit, the tree that results. */
  headTree: string | null;
  unmerged: Comparison['unmerged'];
  /** Concluding a merge on a base branch, which passes: its commits were judged where they were made. */
  mergesIntoBase: boolean;
}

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
  mergesIntoBase: false,
});

/** The working tree against HEAD, for commands that need no base branch. */
export const againstHead = ({ head, branch }: Clone): Revisions => byItself({ kind: 'worktree' }, branch, head);

/** A listed commit as a change of its own. Judging one starts no process, so a long history is cheap. */
export async function listedRevisions(
  { git }: Clone,
  { commit, parent, message }: ListedCommit,
  branch: string | null,
): Promise<Revisions> {
  // A shallow clone lists its oldest commit as a root.
  const revisions = byItself({ kind: 'commit', commit, branch }, branch, parent ?? (await firstParent(git, commit)));
  return { ...revisions, messages: [message] };
}

/** `base` is the user's --base. */
export async function chooseRevisions(clone: Clone, head: Head, base?: string): Promise<Revisions> {
  const commit = head.kind === 'commit' ? head.commit : null;
  const branch = head.kind === 'commit' ? head.branch : clone.branch;
  const tips = commit !== null ? [commit] : clone.head === null ? [] : [clone.head, ...clone.mergeHeads];
  const given = base === undefined ? null : await explicitBase(clone, base);
  const baseBranch = tips.length === 0 ? null : (given ?? (await chooseBase(clone, branch, tips)));
  if (baseBranch === null) {
    if (commit !== null) return byItself(head, branch, await firstParent(clone.git, commit));
    return { ...byItself(head, branch, clone.head), mergesIntoBase: clone.mergeHeads.length > 0 };
  }
  const revisions = { ...byItself(head, branch, null), baseBranch, tips };
  const forkPoint = await forkPointOf(clone, baseBranch, tips);
  const baseCommit = commit === null ? forkPoint : baseBranch.tip;
  const adoption = given ? null : await adoptionCommit(clone, baseCommit, tips);
  if (adoption !== null) return { ...revisions, baseCommit: adoption, forkPoint: adoption };
  if (commit === null || baseCommit === forkPoint) return { ...revisions, baseCommit, forkPoint };
  const merged = await mergeTree(clone.git, baseCommit, commit);
  return typeof merged === 'string'
    ? { ...revisions, baseCommit: forkPoint, forkPoint, unmerged: merged }
    : { ...revisions, baseCommit, forkPoint, headTree: merged.tree };
}

/** The revisions of a command that gives no verdict. A clone that lacks the base branch must still be able to declare. */
export async function lenientRevisions(clone: Clone, head: Head): Promise<Revisions> {
  try {
    return await chooseRevisions(clone, head);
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
