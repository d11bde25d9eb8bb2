// Which two trees a local command compares, and which commits lie between them.
import { Failure } from '../../failure.js';
import { CommitTree } from '../../git/commit-tree.js';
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
import { NOT_SET_UP } from '../../read/comparison.js';
import {
  type BaseBranch,
  branchNameOf,
  chooseBase,
  missingBase,
  NO_BASE,
  namedBase,
  shortRefName,
} from './base-branch.js';
import type { Checkout } from './clone.js';

export const NO_MERGE_BASE = 'no-merge-base';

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
  /** For a commit, the tree that results. */
  headTree: string | null;
  unmerged: Comparison['unmerged'];
  /** Concluding a merge on a base branch, which passes: its commits were judged where they were made. */
  mergesIntoBase: boolean;
}

/** What `--head REV` means. A commit that no branch names takes the current branch, if that branch has it. */
export async function commitHead(checkout: Checkout, revision: string): Promise<CommitHead> {
  const commit = await resolveCommit(checkout.git, revision);
  if (commit === null)
    throw new Failure(
      'usage',
      `"${revision}" is not a commit of this repository. Check the name, or run \`git fetch\`.`,
    );
  const ref = await refNamed(checkout.git, revision);
  const named = ref === null ? null : (localBranchName(ref) ?? branchNameOf(checkout, ref));
  if (named !== null) return { kind: 'commit', commit, branch: named };
  const isOnCurrent = checkout.head !== null && (await isAncestor(checkout.git, commit, checkout.head));
  return { kind: 'commit', commit, branch: isOnCurrent ? checkout.branch : null };
}

async function forkPointOf(checkout: Checkout, base: BaseBranch, tips: readonly string[]): Promise<string> {
  const found = await mergeBase(checkout.git, base.tip, tips);
  if (found !== null) return found;
  const remedy = (await isShallow(checkout.git))
    ? 'This clone is shallow: run `git fetch --unshallow`.'
    : 'Name the right base with --base or `git config writeset.base BRANCH`.';
  throw new Failure(
    NO_MERGE_BASE,
    `This branch has no commit in common with ${shortRefName(base.name)}, so its change is unknown. ${remedy}`,
  );
}

export async function hasRegistry({ objects, root }: Checkout, commit: string | null): Promise<boolean> {
  return (await new CommitTree(objects, commit).find([root + REGISTRY_PATH])).size > 0;
}

/** On the branch that adopts writeset, later commits are judged against the one that added the registry. */
async function adoptionCommit(checkout: Checkout, base: string, tips: readonly string[]): Promise<string | null> {
  // Only a readable project is cached, and asking the cache saves starting Git.
  if (
    tips.every((head) => head === base) ||
    checkout.cache.wasWritten('outline', base) ||
    (await hasRegistry(checkout, base))
  )
    return null;
  return commitThatAdded(checkout.git, checkout.root + REGISTRY_PATH, tips, base);
}

/** One commit against its first parent. */
export async function singleCommitSpan({ git }: Checkout, head: CommitHead): Promise<Revisions> {
  const { commit, branch } = head;
  const parent = await firstParent(git, commit);
  return {
    head,
    branch,
    baseBranch: null,
    baseCommit: parent,
    forkPoint: parent,
    tips: [commit],
    headTree: commit,
    unmerged: null,
    mergesIntoBase: false,
  };
}

async function explicitBase(checkout: Checkout, revision: string): Promise<BaseBranch> {
  const base = await namedBase(checkout, revision);
  if (!base) throw missingBase(`The base "${revision}" is not in this clone`);
  return base;
}

/** `base` is the user's --base. */
export async function chooseRevisions(checkout: Checkout, head: Head, base?: string): Promise<Revisions> {
  const commit = head.kind === 'commit' ? head.commit : null;
  const branch = head.kind === 'commit' ? head.branch : checkout.branch;
  const tips = commit !== null ? [commit] : checkout.head === null ? [] : [checkout.head, ...checkout.mergeHeads];
  const given = base === undefined ? null : await explicitBase(checkout, base);
  const baseBranch = tips.length === 0 ? null : (given ?? (await chooseBase(checkout, branch, tips)));
  const revisions = { head, branch, baseBranch, tips, headTree: commit, unmerged: null, mergesIntoBase: false };

  if (baseBranch === null) {
    if (head.kind === 'commit') return singleCommitSpan(checkout, head);
    return {
      ...revisions,
      baseCommit: checkout.head,
      forkPoint: checkout.head,
      tips: [],
      mergesIntoBase: checkout.mergeHeads.length > 0,
    };
  }
  const forkPoint = await forkPointOf(checkout, baseBranch, tips);
  const baseCommit = commit === null ? forkPoint : baseBranch.tip;
  const adoption = given ? null : await adoptionCommit(checkout, baseCommit, tips);
  if (adoption !== null) return { ...revisions, baseCommit: adoption, forkPoint: adoption };
  if (commit === null || baseCommit === forkPoint) return { ...revisions, baseCommit, forkPoint };
  const merged = await mergeTree(checkout.git, baseCommit, commit);
  return typeof merged === 'string'
    ? { ...revisions, baseCommit: forkPoint, forkPoint, unmerged: merged }
    : { ...revisions, baseCommit, forkPoint, headTree: merged.tree };
}

/**
 * Whether a failure only means that writeset is not set up on this branch. Hooks outlive a checkout of an old or
 * orphan branch, so they let it through. With no `commit`, the index is what is being judged.
 */
export async function isOutsideWriteset(error: unknown, checkout: Checkout, commit?: string): Promise<boolean> {
  if (!(error instanceof Failure)) return false;
  if (error.code === NOT_SET_UP) return true;
  if (![NO_BASE, NO_MERGE_BASE].includes(error.code) || (await hasRegistry(checkout, commit ?? checkout.head)))
    return false;
  return (
    commit !== undefined ||
    (await checkout.git.text(['ls-files', '--', `:(literal)${checkout.root}${REGISTRY_PATH}`])) === ''
  );
}
