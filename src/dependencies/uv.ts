import * as z from 'zod';
import type { Pointer } from '../model/json-value.js';
import { fromToml, type ManifestText } from './manifest.js';
import { byPath, listedBy, type Manifest, type Package, type Reference, type WorkspaceReader } from './reader.js';
import { tomlLines } from './toml-lines.js';

const MANIFEST = 'pyproject.toml';
const DEVELOPMENT_EXTRA = /^(?:dev|develop|development|tests?|testing)$/i;

/** A name may have several sources, each for some platforms. */
const alternatives = z.preprocess((value) => [value].flat(), z.array(z.object({ path: z.string().optional() })));
const sources = z.record(z.string(), alternatives.catch([])).catch({}).default({});

const patterns = z.array(z.string()).default([]);
const workspaceSchema = z.object({ members: patterns, exclude: patterns });
const rootSchema = z.object({
  tool: z.object({ uv: z.object({ workspace: workspaceSchema.optional(), sources }).optional() }).optional(),
});

/** A group may also hold tables that include other groups. */
const requirements = z.array(z.unknown()).default([]);
const groups = z.record(z.string(), requirements).default({});
const manifestSchema = z.object({
  project: z
    .object({ name: z.string().optional(), dependencies: requirements, 'optional-dependencies': groups })
    .prefault({}),
  'dependency-groups': groups,
  'build-system': z.object({ requires: requirements }).prefault({}),
  tool: z.object({ uv: z.object({ 'dev-dependencies': requirements, sources }).prefault({}) }).prefault({}),
});

/** Python's names ignore letter case, and the difference between dots, hyphens and underscores. */
const normalised = (name: string): string => name.toLowerCase().replace(/[_.-]+/g, '-');

type Sources = ReadonlyMap<string, Reference['to'][]>;

const sourcesIn = (listed: z.infer<typeof sources>, directory: string): Sources =>
  new Map(
    Object.entries(listed).map(([name, places]) => [
      normalised(name),
      places.flatMap(({ path }) => (path === undefined ? [{ name: normalised(name) }] : byPath(directory, path))),
    ]),
  );

function parseProject(source: ManifestText, directory: string, shared: Sources): Manifest {
  const { project, tool, ...manifest } = fromToml(source, manifestSchema);
  const own = sourcesIn(tool.uv.sources, directory);
  const lineOf = tomlLines(source.text);
  const referencesIn = (items: readonly unknown[], at: Pointer, kind: Reference['kind']): Reference[] =>
    items.flatMap((item, index) => {
      const name = typeof item === 'string' ? /[\w.-]+/.exec(item)?.[0] : undefined;
      if (name === undefined) return [];
      const key = normalised(name);
      const line = lineOf([...at, index]);
      return (own.get(key) ?? shared.get(key) ?? [{ name: key }]).map((to) => ({ name, line, kind, to }));
    });
  const references = [
    referencesIn(project.dependencies, ['project', 'dependencies'], 'manifest'),
    referencesIn(manifest['build-system'].requires, ['build-system', 'requires'], 'manifest'),
    referencesIn(tool.uv['dev-dependencies'], ['tool', 'uv', 'dev-dependencies'], 'development'),
    ...Object.entries(project['optional-dependencies']).map(([extra, items]) => {
      const kind = DEVELOPMENT_EXTRA.test(extra) ? 'development' : 'manifest';
      return referencesIn(items, ['project', 'optional-dependencies', extra], kind);
    }),
    ...Object.entries(manifest['dependency-groups']).map(([group, items]) =>
      referencesIn(items, ['dependency-groups', group], 'development'),
    ),
  ].flat();
  return { name: project.name === undefined ? null : normalised(project.name), references };
}

export async function uvPackages(reader: WorkspaceReader): Promise<Package[]> {
  const uv = (await reader.parse(MANIFEST, (source) => fromToml(source, rootSchema)))?.tool?.uv;
  if (!uv?.workspace) return [];
  const isExcluded = listedBy(uv.workspace.exclude, MANIFEST);
  const members = (await reader.matching(uv.workspace.members, MANIFEST)).filter((path) => !isExcluded(path));
  const shared = sourcesIn(uv.sources, '');
  return reader.packages([MANIFEST, ...members], (source, directory) => parseProject(source, directory, shared));
}
