import * as z from 'zod';
import { unique } from '../model/collections.js';
import { fromToml, type ManifestText } from './manifest.js';
import { byPath, directoryAt, type Manifest, type Package, type Reference, type WorkspaceReader } from './reader.js';
import { tomlLines } from './toml-lines.js';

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

function parseCrate(source: ManifestText, directory: string, shared: z.infer<typeof table>): Manifest {
  const { package: own, target, ...plain } = fromToml(source, manifestSchema);
  const lineOf = tomlLines(source.text);
  const groups = [
    { at: [], group: plain },
    ...Object.entries(target).map(([platform, group]) => ({ at: ['target', platform], group })),
  ];
  const references = groups.flatMap(({ at, group }) =>
    Object.entries(group).flatMap(([heading, listed]) =>
      Object.entries(listed).flatMap(([name, stated]): Reference[] => {
        const spec = { ...stated, ...(stated.workspace && shared[name]) };
        const targets = spec.path
          ? byPath(stated.workspace ? '' : directory, spec.path)
          : [{ name: spec.package ?? name }];
        const kind = heading.startsWith('dev') ? 'development' : 'manifest';
        return targets.map((to) => ({ name, line: lineOf([...at, heading, name]), kind, to }));
      }),
    ),
  );
  return { name: own?.name ?? null, references };
}

export async function cargoPackages(reader: WorkspaceReader): Promise<Package[]> {
  const workspace = (await reader.parse(MANIFEST, (source) => fromToml(source, rootSchema)))?.workspace;
  if (!workspace) return [];
  const under = (spelled: readonly string[], manifest: string): boolean =>
    spelled.some((path) => manifest.startsWith(directoryAt('', path)));
  const members = async (patterns: readonly string[]): Promise<string[]> =>
    (await reader.matching(patterns, MANIFEST)).filter(
      (path) => !under(workspace.exclude, path) || under(workspace.members, path),
    );

  const packages = new Map<string, Package>();
  // Cargo counts a member's path dependencies as members too.
  for (let next = [MANIFEST, ...(await members(workspace.members))]; next.length > 0; ) {
    const found = await reader.packages(next, (source, at) => parseCrate(source, at, workspace.dependencies));
    for (const member of found) packages.set(member.manifest, member);
    const reached = found.flatMap(({ references }) =>
      references.flatMap(({ to }) => ('directory' in to ? to.directory : [])),
    );
    next = (await members(unique(reached))).filter((manifest) => !packages.has(manifest));
  }
  return [...packages.values()];
}
