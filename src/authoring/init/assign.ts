// Gives every file that has no owner, or lies in a new package, to the Module of its area, which is created if need be.
import { isSubmodule } from '../../git/tree.js';
import { isAccountedFor } from '../../judge/rules/unbound.js';
import { addTo, compareText, groupBy, sortedUnique } from '../../model/collections.js';
import { fullName, shortName } from '../../model/identity.js';
import { directoriesOf, pathFault } from '../../model/paths.js';
import { Project } from '../../model/project.js';
import { listed, names } from '../../model/words.js';
import { cover, type Share } from '../cover.js';
import { addEntries } from '../entries.js';
import { addModules, type ModuleRequest, rootModuleOf } from '../modules.js';
import type { ProjectPlan } from '../plan.js';
import { namesFor } from './area-names.js';
import type { AreaMap } from './areas.js';
import { canCarveOut, directoryOf, readOrigins } from './origin.js';
import { type Area, GATE_AREA, type Plot, ROOT_AREA } from './plots.js';
import { markHighRisk, reserveForProject } from './policy.js';

interface PlotShare extends Plot, Share {}

async function carvable(plan: ProjectPlan, { distinct }: AreaMap): Promise<(plot: Plot) => boolean> {
  const { project } = await plan.project();
  const origins = await readOrigins(plan);
  return ({ within }) => distinct.has(within) && canCarveOut(project, origins, within);
}

/** An open file or a submodule can do without an owner: it gets one only with its area, or in a new project. */
async function sharesToAssign(plan: ProjectPlan, areaMap: AreaMap, isNew: boolean): Promise<PlotShare[]> {
  const { project } = await plan.project();
  const nothingOpen = new Project({ ...project.outline, policy: { ...project.policy, open: [] } });
  const isCarvable = await carvable(plan, areaMap);
  const files = await plan.files();
  const isFree = (path: string): boolean => {
    const bindings = project.bindingsOf(path, isSubmodule(files.get(path)));
    if (bindings.length === 0) return !isAccountedFor(nothingOpen, path);
    const plot = areaMap.plotOf(path);
    return bindings.every(({ entry }) => entry.length < plot.within.length) && isCarvable(plot);
  };
  const needsOwner = (path: string): boolean => !isSubmodule(files.get(path)) && !project.matchesOpen(path);
  const byPlot = new Map(
    [...groupBy([...files.keys()].filter(isFree), areaMap.plotOf)].filter(
      ([, paths]) => isNew || paths.some(needsOwner),
    ),
  );
  const moduleOf = await existingModules(plan);
  for (const plot of areaMap.chosen)
    if (!byPlot.has(plot) && moduleOf(plot.area) === undefined && isCarvable(plot)) byPlot.set(plot, []);
  const isTests = ({ area, within }: Plot): number => Number(within !== area.directory);
  return [...byPlot]
    .sort(([a], [b]) => compareText(a.area.directory, b.area.directory) || isTests(a) - isTests(b))
    .flatMap(([{ area, within }, paths]): PlotShare[] => {
      if (area !== GATE_AREA) return [{ area, within, files: paths, isWhole: area !== ROOT_AREA }];
      const folders = groupBy(paths, (file) => directoriesOf(file).find(areaMap.isGate) ?? file);
      return [...folders].map(([folder, inside]) => ({ area, within: folder, files: inside }));
    });
}

/** A sentence for each chosen directory that got no Module. */
export async function unmetChoices(plan: ProjectPlan, { chosen }: AreaMap): Promise<string[]> {
  const { project } = await plan.project();
  const moduleOf = await existingModules(plan);
  return chosen.flatMap(({ area, within }) => {
    if (moduleOf(area) !== undefined) return [];
    const holders = sortedUnique(project.overlappedBy(within).map(({ module }) => module));
    const cause = holders.length > 0 ? `its files stay with ${names(holders)}` : 'it has no file to bind';
    return `${within} did not become a Module, since ${cause}. \`writeset new module NAME DIR\` takes a directory from whoever has it`;
  });
}

/** The Module made for an area, or the one that people gave its other files to. */
async function existingModules(plan: ProjectPlan): Promise<(area: Area) => string | undefined> {
  const { project, specs } = await plan.project();
  const derived = new Map([...(await readOrigins(plan))].map(([id, origin]) => [directoryOf(origin), id]));
  return (area) => {
    if (area === ROOT_AREA) return rootModuleOf(specs)?.id ?? specs.modules.keys()[0];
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
  const shares = await sharesToAssign(plan, areaMap, isNew);
  const entries = new Map<Area, string[]>();
  const unnameable: string[] = [];
  for (const [{ area }, covering] of cover(project, shares)) {
    for (const entry of covering) {
      if (pathFault(entry) === null) addTo(entries, area, entry);
      else unnameable.push(entry);
    }
  }

  const newAreas = [...entries.keys()].filter((area) => moduleOf(area) === undefined);
  const newNames = namesFor(newAreas, [...project.modules.keys()].map(shortName));
  const added = new Map<string, string[]>();
  const requests: ModuleRequest[] = [];
  for (const [area, bound] of entries) {
    const name = newNames.get(area);
    const writeset = { [area.kind === 'package' ? 'package' : 'directory']: area.directory };
    if (name !== undefined) requests.push({ name, entries: bound, more: { extensions: { writeset } } });
    else for (const entry of bound) addTo(added, moduleOf(area) ?? '', entry);
  }
  await addEntries(plan, added);
  await addModules(plan, requests);
  const gate = newNames.get(GATE_AREA);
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
