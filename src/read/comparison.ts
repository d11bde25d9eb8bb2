// Turns a base commit and the paths that differ from it into the judge's input.

import { Failure } from '../failure.js';
import type { Change, ChangedTree } from '../git/tree.js';
import { changesWithin, subtree, type Tree, type TreeEntry } from '../git/tree.js';
import type { Comparison, Side, Situation, Snapshot } from '../judge/comparison.js';
import type { FileContents } from '../judge/facts.js';
import { listingNeeds, needsOfWholeTree, needsSpecs } from '../judge/needs.js';
import { compareText } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { foldPath, REGISTRY_PATH } from '../model/paths.js';
import { Specs } from '../model/specs.js';
import { type CommitProject, isReadable, type ParsedProject } from './commit-project.js';
import { NO_LISTING, readListing } from './listing.js';

/** A base and a head. Paths are from the top of the repository. */
export interface TreePair {
  /** The project root: empty, or with a closing slash. */
  root: string;
  /** Null for the empty tree. */
  baseCommit: string | null;
  /** Null for the index and the working tree. */
  headCommit: string | null;
  base: Tree;
  baseProject: Pick<CommitProject, 'project' | 'specFiles' | 'readings'>;
  /** A promise, so that Git finds the changes while the base is being read. */
  head: Promise<ChangedTree>;
  unmerged?: Comparison['unmerged'];
  /** Narrows a search of the tests: no other file of the head names a scenario. From the project root. */
  markedFiles?(): Promise<string[]>;
  /** Where each file is a download, the most to read for what only a report needs. */
  mostFilesForReport?: number;
}

/** By default only what the changed paths need is read. `specs` always reads those, and `everything` also lists the head. */
export type Depth = 'specs' | 'everything';

/** The two trees from the project root, as the judge spells paths. */
export const projectTrees = async ({ root, base, head }: TreePair): Promise<Record<Side, Tree>> => ({
  base: subtree(base, root),
  head: subtree(await head, root),
});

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
  pair: TreePair,
  base: ParsedProject,
  changes: readonly Change[],
  depth?: Depth,
): Promise<Sides> {
  if (isReadable(base) && !depth && !needsSpecs(changes, base.project)) {
    const same = { project: base.project, specs: null };
    return { situation: { kind: 'change' }, base: same, head: same };
  }
  const specs = new Specs(await pair.baseProject.specFiles(), await pair.baseProject.readings(base.project));
  const { readHeadProject } = await import('./head-project.js');
  const head = await readHeadProject(
    subtree(await pair.head, pair.root),
    pair.root,
    new Set(changes.map(({ path }) => path)),
    isReadable(base) ? { project: base.project, specs } : null,
  );
  return { situation: situationOf(base, head, pair.root), base: { project: base.project, specs }, head };
}

async function withListings(
  { situation, base, head }: Sides,
  trees: Record<Side, Tree>,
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

export async function readComparison(pair: TreePair, depth?: Depth): Promise<Comparison> {
  const { root, baseCommit, headCommit, unmerged = null } = pair;
  const [head, base] = await Promise.all([pair.head, pair.baseProject.project()]);
  const changes = changesWithin(head.changes, root).sort((a, b) => compareText(a.path, b.path));
  const sides = await readSides(pair, base, changes, depth);
  return {
    root,
    baseCommit,
    headCommit,
    situation: sides.situation,
    changes,
    outside: head.changes.length - changes.length,
    inTwinOfRoot: head.changes
      .filter(
        ({ path, before }) => before === null && !path.startsWith(root) && foldPath(path).startsWith(foldPath(root)),
      )
      .map(({ path }) => path),
    ...(await withListings(sides, await projectTrees(pair), changes, depth === 'everything')),
    unmerged,
  };
}

/** Both versions of some files, for the rules that ask for them. */
export async function readContents(pair: TreePair, paths: readonly string[]): Promise<FileContents> {
  const { base, head } = await projectTrees(pair);
  const [before, after] = [await base.read(paths, LIMITS.fileBytes), await head.read(paths, LIMITS.fileBytes)];
  return new Map(paths.map((path) => [path, { base: before.get(path) ?? null, head: after.get(path) ?? null }]));
}
