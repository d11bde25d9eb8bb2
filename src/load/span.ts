// Which two trees a local command compares, and which commits lie between them.
import { Failure } from '../failure.js';
import { CommitTree } from '../git/commit-tree.js';
import {
  commitThatAdded,
  firstParent,
  isAncestor,
  isShallow,
  mergeBase,
  mergeTree,
  refNamed,
  resolveCommit,
} from '../git/history.js';
import { localBranchName } from '../git/repository.js';
import type { Comparison } from '../judge/comparison.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { type BaseBranch, branchNameOf, chooseBase, missingBase, namedBase, shortRefName } from './base-branch.js';
import type { Checkout } from './checkout.js';

export const NO_MERGE_BASE = 'no-merge-base';

export interface CommitTarget {
  kind: 'commit';
  commit: string;
  /** The branch whose declaration and base it takes. */
  branch: string | null;
}

export type Target = { kind: 'worktree' } | { kind: 'index' } | CommitTarget;

export interface Span {
  target: Target;
  branch: string | null;
  /** Null where each commit is its own change. */
  baseBranch: BaseBranch | null;
  /** Null for the empty tree. */
  baseCommit: string | null;
  /** Where the change's own commits start from. For a commit, the base may have moved on since. */
  forkPoint: string | null;
  /** The newest of the change's commits. */
  heads: string[];
  /** For a commit, the tree that results. */
  headTree: string | null;
  unmerged: Comparison['unmerged'];
  /** Concluding a merge on a base branch, which passes: its commits were judged where they were made. */
  mergesIntoBase: boolean;
}

/** What `--head REV` means. A commit that no branch names takes the current branch, if that branch has it. */
export async function commitTarget(checkout: Checkout, revision: string): Promise<CommitTarget> {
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

async function forkPointOf(checkout: Checkout, base: BaseBranch, heads: readonly string[]): Promise<string> {
  const found = await mergeBase(checkout.git, base.tip, heads);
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
async function adoptionCommit(checkout: Checkout, base: string, heads: readonly string[]): Promise<string | null> {
  // Only a readable project is cached, and asking the cache saves starting Git.
  if (
    heads.every((head) => head === base) ||
    checkout.cache.wasWritten('outline', base) ||
    (await hasRegistry(checkout, base))
  )
    return null;
  return commitThatAdded(checkout.git, checkout.root + REGISTRY_PATH, heads, base);
}

/** One commit against its first parent. */
export async function singleCommitSpan({ git }: Checkout, target: CommitTarget): Promise<Span> {
  const { commit, branch } = target;
  const parent = await firstParent(git, commit);
  return {
    target,
    branch,
    baseBranch: null,
    baseCommit: parent,
    forkPoint: parent,
    heads: [commit],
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
export async function chooseSpan(checkout: Checkout, target: Target, base?: string): Promise<Span> {
  const commit = target.kind === 'commit' ? target.commit : null;
  const branch = target.kind === 'commit' ? target.branch : checkout.branch;
  const heads = commit !== null ? [commit] : checkout.head === null ? [] : [checkout.head, ...checkout.mergeHeads];
  const given = base === undefined ? null : await explicitBase(checkout, base);
  const baseBranch = heads.length === 0 ? null : (given ?? (await chooseBase(checkout, branch, heads)));
  const span = { target, branch, baseBranch, heads, headTree: commit, unmerged: null, mergesIntoBase: false };

  if (baseBranch === null) {
    if (target.kind === 'commit') return singleCommitSpan(checkout, target);
    return {
      ...span,
      baseCommit: checkout.head,
      forkPoint: checkout.head,
      heads: [],
      mergesIntoBase: checkout.mergeHeads.length > 0,
    };
  }
  const forkPoint = await forkPointOf(checkout, baseBranch, heads);
  const baseCommit = commit === null ? forkPoint : baseBranch.tip;
  const adoption = given ? null : await adoptionCommit(checkout, baseCommit, heads);
  if (adoption !== null) return { ...span, baseCommit: adoption, forkPoint: adoption };
  if (commit === null || baseCommit === forkPoint) return { ...span, baseCommit, forkPoint };
  const merged = await mergeTree(checkout.git, baseCommit, commit);
  return typeof merged === 'string'
    ? { ...span, baseCommit: forkPoint, forkPoint, unmerged: merged }
    : { ...span, baseCommit, forkPoint, headTree: merged.tree };
}
