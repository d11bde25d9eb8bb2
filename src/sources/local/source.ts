// Loads a change from the user's own repository.

import type { Fields, RawDeclaration } from '../../declaration/declaration.js';
import { resolveDeclaration } from '../../declaration/resolve.js';
import { Failure } from '../../failure.js';
import { CommitTree } from '../../git/commit-tree.js';
import { subtree } from '../../git/tree.js';
import { diffWorktree, readWorkingFile } from '../../git/worktree/changes.js';
import { type Change, diffIndex, diffTrees } from '../../git/worktree/raw-diff.js';
import { knownModules } from '../../judge/comparison.js';
import type { Verdict } from '../../judge/judge.js';
import { outlineOf } from '../../model/outline.js';
import { TASK_BINDING_PATH } from '../../model/paths.js';
import { Project } from '../../model/project.js';
import { NO_SPEC_FILES } from '../../model/spec-files.js';
import { listed } from '../../model/words.js';
import { CommitProject, findCacheTwin } from '../../read/commit-project.js';
import type { Loaded } from '../../read/comparison.js';
import { type ComparisonRequest, compare, notSetUp } from '../../read/comparison.js';
import { NO_LISTING } from '../../read/listing.js';
import type { Checkout } from './clone.js';
import { type LocalSource, localDeclaration } from './declaration.js';
import type { Revisions } from './revisions.js';

async function differencesOf(
  { git, objects, emptyTree, root }: Checkout,
  { head, baseCommit, headTree }: Pick<Revisions, 'head' | 'baseCommit' | 'headTree'>,
): Promise<Change[]> {
  const base = baseCommit ?? emptyTree;
  if (headTree !== null) return diffTrees(git, base, headTree);
  if (head.kind === 'worktree')
    return diffWorktree(git, base, new CommitTree(objects, baseCommit), root + TASK_BINDING_PATH);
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

export function loadSpan(
  checkout: Checkout,
  revisions: Revisions,
  depth?: ComparisonRequest['depth'],
): Promise<Loaded> {
  const { head, baseCommit, unmerged } = revisions;
  const headCommit = head.kind === 'commit' ? head.commit : null;
  return compareLocal(checkout, {
    baseCommit,
    headCommit,
    unmerged,
    depth,
    differences: differencesOf(checkout, revisions),
  });
}

/** The working tree by itself, for commands that need no base branch. Its situation may still be `unreadable`. */
export async function loadWorkingTree(checkout: Checkout, depth: ComparisonRequest['depth']): Promise<Loaded> {
  const baseCommit = checkout.head;
  const differences = differencesOf(checkout, { head: { kind: 'worktree' }, baseCommit, headTree: null });
  const loaded = await compareLocal(checkout, { baseCommit, depth, differences });
  if (loaded.comparison.situation.kind === 'removal') throw notSetUp(checkout.root);
  return loaded;
}

export interface Judged {
  revisions: Revisions;
  loaded: Loaded;
  verdict: Verdict;
}

/** A comparison with no changes and no project, which passes whatever state the trees are in. */
function nothingToJudge({ objects, root }: Checkout, { baseCommit }: Revisions): Loaded {
  const tree = new CommitTree(objects, null);
  const empty = { project: new Project(outlineOf(NO_SPEC_FILES)), specs: null, listing: NO_LISTING };
  const trees = { base: tree, head: tree };
  return {
    comparison: {
      root,
      baseCommit,
      headCommit: null,
      situation: { kind: 'change' },
      changes: [],
      outside: 0,
      base: empty,
      head: empty,
      unmerged: null,
      codeOwners: null,
    },
    trees,
    repositoryTrees: trees,
  };
}

/** Loads a span and its declaration, and judges it. */
export async function judgeSpan(
  checkout: Checkout,
  revisions: Revisions,
  flags: Fields = {},
  order?: readonly LocalSource[],
): Promise<Judged> {
  const [compared, rawDeclaration, { judge }] = await Promise.all([
    revisions.mergesIntoBase ? nothingToJudge(checkout, revisions) : loadSpan(checkout, revisions),
    revisions.mergesIntoBase ? null : localDeclaration(checkout, revisions, flags, order),
    // Last, so that the rules load while Git is reading the index.
    import('../../judge/judge.js'),
  ]);
  const loaded = await withDeclaredModules(checkout, revisions, compared, rawDeclaration);
  return { revisions, loaded, verdict: judge(loaded.comparison, rawDeclaration) };
}

/** Lets a declaration name the Modules of the base branch's tip, so that one declaration serves a commit and a push. */
export async function withLaterModules(
  { objects, root, cache }: Checkout,
  revisions: Revisions,
  loaded: Loaded,
): Promise<Loaded> {
  const tip = revisions.baseBranch?.tip;
  if (tip === undefined || tip === revisions.baseCommit) return loaded;
  const { project } = await new CommitProject(subtree(new CommitTree(objects, tip), root), tip, cache).project();
  return { ...loaded, comparison: { ...loaded.comparison, laterModules: [...project.modules.keys()] } };
}

/** Reads the tip only for a declaration that the two trees do not account for. */
export async function withDeclaredModules(
  checkout: Checkout,
  revisions: Revisions,
  loaded: Loaded,
  rawDeclaration: RawDeclaration | null,
): Promise<Loaded> {
  const isResolved =
    !rawDeclaration || resolveDeclaration(rawDeclaration, knownModules(loaded.comparison)).problems.length === 0;
  return isResolved ? loaded : withLaterModules(checkout, revisions, loaded);
}
