// The head's project, for a change that touches the specs.
import { Failure } from '../failure.js';
import type { Tree } from '../git/tree.js';
import { changedParts } from '../judge/needs.js';
import { outlineOf } from '../model/outline.js';
import { Project } from '../model/project.js';
import type { Fault } from '../model/spec-files.js';
import { describeFaults } from '../model/spec-files.js';
import { Specs } from '../model/specs.js';
import type { ParsedProject } from './commit-project.js';
import type { ParsedSpecFiles } from './spec-files.js';

export interface HeadProject extends ParsedProject {
  specs: Specs;
}

function refuseOverLimit(faults: readonly Fault[], root: string): void {
  const over = faults.filter(({ overLimit }) => overLimit);
  if (over.length > 0) throw new Failure('limit', `${describeFaults(over, root)}. Make it smaller, or split it.`);
}

type Readable = Pick<HeadProject, 'project' | 'specs'>;

async function withGlossaryOf(
  tree: Tree,
  { specs: { files } }: Readable,
  isChanged: boolean,
): Promise<ParsedSpecFiles> {
  const faults: Fault[] = [];
  const glossary =
    isChanged && files.glossary
      ? await (await import('./batch.js')).readGlossary(tree, files.glossary.path, faults)
      : files.glossary;
  return { hasRegistry: true, files: { ...files, glossary }, faults };
}

/** Parses, scans and indexes only what changed, when `base` is a readable one. */
export async function readHeadProject(
  tree: Tree,
  root: string,
  changed: ReadonlySet<string>,
  base: Readable | null,
): Promise<HeadProject> {
  const parts = base && changedParts(changed, base.project);
  const keepsOutline = base !== null && !parts?.has('metadata');
  const { hasRegistry, files, faults } = keepsOutline
    ? await withGlossaryOf(tree, base, parts?.has('glossary') ?? false)
    : await (await import('./spec-files.js')).readSpecFiles(
        tree,
        base ? { files: base.specs.files, changed } : undefined,
      );
  if (hasRegistry) refuseOverLimit(faults, root);
  const project = keepsOutline ? base.project : new Project(outlineOf(files));

  const kept = project.readings.map((path) => (changed.has(path) ? undefined : base?.specs.readings.get(path)));
  const unscanned = faults.length > 0 ? [] : project.readings.filter((_, index) => !kept[index]);
  const scanned = unscanned.length > 0 ? await (await import('./readings.js')).readReadings(tree, unscanned) : null;
  refuseOverLimit(scanned?.faults ?? [], root);
  const fresh = new Map(scanned?.readings.map((reading) => [reading.path, reading]));
  const readings = project.readings.flatMap((path, index) => kept[index] ?? fresh.get(path) ?? []);
  return {
    hasRegistry,
    faults: [...faults, ...(scanned?.faults ?? [])],
    project,
    specs: new Specs(files, readings, base?.specs),
  };
}
