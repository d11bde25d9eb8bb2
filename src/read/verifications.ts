// Reads which scenarios the tests name. A commit of code pays for a look at the bytes of its own source files.

import { mayVerify } from '../dependencies/verifies/marker.js';
import type { Content, Tree } from '../git/tree.js';
import type { Comparison } from '../judge/comparison.js';
import type { Facts, TestChange } from '../judge/facts.js';
import { NO_TEST_CHANGE } from '../judge/facts.js';
import { compareText, groupBy, sortedUnique } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { withoutSlash } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { canVerify, type FoundVerifications, type Verification } from '../model/verification.js';
import { projectTrees, type TreePair } from './comparison.js';

/** It bounds what is held in memory, and a repository with no blobs makes one fetch for each batch. */
const FILES_AT_A_TIME = 5000;

const isBoundSource = (project: Project, path: string): boolean =>
  canVerify(path) && project.bindingsOf(path).length > 0;

/** Those of the files that may name a scenario. */
export async function readMarked(tree: Tree, paths: readonly string[]): Promise<Map<string, Content>> {
  const marked = new Map<string, Content>();
  for (let at = 0; at < paths.length; at += FILES_AT_A_TIME) {
    // Copied, since a slice would keep all of Git's output alive.
    for (const [path, content] of await tree.read(paths.slice(at, at + FILES_AT_A_TIME), LIMITS.searchedBytes))
      if (mayVerify(content)) marked.set(path, 'bytes' in content ? { bytes: Buffer.from(content.bytes) } : content);
  }
  return marked;
}

export async function readVerifications(tree: Tree, paths: readonly string[]): Promise<FoundVerifications> {
  const marked = await readMarked(tree, paths);
  if (marked.size === 0) return { verifications: [], faults: [] };
  const inOrder = [...marked].sort(([a], [b]) => compareText(a, b));
  return (await import('../dependencies/verifies/scan.js')).scanVerifications(inOrder);
}

/** The head's files that a search of all its tests has to read. */
export async function filesToSearch(pair: TreePair, project: Project): Promise<string[]> {
  const paths = (await pair.markedFiles?.()) ?? (await (await projectTrees(pair)).head.list([''])).keys();
  return sortedUnique(paths).filter((path) => isBoundSource(project, path));
}

export async function readAllVerifications(pair: TreePair, project: Project): Promise<FoundVerifications> {
  return readVerifications((await projectTrees(pair)).head, await filesToSearch(pair, project));
}

/** The source files that the change writes, and those that it binds for the first time. */
async function arrivingFiles(tree: Tree, { changes, base, head }: Comparison): Promise<string[]> {
  const written = changes.flatMap(({ path, after }) => (after && isBoundSource(head.project, path) ? [path] : []));
  if (base.project === head.project) return written;
  const known = new Set(base.project.outline.bindings.map(({ entry }) => entry));
  const bindsAlike = base.project.policy.profile === head.project.policy.profile;
  const added = head.project.outline.bindings.flatMap(({ entry }) => (known.has(entry) ? [] : [withoutSlash(entry)]));
  const loose = head.project.looseModule === null ? [] : (await tree.listLevel([''])).keys();
  const newlyBound = [...(await tree.list(bindsAlike ? added : [''])).keys(), ...loose].filter(
    (path) => isBoundSource(head.project, path) && !isBoundSource(base.project, path),
  );
  return sortedUnique([...written, ...newlyBound]);
}

/** They are counted, so that one old line excuses only itself. */
function gainedSince(before: readonly Verification[], after: readonly Verification[]): Verification[] {
  const keyOf = ({ path, scenario }: Verification): string => `${path}\0${scenario}`;
  const excuses = groupBy(before, keyOf);
  return after.filter((verification) => !excuses.get(keyOf(verification))?.pop());
}

async function scenariosOf(pair: TreePair, { head }: Comparison): Promise<Set<string>> {
  const readings = head.specs?.readings ?? (await pair.baseProject.readings(head.project));
  return new Set(
    readings.values().flatMap(({ promises }) => promises.flatMap(({ id, kind }) => (kind === 'scenario' ? id : []))),
  );
}

/** Only a removed scenario can break a test that the change leaves alone, so only that has all of them searched. */
export async function readTestChange(
  pair: TreePair,
  { comparison, specDifference }: Facts,
  unread: ReadonlySet<string>,
): Promise<TestChange> {
  const { situation, base, head } = comparison;
  if (situation.kind === 'removal' || situation.kind === 'unreadable') return NO_TEST_CHANGE;
  if (situation.kind !== 'change') {
    const all = await readAllVerifications(pair, head.project);
    return { ...all, oldFaults: [], scenarios: await scenariosOf(pair, comparison) };
  }
  const trees = await projectTrees(pair);
  const removed = new Set(
    specDifference.promises.flatMap(({ id, kind, change }) => (kind === 'scenario' && change === 'removed' ? id : [])),
  );
  const arriving = new Set((await arrivingFiles(trees.head, comparison)).filter((path) => !unread.has(path)));
  const now = await (removed.size > 0
    ? readAllVerifications(pair, head.project)
    : readVerifications(trees.head, [...arriving]));
  const written = now.verifications.filter(({ path, scenario }) => arriving.has(path) && !removed.has(scenario));
  const earlier = sortedUnique([...written, ...now.faults].map(({ path }) => path));
  const then = await readVerifications(
    trees.base,
    earlier.filter((path) => isBoundSource(base.project, path)),
  );
  const verifications = [
    ...now.verifications.filter(({ scenario }) => removed.has(scenario)),
    ...gainedSince(then.verifications, written),
  ];
  // A file that cannot be read may name what was removed, however long it has been so.
  const excused = new Set(removed.size > 0 ? [] : then.faults.map(({ path }) => path));
  return {
    verifications,
    faults: now.faults.filter(({ path }) => !excused.has(path)),
    oldFaults: now.faults.filter(({ path }) => excused.has(path)),
    scenarios: verifications.length > 0 ? await scenariosOf(pair, comparison) : new Set(),
  };
}
