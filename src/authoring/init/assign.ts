// Gives every file that has no owner to the Module of its area, which is created if need be.
import { isSubmodule } from '../../git/tree.js';
import { isAccountedFor } from '../../judge/rules/unbound.js';
import { addTo, compareText, groupBy } from '../../model/collections.js';
import { fullName, shortName } from '../../model/identity.js';
import { directoriesOf, pathFault } from '../../model/paths.js';
import { Project } from '../../model/project.js';
import { listed } from '../../model/words.js';
import { cover } from '../cover.js';
import { addEntries } from '../entries.js';
import { addModules, type ModuleRequest, rootModuleOf } from '../modules.js';
import type { ProjectPlan } from '../plan.js';
import { type Area, type AreaMap, GATE_AREA, namesFor, ROOT_AREA } from './areas.js';
import { directoryOf, readOrigins } from './origin.js';
import { markHighRisk, reserveForProject } from './policy.js';

/** An open file or a submodule can do without an owner: it gets one only with its area, or in a new project. */
async function unownedByArea(plan: ProjectPlan, { areaOf }: AreaMap, isNew: boolean): Promise<[Area, string[]][]> {
  const { project } = await plan.project();
  const nothingOpen = new Project({ ...project.outline, policy: { ...project.policy, open: [] } });
  const files = await plan.files();
  const unowned = [...files.keys()].filter(
    (path) =>
      !isAccountedFor(nothingOpen, path) &&
      !(isSubmodule(files.get(path)) && project.bindingsOf(path, true).length > 0),
  );
  const needsOwner = (path: string): boolean => !isSubmodule(files.get(path)) && !project.matchesOpen(path);
  return [...groupBy(unowned, areaOf)].filter(([, paths]) => isNew || paths.some(needsOwner));
}

/** The Module made for an area, or the one that people gave its other files to. */
async function existingModules(plan: ProjectPlan): Promise<(area: Area) => string | undefined> {
  const { project, specs } = await plan.project();
  const derived = new Map([...(await readOrigins(plan))].map(([id, origin]) => [directoryOf(origin), id]));
  return (area) => {
    if (area === ROOT_AREA) return rootModuleOf(specs)?.id ?? [...specs.modules.keys()][0];
    const inside = project.bindings.below(area.directory);
    const direct = inside.find(({ entry }) => !entry.slice(area.directory.length).includes('/'));
    return (
      derived.get(area.directory) ??
      (area === GATE_AREA ? inside[0] : area.kind === 'package' ? direct : undefined)?.module
    );
  };
}

/** Returns a sentence for each change. */
export async function assignFiles(plan: ProjectPlan, areaMap: AreaMap, isNew: boolean): Promise<string[]> {
  const { project } = await plan.project();
  const moduleOf = await existingModules(plan);
  const shares = (await unownedByArea(plan, areaMap, isNew))
    .sort(([a], [b]) => compareText(a.directory, b.directory))
    .flatMap(([area, files]) => {
      if (area !== GATE_AREA) return [{ area, within: area.directory, files }];
      const folders = groupBy(files, (file) => directoriesOf(file).find(areaMap.isGate) ?? file);
      return [...folders].map(([within, inside]) => ({ area, within, files: inside }));
    });
  const entries = new Map<Area, string[]>();
  const unnameable: string[] = [];
  for (const [{ area }, covering] of cover(project, shares)) {
    for (const entry of covering) {
      if (pathFault(entry) === null) addTo(entries, area, entry);
      else unnameable.push(entry);
    }
  }

  const newAreas = [...entries.keys()].filter((area) => moduleOf(area) === undefined);
  const names = namesFor(newAreas, [...project.modules.keys()].map(shortName));
  const added = new Map<string, string[]>();
  const requests: ModuleRequest[] = [];
  for (const [area, bound] of entries) {
    const name = names.get(area);
    const writeset = { [area.kind === 'package' ? 'package' : 'directory']: area.directory };
    if (name !== undefined) requests.push({ name, entries: bound, more: { extensions: { writeset } } });
    else for (const entry of bound) addTo(added, moduleOf(area) ?? '', entry);
  }
  await addEntries(plan, added);
  await addModules(plan, requests);
  const gate = names.get(GATE_AREA);
  if (gate !== undefined) await markHighRisk(plan, fullName(gate));
  await reserveForProject(plan, unnameable);
  return [
    ...(isNew ? [] : requests.map(({ name, entries }) => `${name} is a new Module, and binds ${listed(entries)}`)),
    ...(isNew ? [] : [...added].map(([id, bound]) => `${shortName(id)} now binds ${listed(bound)}`)),
    ...unnameable.map(
      (path) =>
        `no entry can name ${path}, which ${pathFault(path)}. The policy lists it under "generated", so only a project-level change may write it`,
    ),
  ];
}
