// Gives every file that has no owner to the Module of its part, which is created if need be.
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
import type { Plan } from '../plan.js';
import { GATE, type Layout, type Part, ROOT } from './layout.js';
import { namesFor } from './names.js';
import { readOrigins, sourceOf } from './origin.js';
import { markHighRisk, reserveForProject } from './policy.js';

/** An open file or a submodule can do without an owner: it gets one only with its part, or in a new project. */
async function unownedByPart(plan: Plan, { partOf }: Layout, isNew: boolean): Promise<[Part, string[]][]> {
  const { project } = await plan.project();
  const nothingOpen = new Project({ ...project.outline, policy: { ...project.policy, open: [] } });
  const files = await plan.files();
  const unowned = [...files.keys()].filter(
    (path) =>
      !isAccountedFor(nothingOpen, path) &&
      !(isSubmodule(files.get(path)) && project.bindingsOf(path, true).length > 0),
  );
  const needsOwner = (path: string): boolean => !isSubmodule(files.get(path)) && !project.matchesOpen(path);
  return [...groupBy(unowned, partOf)].filter(([, paths]) => isNew || paths.some(needsOwner));
}

/** The Module made for a part, or the one that people gave its other files to. */
async function existingModules(plan: Plan): Promise<(part: Part) => string | undefined> {
  const { project, specs } = await plan.project();
  const derived = new Map([...(await readOrigins(plan))].map(([id, origin]) => [sourceOf(origin), id]));
  return (part) => {
    if (part === ROOT) return rootModuleOf(specs)?.id ?? [...specs.modules.keys()][0];
    const inside = project.bindings.below(part.directory);
    const direct = inside.find(({ entry }) => !entry.slice(part.directory.length).includes('/'));
    return (
      derived.get(part.directory) ?? (part === GATE ? inside[0] : part.kind === 'package' ? direct : undefined)?.module
    );
  };
}

/** Returns a sentence for each change. */
export async function assignFiles(plan: Plan, layout: Layout, isNew: boolean): Promise<string[]> {
  const { project } = await plan.project();
  const moduleOf = await existingModules(plan);
  const shares = (await unownedByPart(plan, layout, isNew))
    .sort(([a], [b]) => compareText(a.directory, b.directory))
    .flatMap(([part, files]) => {
      if (part !== GATE) return [{ part, within: part.directory, files }];
      const folders = groupBy(files, (file) => directoriesOf(file).find(layout.isGate) ?? file);
      return [...folders].map(([within, inside]) => ({ part, within, files: inside }));
    });
  const entries = new Map<Part, string[]>();
  const unnameable: string[] = [];
  for (const [{ part }, covering] of cover(project, shares)) {
    for (const entry of covering) {
      if (pathFault(entry) === null) addTo(entries, part, entry);
      else unnameable.push(entry);
    }
  }

  const newParts = [...entries.keys()].filter((part) => moduleOf(part) === undefined);
  const names = namesFor(newParts, [...project.modules.keys()].map(shortName));
  const added = new Map<string, string[]>();
  const requests: ModuleRequest[] = [];
  for (const [part, bound] of entries) {
    const name = names.get(part);
    const writeset = { [part.kind === 'package' ? 'package' : 'directory']: part.directory };
    if (name !== undefined) requests.push({ name, entries: bound, more: { extensions: { writeset } } });
    else for (const entry of bound) addTo(added, moduleOf(part) ?? '', entry);
  }
  await addEntries(plan, added);
  await addModules(plan, requests);
  const gate = names.get(GATE);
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
