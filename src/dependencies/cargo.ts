import * as z from 'zod';
import { unique } from '../model/collections.js';
import { fromToml } from './manifest.js';
import { directoryAt, type Package, type WorkspaceReader } from './reader.js';

const MANIFEST = 'Cargo.toml';

const dependency = z
  .object({ package: z.string().optional(), path: z.string().optional(), workspace: z.boolean().optional() })
  .catch({});
const table = z.record(z.string(), dependency).default({});
const tables = z.object({
  dependencies: table,
  'dev-dependencies': table,
  dev_dependencies: table,
  'build-dependencies': table,
  build_dependencies: table,
});
const paths = z.array(z.string()).default([]);

const rootSchema = z.object({
  workspace: z.object({ members: paths, exclude: paths, dependencies: table }).optional(),
});
const manifestSchema = tables.extend({
  package: z.object({ name: z.string().optional() }).optional(),
  target: z.record(z.string(), tables).default({}),
});

export async function cargoPackages(reader: WorkspaceReader): Promise<Package[]> {
  const workspace = (await reader.parse(MANIFEST, (source) => fromToml(source, rootSchema)))?.workspace;
  if (!workspace) return [];
  const under = (spelled: readonly string[], manifest: string): boolean =>
    spelled.some((path) => manifest.startsWith(directoryAt('', path)));
  const members = (patterns: readonly string[]): string[] =>
    reader
      .matching(patterns, MANIFEST)
      .filter((path) => !under(workspace.exclude, path) || under(workspace.members, path));

  const packages = new Map<string, Package>();
  // Cargo counts a member's path dependencies as members too.
  for (let next = unique([MANIFEST, ...members(workspace.members)]); next.length > 0; ) {
    const found = await reader.packages(next, (source) => {
      const { package: own, target, ...plain } = fromToml(source, manifestSchema);
      const all = [plain, ...Object.values(target)]
        .flatMap((group) => Object.values(group).flatMap((kind) => Object.entries(kind)))
        .map(([key, spec]) => ({ key, ...spec, ...(spec.workspace && workspace.dependencies[key]) }));
      return { name: own?.name ?? null, dependencies: all.map((spec) => spec.package ?? spec.key), all };
    });
    for (const member of found) packages.set(member.manifest, member);
    const reached = found.flatMap(({ directory, all = [] }) =>
      all.flatMap(({ path, workspace: inherits }) => (path ? [directoryAt(inherits ? '' : directory, path)] : [])),
    );
    next = members(unique(reached)).filter((manifest) => !packages.has(manifest));
  }
  return [...packages.values()];
}
