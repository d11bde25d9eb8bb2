// The head's project, for a change that touches the specs.
import { Failure } from '../failure.js';
import type { Tree } from '../git/tree.js';
import { describeFaults } from '../judge/judge.js';
import type { Fault } from '../model/declarations.js';
import { outlineOf } from '../model/outline.js';
import { Project } from '../model/project.js';
import { Specs } from '../model/specs.js';
import { readDeclarations } from './read-declarations.js';
import type { BaseProject } from './stored-project.js';

export interface HeadProject extends BaseProject {
  specs: Specs;
}

function refuseOverLimit(faults: readonly Fault[], root: string): void {
  const over = faults.filter(({ overLimit }) => overLimit);
  if (over.length > 0) throw new Failure('limit', `${describeFaults(over, root)}. Make it smaller, or split it.`);
}

/** Parses and scans only what changed, when `base` is a readable one. */
export async function readHeadProject(
  tree: Tree,
  root: string,
  changed: ReadonlySet<string>,
  base: Specs | null,
): Promise<HeadProject> {
  const { hasRegistry, declarations, faults } = await readDeclarations(
    tree,
    base ? { declarations: base.declarations, changed } : undefined,
  );
  if (hasRegistry) refuseOverLimit(faults, root);
  const project = new Project(outlineOf(declarations));

  const readings = new Map(
    project.readings.map((path) => [path, changed.has(path) ? undefined : base?.readings.get(path)]),
  );
  const unscanned = [...readings].filter(([, reading]) => !reading).map(([path]) => path);
  if (unscanned.length > 0 && faults.length === 0) {
    const scanned = await (await import('./read-readings.js')).readReadings(tree, unscanned);
    refuseOverLimit(scanned.faults, root);
    for (const reading of scanned.readings) readings.set(reading.path, reading);
  }
  return {
    hasRegistry,
    faults,
    project,
    specs: new Specs(
      declarations,
      [...readings.values()].filter((reading) => reading !== undefined),
    ),
  };
}
