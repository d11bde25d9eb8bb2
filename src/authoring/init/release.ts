// The first half of an update: takes from the Modules what is no longer theirs.

import { shortName } from '../../model/identity.js';
import { folderOf } from '../../model/naming.js';
import type { Binding } from '../../model/outline.js';
import { covers, withoutSlash } from '../../model/paths.js';
import { droppedEntry } from '../bind.js';
import { deadBindings, removeEntries } from '../entries.js';
import type { ProjectPlan } from '../plan.js';
import type { AreaMap } from './areas.js';
import { directoryOf, holdsByDefault, readOrigins } from './origin.js';
import { dropModules, droppable } from './retire.js';

/**
 * Where entries cannot nest, frees a new package from the derived Module of a directory above it.
 * That Module's other files go back to it later.
 */
async function freeNewPackages(plan: ProjectPlan, { distinct, plotOf }: AreaMap): Promise<void> {
  const { project } = await plan.project();
  if (project.carvesOut) return;
  const origins = await readOrigins(plan);
  const isOwn = ({ module }: Binding, directory: string): boolean =>
    directoryOf(origins.get(module)) === plotOf(directory).area.directory;
  const holding = [...distinct].flatMap((directory) =>
    project.bindings
      .covering(directory)
      .filter((binding) => holdsByDefault(origins, binding, directory) && !isOwn(binding, directory)),
  );
  await removeEntries(plan, [...new Set(holding)]);
}

/** Drops the derived Modules whose directory is gone, was given to another Module, or is no longer a package. */
export async function dropRemoved(plan: ProjectPlan, { packages, chosen }: AreaMap): Promise<string[]> {
  const { project } = await plan.project();
  const origins = await readOrigins(plan);
  const listed = new Set([...packages, ...chosen.map(({ area }) => area)].map(({ directory }) => directory));
  const removed = [...origins].flatMap(([id, origin]) => {
    const madeFor = directoryOf(origin);
    const entries = project.entriesOf(id).map(({ entry }) => entry);
    // A top-level directory has a Module whether or not it is a package.
    const isUnlisted = origin.package !== undefined && folderOf(withoutSlash(origin.package)) !== '';
    if (madeFor === undefined) return [];
    if (listed.has(madeFor)) return entries.length === 0 && project.bindings.exactly(madeFor).length > 0 ? [id] : [];
    return entries.every((entry) => isUnlisted && covers(madeFor, entry)) ? [id] : [];
  });
  const modules = await droppable(plan, removed, origins);
  const kept = removed.filter((id) => !modules.some((module) => module.id === id));
  return [
    ...(await dropModules(plan, modules)),
    ...kept.map(
      (id) =>
        `${shortName(id)} is kept though it no longer has its package, since people wrote in its metadata or refer to it`,
    ),
  ];
}

/** Returns a sentence for each change. */
export async function releaseFiles(plan: ProjectPlan, areaMap: AreaMap): Promise<string[]> {
  const dead = await deadBindings(plan, (await plan.project()).project);
  await removeEntries(plan, dead);
  const notes = [...dead.map(droppedEntry), ...(await dropRemoved(plan, areaMap))];
  await freeNewPackages(plan, areaMap);
  return notes;
}
