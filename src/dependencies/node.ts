// npm, Yarn, pnpm, Lerna and Rush.
import * as z from 'zod';
import { folderOf } from '../model/naming.js';
import { fromJson, fromYaml, linesOf, type ManifestText } from './manifest.js';
import { matcherOf } from './patterns.js';
import {
  byPath,
  directoryAt,
  listedBy,
  type Manifest,
  type Package,
  type Reference,
  type WorkspaceReader,
} from './reader.js';

const [MANIFEST, PNPM, LERNA, RUSH] = ['package.json', 'pnpm-workspace.yaml', 'lerna.json', 'rush.json'] as const;

const names = z.array(z.string()).nullish();
const listing = z.object({ packages: names });
const workspaces = z.preprocess((value) => (Array.isArray(value) ? { packages: value } : value), listing.nullish());
const rushSchema = z.object({
  projects: z
    .array(z.object({ projectFolder: z.string(), decoupledLocalDependencies: names, cyclicDependencyProjects: names }))
    .default([]),
});

const ranges = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({
  name: z.string().nullish(),
  workspaces: workspaces.catch(null),
  dependencies: ranges,
  devDependencies: ranges,
  peerDependencies: ranges,
  optionalDependencies: ranges,
});

/** A path wins over the name, and `"short": "workspace:@scope/real@*"` depends on the package that the range names. */
function targetsOf(name: string, range: string, directory: string): Reference['to'][] {
  const path = /^(?:link:|file:|portal:|(?:workspace:)?(?=\.\.?(?:[/\\]|$)))(.*)/.exec(range)?.[1];
  if (path !== undefined) return byPath(directory, path);
  const alias = /^(?:npm|workspace):((?:@[^@/]+\/)?[^@/]+)@/.exec(range)?.[1];
  const fromRoot = /^workspace:([^@/]+\/.*)/.exec(range)?.[1];
  return fromRoot === undefined ? [{ name: alias ?? name }] : byPath('', fromRoot);
}

interface NodeManifest extends Manifest {
  workspaces: string[] | undefined;
}

function parsePackage(source: ManifestText, directory: string): NodeManifest {
  const { name, workspaces, ...fields } = (source.path.endsWith('.yaml') ? fromYaml : fromJson)(source, manifestSchema);
  const stated = Object.entries(fields).flatMap(([field, listed]) =>
    Object.entries(listed).map(([key, range]) => ({ field, key, range: typeof range === 'string' ? range : '' })),
  );
  const lines = linesOf(
    source,
    stated.map(({ field, key }) => [field, key]),
  );
  const references = stated.flatMap(({ field, key, range }, index): Reference[] => {
    const kind = field === 'devDependencies' ? 'development' : 'manifest';
    return targetsOf(key, range, directory).map((to) => ({ name: key, line: lines[index] ?? 1, kind, to }));
  });
  return { name: name ?? null, references, workspaces: workspaces?.packages ?? undefined };
}

interface Patterns {
  wanted: string[];
  negated: string[];
}

/** A negation holds wherever it stands. Only npm drops one, and drops it whole, when it matches a later pattern. */
function splitPatterns(listed: readonly string[], isNpm = false): Patterns {
  const patterns: Patterns = { wanted: [], negated: [] };
  for (const spelled of listed) {
    const marks = spelled.search(/[^!]|$/);
    const pattern = spelled.slice(marks).replace(/^\.?\/+/, '');
    if (isNpm && marks % 2 === 0)
      patterns.negated = patterns.negated.filter((other) => !matcherOf([other], false)(pattern));
    (marks % 2 === 0 ? patterns.wanted : patterns.negated).push(pattern);
  }
  return patterns;
}

/** The manifests that the workspace in a directory lists. `own` is the `workspaces` of its package.json. */
async function membersOf(reader: WorkspaceReader, from: string, own: string[] | undefined): Promise<string[]> {
  const pnpm = (await reader.parse(from + PNPM, (source) => fromYaml(source, listing)))?.packages;
  const lerna = await reader.parse(from + LERNA, (source) => fromJson(source, listing));
  const matching = async ({ wanted, negated }: Patterns, name: string): Promise<string[]> => {
    if (wanted.length === 0) return [];
    const isExcluded = listedBy([...negated, '**/node_modules/**', '**/bower_components/**'], name);
    const found = await reader.matching(wanted, name, { dot: false, from });
    return found.filter((path) => !isExcluded(path.slice(from.length)));
  };
  // pnpm does not read "workspaces", and Lerna falls back on its default only where nothing else lists packages.
  const managed = pnpm ?? own;
  const isNpm = !reader.isCoarse && !pnpm && own !== undefined && (await reader.existing(['yarn.lock'])).size === 0;
  const byLerna = lerna?.packages ?? (lerna && !managed ? ['packages/*'] : []);
  return [
    ...(await matching(splitPatterns(managed ?? [], isNpm), MANIFEST)),
    ...(await matching(splitPatterns(pnpm ?? []), 'package.yaml')),
    ...(await matching(splitPatterns(byLerna), MANIFEST)),
  ];
}

/** By the manifest of each of Rush's projects, the names that it takes from the registry though they are local. */
async function rushProjects(reader: WorkspaceReader): Promise<Map<string, string[]>> {
  if (reader.isCoarse) return new Map();
  const projects = (await reader.parse(RUSH, (source) => fromJson(source, rushSchema)))?.projects ?? [];
  return new Map(
    projects.map((project) => [
      directoryAt('', project.projectFolder) + MANIFEST,
      project.decoupledLocalDependencies ?? project.cyclicDependencyProjects ?? [],
    ]),
  );
}

export async function nodePackages(reader: WorkspaceReader): Promise<Package[]> {
  await reader.load([PNPM, MANIFEST, LERNA, RUSH]);
  const root = await reader.parse(MANIFEST, (source) => fromJson(source, z.object({ workspaces })));
  const decoupled = await rushProjects(reader);
  const members = [
    ...(await membersOf(reader, '', root?.workspaces?.packages ?? undefined)),
    ...(await reader.existing([...decoupled.keys()])),
  ];
  if (members.length === 0) return [];

  const packages = new Map<string, Package>();
  for (let next = [...members, ...(await reader.existing([MANIFEST]))]; next.length > 0; ) {
    await reader.load(next.flatMap((manifest) => [manifest, folderOf(manifest) + PNPM, folderOf(manifest) + LERNA]));
    const nested: string[][] = [];
    for (const { workspaces: own, ...found } of await reader.packages(next, parsePackage)) {
      const { manifest, directory } = found;
      packages.set(manifest, {
        ...found,
        // The root's manifest has dependencies, but is a package to depend on only where the workspace lists it.
        name: directory || members.includes(manifest) ? found.name : null,
        references: found.references.filter(({ name }) => !decoupled.get(manifest)?.includes(name)),
      });
      if (directory) nested.push(await membersOf(reader, directory, own));
    }
    next = nested.flat().filter((manifest) => !packages.has(manifest));
  }
  return [...packages.values()];
}
