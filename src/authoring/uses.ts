// Edits to one Module's `uses`, by hand or by `init`.
import { refusal } from '../edit/file-edit.js';
import { appendJson, removeJson, setJson } from '../edit/json.js';
import { sortedUnique, unique } from '../model/collections.js';
import { shortName } from '../model/identity.js';
import { sameJson } from '../model/json-value.js';
import { metadataPath, REGISTRY_PATH } from '../model/paths.js';
import type { Project } from '../model/project.js';
import type { RegisteredModule } from '../model/spec-files.js';
import { listed, names } from '../model/words.js';
import type { HeadProject } from '../read/head-project.js';
import { ensurePassage, relationTo, USES } from './documents.js';
import { ORIGIN, readOrigin } from './init/origin.js';
import type { PlanResult, ProjectPlan } from './plan.js';
import { refreshMirror } from './registry.js';
import { existingProject, requestedModule } from './request.js';

/** A Module's edges, by target. */
export interface Edges {
  uses: readonly string[];
  forTests: readonly string[];
  /** Those that `init --update` may take away again. */
  derived: readonly string[];
}

export async function edgesOf(plan: ProjectPlan, { block, mainDocument }: RegisteredModule): Promise<Edges> {
  const derived = (await readOrigin(plan, mainDocument))?.uses ?? [];
  return { uses: block.uses.map(({ target }) => target), forTests: block.testUses, derived };
}

/** Leaves alone whatever is already as wanted, and with it what people wrote in a relation. */
export async function setEdges(plan: ProjectPlan, module: RegisteredModule, wanted: Edges): Promise<void> {
  const present = await edgesOf(plan, module);
  const dropped = present.uses.flatMap((target, index) => (wanted.uses.includes(target) ? [] : [index]));
  const added = wanted.uses.filter((target) => !present.uses.includes(target));
  const remember = (text: string, key: string, list: 'forTests' | 'derived'): string =>
    sameJson(sortedUnique(present[list]), sortedUnique(wanted[list]))
      ? text
      : setJson(text, [...ORIGIN, key], sortedUnique(wanted[list]));
  await plan.changeText(metadataPath(module.mainDocument), (text) => {
    const relations = added.map((target) => relationTo(target, USES));
    const related = appendJson(removeJson(text, ['module', 'uses'], dropped), ['module', 'uses'], relations);
    return remember(remember(related, 'uses', 'derived'), 'testUses', 'forTests');
  });
  if (added.length > 0) await ensurePassage(plan, module.mainDocument, USES);
}

export const without = (list: readonly string[], unwanted: readonly string[]): string[] =>
  list.filter((item) => !unwanted.includes(item));

/** A sentence for each kind of difference. */
export function describeEdges(id: string, before: Edges, after: Edges): string[] {
  const forCode = ({ uses, forTests }: Edges): string[] => without(uses, forTests);
  const clauses: [string[], (targets: string) => string][] = [
    [without(forCode(after), forCode(before)), (targets) => `now uses ${targets}`],
    [without(after.forTests, before.forTests), (targets) => `now uses ${targets} for tests alone`],
    [without(before.uses, after.uses), (targets) => `no longer uses ${targets}`],
  ];
  return clauses.flatMap(([targets, say]) => (targets.length > 0 ? [`${shortName(id)} ${say(names(targets))}`] : []));
}

/** Those who use a Module do not thereby use what is taken out of it. */
export function unusedPartNotes(project: Project, outer: string, parts: readonly string[]): string[] {
  const unused = parts.filter((part) => project.usersOf(part).length === 0);
  if (unused.length === 0) return [];
  const command = ['writeset uses', ...[outer, ...unused].map(shortName)].join(' ');
  return [
    `no Module uses ${names(unused)}, so a change there concerns no other. If ${shortName(outer)} does, run \`${command}\``,
  ];
}

export type UsesEdit = 'add' | 'add-for-tests' | 'remove';

/** An edge that a person changes is theirs from then on. One that is there never narrows to tests by the way. */
function edited(before: Edges, targets: readonly string[], how: UsesEdit): Edges {
  const { uses, forTests, derived } = before;
  if (how === 'remove')
    return { uses: without(uses, targets), forTests: without(forTests, targets), derived: without(derived, targets) };
  const added = without(targets, uses);
  const widened = how === 'add' ? forTests.filter((target) => targets.includes(target)) : [];
  return {
    uses: [...uses, ...added],
    forTests: how === 'add' ? without(forTests, widened) : [...forTests, ...added],
    derived: without(derived, [...added, ...widened]),
  };
}

export function requestedUses(
  { project, specs }: HeadProject,
  name: string,
  typed: readonly string[],
  how: UsesEdit,
): { module: RegisteredModule; targets: string[] } {
  const { id, uses } = requestedModule(project, name);
  // A target that is no Module any more can still be removed.
  const dangling = (target: string): string | undefined =>
    how === 'remove' ? uses.find((used) => [used, shortName(used)].includes(target)) : undefined;
  const targets = unique(typed.map((target) => dangling(target) ?? requestedModule(project, target).id));
  const module = specs.modules.get(id);
  if (!module || (how !== 'remove' && targets.includes(id))) throw refusal(`${shortName(id)} cannot use itself.`);
  return { module, targets };
}

export async function planUses(
  plan: ProjectPlan,
  name: string,
  typed: readonly string[],
  how: UsesEdit,
): Promise<PlanResult> {
  const { module, targets } = requestedUses(await existingProject(plan), name, typed, how);
  const { id, mainDocument, block } = module;
  const before = await edgesOf(plan, module);
  const after = edited(before, targets, how);
  await setEdges(plan, module, after);
  await refreshMirror(plan);
  const stateIn = (edges: Edges, target: string): string =>
    [edges.uses, edges.forTests].map((list) => list.includes(target)).join();
  const unchanged = targets.filter((target) => stateIn(before, target) === stateIn(after, target));
  const rederived = how === 'remove' ? targets.filter((target) => before.derived.includes(target)) : [];
  const dropped = block.uses.flatMap(({ target, reliesOn }) => (after.uses.includes(target) ? [] : (reliesOn ?? [])));
  return {
    notes: [
      ...describeEdges(id, before, after),
      ...(dropped.length > 0 ? [`${shortName(id)} no longer relies on ${listed(dropped, dropped.length)}`] : []),
      ...(unchanged.length > 0
        ? [`${shortName(id)} ${how === 'remove' ? 'did not use' : 'already uses'} ${names(unchanged)}`]
        : []),
      ...(rederived.length > 0
        ? [`\`writeset init --update\` adds ${names(rederived)} again as long as an import or a manifest leads there`]
        : []),
    ],
    // An earlier run may have written these and not staged them.
    alsoStage: [metadataPath(mainDocument), REGISTRY_PATH],
  };
}
