// Reads what files depend on. A hook loads a scanner only for a changed file, and a resolver only for a new import.

import type { Import } from '../dependencies/imports/import.js';
import { isEditedBelowImports } from '../dependencies/imports/javascript/unchanged.js';
import { languageOf } from '../dependencies/imports/languages.js';
import type { Change, Content, Tree } from '../git/tree.js';
import type { DependencyChange } from '../judge/facts.js';
import { lazy } from '../model/collections.js';
import type { Dependency, FoundDependencies, ReadingFault } from '../model/dependency.js';
import { LIMITS } from '../model/limits.js';
import { isManifest } from '../model/manifests.js';
import type { Project } from '../model/project.js';
import { projectTrees, type TreePair } from './comparison.js';

const NOTHING: FoundDependencies = { dependencies: [], faults: [] };

const isSource = (path: string): boolean => languageOf(path) !== null;

/** The files whose dependencies can be a Module's. */
export const boundFiles = async (tree: Tree, project: Project): Promise<string[]> =>
  [...(await tree.list([''])).keys()].filter((path) => project.bindingsOf(path).length > 0).sort();

async function scan(tree: Tree, paths: readonly string[]): Promise<{ imports: Import[]; faults: ReadingFault[] }> {
  const sources = paths.filter(isSource);
  if (sources.length === 0) return { imports: [], faults: [] };
  const [{ scanImports }, contents] = await Promise.all([
    import('../dependencies/imports/scan.js'),
    tree.read(sources, LIMITS.sourceBytes),
  ]);
  return scanImports(contents);
}

async function resolve(tree: Tree, root: string, imports: readonly Import[]): Promise<FoundDependencies> {
  if (imports.length === 0) return NOTHING;
  const { resolveImports } = await import('../dependencies/imports/resolve.js');
  const unread: ReadingFault[] = [];
  const packages = lazy(async () => {
    const workspace = await (await import('../dependencies/workspace.js')).readPackages(tree, root, 'node');
    unread.push(...workspace.faults);
    return workspace.packages;
  });
  const { dependencies, faults } = await resolveImports(tree, imports, packages);
  return { dependencies, faults: [...faults, ...unread] };
}

export async function readImports(tree: Tree, root: string, paths: readonly string[]): Promise<FoundDependencies> {
  const scanned = await scan(tree, paths);
  const { dependencies, faults } = await resolve(tree, root, scanned.imports);
  return { dependencies, faults: [...scanned.faults, ...faults] };
}

async function readManifests(tree: Tree, root: string, paths: readonly string[]): Promise<FoundDependencies> {
  const manifests = paths.filter(isManifest);
  if (manifests.length === 0) return NOTHING;
  return (await import('../dependencies/workspace.js')).manifestDependencies(tree, root, manifests);
}

export async function readDependencies(tree: Tree, root: string, paths: readonly string[]): Promise<FoundDependencies> {
  const [imports, manifests] = [await readImports(tree, root, paths), await readManifests(tree, root, paths)];
  return {
    dependencies: [...manifests.dependencies, ...imports.dependencies],
    faults: [...manifests.faults, ...imports.faults],
  };
}

function onlyIn<T>(these: readonly T[], those: readonly T[], keyOf: (item: T) => string): T[] {
  const keys = new Set(those.map(keyOf));
  return these.filter((item) => !keys.has(keyOf(item)));
}

const importKey = ({ from, name }: Import): string => `${from}\0${name}`;
const manifestKey = ({ from, to, kind }: Dependency): string => `${from}\0${to}\0${kind}`;

/** False if each of the files is a script that was only edited below its imports. */
async function mayGainImports(base: Tree, head: Tree, paths: readonly string[]): Promise<boolean> {
  if (paths.some((path) => languageOf(path)?.id !== 'javascript')) return true;
  const [then, now] = [await base.read(paths, LIMITS.sourceBytes), await head.read(paths, LIMITS.sourceBytes)];
  const textOf = (content?: Content): string => (content && 'bytes' in content ? content.bytes.toString() : '');
  return paths.some((path) => !isEditedBelowImports(textOf(then.get(path)), textOf(now.get(path))));
}

/** What a change removes matters only beside what it adds, so it is left out where nothing is added. */
export async function readDependencyChange(pair: TreePair, changes: readonly Change[]): Promise<DependencyChange> {
  const { root } = pair;
  const { base, head } = await projectTrees(pair);
  const written = changes.flatMap(({ path, after }) => (after ? [path] : []));
  const replaced = changes.flatMap(({ path, before }) => (before ? [path] : []));

  const now = await scan(head, (await mayGainImports(base, head, written.filter(isSource))) ? written : []);
  const then = await scan(base, now.imports.length > 0 ? replaced : []);
  const imported = await resolve(head, root, onlyIn(now.imports, then.imports, importKey));
  const dropped = imported.dependencies.length > 0 ? onlyIn(then.imports, now.imports, importKey) : [];

  const listed = await readManifests(head, root, written);
  const { dependencies: listedThen } = await readManifests(base, root, listed.dependencies.length > 0 ? replaced : []);
  return {
    added: [...onlyIn(listed.dependencies, listedThen, manifestKey), ...imported.dependencies],
    removed: [
      ...onlyIn(listedThen, listed.dependencies, manifestKey),
      ...(await resolve(base, root, dropped)).dependencies,
    ],
    faults: [...listed.faults, ...now.faults, ...imported.faults],
  };
}
