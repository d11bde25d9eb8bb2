// The head's project, for a change that touches the specs.
import { Failure } from '../failure.js';
import type { Tree } from '../git/tree.js';
import { changedParts } from '../judge/needs.js';
import { noValues } from '../model/lazy-map.js';
import { outlineOf } from '../model/outline.js';
import { Project } from '../model/project.js';
import type { Reading } from '../model/reading.js';
import type { Fault, SpecFiles } from '../model/spec-files.js';
import { describeFaults } from '../model/spec-files.js';
import { Specs } from '../model/specs.js';
import type { ParsedProject } from './commit-project.js';
import { reviseReadings } from './revised-readings.js';

export interface HeadProject extends ParsedProject {
  specs: Specs;
}

function refuseOverLimit(faults: readonly Fault[], root: string): void {
  const over = faults.filter(({ overLimit }) => overLimit);
  if (over.length > 0) throw new Failure('limit', `${describeFaults(over, root)}. Make it smaller, or split it.`);
}

/** A project that could be read, less its readings. */
interface Outlined {
  project: Project;
  files: SpecFiles;
}

/** The head but for its glossary. Null if it cannot be had by revising the base. */
async function revisedBase(tree: Tree, changed: ReadonlySet<string>, base: Outlined): Promise<Outlined | null> {
  const { project, files } = base;
  if (!changedParts(changed, project).has('metadata')) return base;
  const revised = await (await import('./revised-documents.js')).readRevisedDocuments(tree, changed, project, files);
  return revised && { files: revised.files, project: new Project(revised.outline) };
}

export async function readOutlined(
  tree: Tree,
  changed: ReadonlySet<string>,
  base: Outlined | null,
): Promise<Outlined & ParsedProject> {
  const revised = base && (await revisedBase(tree, changed, base));
  if (!revised) {
    const read = await (await import('./spec-files.js')).readSpecFiles(
      tree,
      base ? { files: base.files, changed } : undefined,
    );
    return { ...read, project: new Project(outlineOf(read.files)) };
  }
  const { files, project } = revised;
  const faults: Fault[] = [];
  const glossary =
    files.glossary && changed.has(files.glossary.path)
      ? await (await import('./batch.js')).readGlossary(tree, files.glossary.path, faults)
      : files.glossary;
  return { hasRegistry: true, files: { ...files, glossary }, faults, project };
}

/** Parses, scans and indexes only what changed, when `base` is a readable one. */
export async function readHeadProject(
  tree: Tree,
  root: string,
  changed: ReadonlySet<string>,
  base: Pick<HeadProject, 'project' | 'specs'> | null,
): Promise<HeadProject> {
  const { files, ...read } = await readOutlined(
    tree,
    changed,
    base && { project: base.project, files: base.specs.files },
  );
  if (read.hasRegistry) refuseOverLimit(read.faults, root);
  const old = base?.specs.readings ?? noValues<Reading>();
  // Nothing is judged in a head that cannot be read, so nothing is scanned.
  const { readings: owned } = read.project;
  const paths = read.faults.length === 0 ? owned : owned.filter((path) => old.has(path) && !changed.has(path));
  const { readings, faults } = await reviseReadings(tree, changed, paths, old);
  refuseOverLimit(faults, root);
  return { ...read, faults: [...read.faults, ...faults], specs: new Specs(files, readings, base?.specs) };
}
