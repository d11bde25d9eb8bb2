// Turns a base commit and the paths that differ from it into the judge's input.
import { Failure } from '../failure.js';
import { CommitTree } from '../git/commit-tree.js';
import type { ObjectReader } from '../git/objects.js';
import { OverlayTree, type ReadUnstored } from '../git/overlay-tree.js';
import { subtree, type Tree, type TreeEntry } from '../git/tree.js';
import type { Change, Comparison, Situation, Snapshot } from '../judge/comparison.js';
import { listingNeeds, needsOfWholeTree, needsSpecs } from '../judge/needs.js';
import { compareText } from '../model/collections.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { Specs } from '../model/specs.js';
import type { Cache } from './cache.js';
import { CommitProject, type ParsedProject } from './commit-project.js';
import { NO_LISTING, readListing } from './listing.js';

export interface ComparisonRequest {
  objects: ObjectReader;
  cache: Cache;
  /** The project root, from the top of the repository: empty, or with a closing slash. */
  root: string;
  baseCommit: string | null;
  headCommit: string | null;
  /** A promise, so that Git finds them while the base is being read. Paths are from the top. */
  differences: Promise<Change[]>;
  readUnstored?: ReadUnstored;
  unmerged?: Comparison['unmerged'];
  /** `specs` loads them even for a change to code alone, and `everything` also lists the whole head. */
  depth?: 'specs' | 'everything';
}

/** A comparison, and the trees that it was read from. */
export interface Loaded {
  comparison: Comparison;
  /** Rooted at the project. */
  trees: { base: Tree; head: Tree };
  /** Rooted at the top of the repository. */
  repositoryTrees: { base: Tree; head: Tree };
}

export const NOT_SET_UP = 'not-set-up';

export const notSetUp = (root: string): Failure =>
  new Failure(
    NOT_SET_UP,
    `There is no ${root}${REGISTRY_PATH}, so writeset is not set up here. Run \`writeset init\`, or name the project's folder with --root.`,
  );

function situationOf(base: ParsedProject, head: ParsedProject, root: string): Situation {
  if (!base.hasRegistry && !head.hasRegistry) throw notSetUp(root);
  if (!head.hasRegistry) return { kind: 'removal', faults: base.faults };
  if (head.faults.length > 0) return { kind: 'unreadable', faults: head.faults };
  if (!base.hasRegistry) return { kind: 'adoption' };
  return base.faults.length > 0 ? { kind: 'repair', faults: base.faults } : { kind: 'change' };
}

type Sides = Pick<Comparison, 'situation'> & Record<'base' | 'head', Omit<Snapshot, 'listing'>>;

async function readSides(
  request: ComparisonRequest,
  stored: CommitProject,
  base: ParsedProject,
  headTree: Tree,
  changes: readonly Change[],
): Promise<Sides> {
  const isReadable = base.hasRegistry && base.faults.length === 0;
  if (isReadable && !request.depth && !needsSpecs(changes, base.project)) {
    const same = { project: base.project, specs: null };
    return { situation: { kind: 'change' }, base: same, head: same };
  }
  const specs = new Specs(await stored.specFiles(), await stored.readings(base.project));
  const { readHeadProject } = await import('./head-project.js');
  const head = await readHeadProject(
    headTree,
    request.root,
    new Set(changes.map(({ path }) => path)),
    isReadable ? { project: base.project, specs } : null,
  );
  return { situation: situationOf(base, head, request.root), base: { project: base.project, specs }, head };
}

async function withListings(
  { situation, base, head }: Sides,
  trees: Loaded['trees'],
  changes: readonly Change[],
  whole: boolean,
): Promise<Pick<Comparison, 'base' | 'head'>> {
  const filesIn = (side: 'before' | 'after'): [string, TreeEntry][] =>
    changes.flatMap((change): [string, TreeEntry][] => (change[side] ? [[change.path, change[side]]] : []));
  const snapshot = ({ project, specs }: Sides['base'], listing = NO_LISTING): Snapshot => ({ project, specs, listing });
  if (situation.kind === 'unreadable' || situation.kind === 'removal')
    return { base: snapshot(base), head: snapshot(head) };
  if (whole || situation.kind !== 'change') {
    return {
      base: snapshot(base),
      head: snapshot(head, await readListing(trees.head, needsOfWholeTree(head.project), [])),
    };
  }
  const needs = listingNeeds(changes, base.project, head.project);
  return {
    base: snapshot(base, await readListing(trees.base, needs, filesIn('before'))),
    head: snapshot(head, await readListing(trees.head, needs, filesIn('after'))),
  };
}

export async function compare(request: ComparisonRequest): Promise<Loaded> {
  const { objects, cache, root, baseCommit, headCommit } = request;
  const baseTree = new CommitTree(objects, baseCommit);
  const stored = new CommitProject(subtree(baseTree, root), baseCommit, cache);
  const [differences, base] = await Promise.all([request.differences, stored.project()]);
  const headTree = new OverlayTree(objects, baseTree, differences, request.readUnstored);
  const trees = { base: subtree(baseTree, root), head: subtree(headTree, root) };
  const changes = differences
    .filter(({ path }) => path.startsWith(root))
    .map(({ path, before, after }) => ({ path: path.slice(root.length), before, after }))
    .sort((a, b) => compareText(a.path, b.path));
  const sides = await readSides(request, stored, base, trees.head, changes);
  const comparison: Comparison = {
    root,
    baseCommit,
    headCommit,
    situation: sides.situation,
    changes,
    outside: differences.length - changes.length,
    ...(await withListings(sides, trees, changes, request.depth === 'everything')),
    unmerged: request.unmerged ?? null,
    codeOwners: null,
  };
  return { comparison, trees, repositoryTrees: { base: baseTree, head: headTree } };
}
