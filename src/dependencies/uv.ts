import * as z from 'zod';
import { unique } from '../model/collections.js';
import { fromToml, type ManifestText } from './manifest.js';
import type { Manifest, Package, WorkspaceReader } from './reader.js';

const MANIFEST = 'pyproject.toml';

const patterns = z.array(z.string()).default([]);
const workspaceSchema = z.object({ members: patterns, exclude: patterns });
const rootSchema = z.object({
  tool: z.object({ uv: z.object({ workspace: workspaceSchema.optional() }).optional() }).optional(),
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
  tool: z.object({ uv: z.object({ 'dev-dependencies': requirements }).prefault({}) }).prefault({}),
});

/** Python's names ignore letter case, and the difference between dots, hyphens and underscores. */
const nameIn = (requirement: string): string =>
  (/[\w.-]+/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[_.-]+/g, '-');

function parseProject(source: ManifestText): Manifest {
  const { project, tool, ...manifest } = fromToml(source, manifestSchema);
  const required = [
    project.dependencies,
    ...Object.values(project['optional-dependencies']),
    ...Object.values(manifest['dependency-groups']),
    manifest['build-system'].requires,
    tool.uv['dev-dependencies'],
  ].flat();
  return {
    name: project.name === undefined ? null : nameIn(project.name),
    dependencies: required.filter((item) => typeof item === 'string').map(nameIn),
  };
}

export async function uvPackages(reader: WorkspaceReader): Promise<Package[]> {
  const workspace = (await reader.parse(MANIFEST, (source) => fromToml(source, rootSchema)))?.tool?.uv?.workspace;
  if (!workspace) return [];
  const excluded = new Set(reader.matching(workspace.exclude, MANIFEST));
  const members = reader.matching(workspace.members, MANIFEST).filter((path) => !excluded.has(path));
  return reader.packages(unique([MANIFEST, ...members]), parseProject);
}
