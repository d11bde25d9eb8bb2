// npm, Yarn, pnpm and Lerna.
import * as z from 'zod';
import { unique } from '../model/collections.js';
import { fromJson, fromYaml, type ManifestText } from './manifest.js';
import type { Manifest, Package, WorkspaceReader } from './reader.js';

const patterns = z.array(z.string()).nullish();
const listing = z.object({ packages: patterns });
const rootSchema = z.object({
  workspaces: z.preprocess((value) => (Array.isArray(value) ? { packages: value } : value), listing.nullish()),
});

const ranges = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({
  name: z.string().nullish(),
  dependencies: ranges,
  devDependencies: ranges,
  peerDependencies: ranges,
  optionalDependencies: ranges,
});

/** `"short": "workspace:@scope/real@*"` depends on the package that the range names. */
const aliased = (range: unknown): string | undefined =>
  typeof range === 'string' ? /^(?:npm|workspace):((?:@[^@/]+\/)?[^@/]+)@/.exec(range)?.[1] : undefined;

function parsePackage(source: ManifestText): Manifest {
  const { name, ...kinds } = (source.path.endsWith('.yaml') ? fromYaml : fromJson)(source, manifestSchema);
  const dependencies = Object.values(kinds).flatMap((kind) => Object.entries(kind));
  return { name: name ?? null, dependencies: dependencies.map(([key, range]) => aliased(range) ?? key) };
}

function listedBy(reader: WorkspaceReader, listed: readonly string[], name: string): string[] {
  const negated = listed.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const excluded = new Set(reader.matching([...negated, '**/node_modules/**', '**/bower_components/**'], name));
  const wanted = listed.filter((pattern) => !pattern.startsWith('!'));
  return reader.matching(wanted, name, { dot: false }).filter((path) => !excluded.has(path));
}

export async function nodePackages(reader: WorkspaceReader): Promise<Package[]> {
  const pnpm = (await reader.parse('pnpm-workspace.yaml', (source) => fromYaml(source, listing)))?.packages;
  const npm = (await reader.parse('package.json', (source) => fromJson(source, rootSchema)))?.workspaces?.packages;
  const lerna = await reader.parse('lerna.json', (source) => fromJson(source, listing));
  // pnpm does not read "workspaces", and Lerna falls back on its default only where nothing else lists packages.
  const managed = pnpm ?? npm;
  const byLerna = lerna?.packages ?? (lerna && !managed ? ['packages/*'] : []);
  const manifests = [
    ...listedBy(reader, managed ?? [], 'package.json'),
    ...listedBy(reader, pnpm ?? [], 'package.yaml'),
    ...listedBy(reader, byLerna, 'package.json'),
  ];
  if (manifests.length === 0) return [];
  const packages = await reader.packages(
    unique([...manifests, ...reader.matching(['.'], 'package.json')]),
    parsePackage,
  );
  // The root's manifest has dependencies, but is a package to depend on only where the workspace lists it.
  return packages.map((found) =>
    found.directory || manifests.includes(found.manifest) ? found : { ...found, name: null },
  );
}
