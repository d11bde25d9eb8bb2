// Keeps `uses` in step with the manifests and the imports, and leaves alone those that people wrote or added to.
import * as z from 'zod';
import { languageOf } from '../../dependencies/imports/languages.js';
import type { Workspace } from '../../dependencies/workspace.js';
import { type Crossing, crossingsOf, nearestBinders } from '../../judge/crossing.js';
import { bindersAround, isWithinReach } from '../../judge/rules/material.js';
import { modulesNeededBy } from '../../judge/rules/references.js';
import { groupBy, sortedUnique } from '../../model/collections.js';
import type { Dependency, FoundDependencies } from '../../model/dependency.js';
import { sameJson } from '../../model/json-value.js';
import { isQuiet } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import type { RegisteredModule } from '../../model/spec-files.js';
import { boundFiles, readDependencies } from '../../read/dependencies.js';
import { relationTo, USES } from '../documents.js';
import type { ProjectPlan } from '../plan.js';
import { describeEdges, type Edges, edgesOf, setEdges, without } from '../uses.js';
import { SOURCES } from './areas.js';
import { readsImports } from './imports.js';
import { type Origin, readOrigin } from './origin.js';

/** The places in a Module's `uses` of those that `init` wrote and nobody has touched. */
export function derivedUses({ block }: RegisteredModule, origin: Origin | undefined): number[] {
  const written = z.array(z.unknown()).parse(block.json.uses);
  return block.uses.flatMap(({ target }, index) =>
    origin?.uses.includes(target) && sameJson(written[index], relationTo(target, USES)) ? [index] : [],
  );
}

type Need = Pick<Crossing, 'user' | 'targets' | 'isForTests'>;

/** A package at the project root has its code in `src/`, so that Module has its dependencies and its users too. */
function withSources(project: Project, { packages, dependencies }: Workspace): Dependency[] {
  const atRoot = packages.filter(({ directory, name }) => directory === '' && name !== null);
  const hasSources = project.bindings.exactly(SOURCES).length > 0;
  const placesOf = (path: string): string[] =>
    hasSources && atRoot.some(({ manifest }) => manifest === path) ? [path, SOURCES] : [path];
  return dependencies.flatMap((dependency) =>
    placesOf(dependency.from).flatMap((from) => placesOf(dependency.to).map((to) => ({ ...dependency, from, to }))),
  );
}

/** Without imports nothing tells what only tests need, and only the manifests say who needs a package at the root. */
function needsByManifests(project: Project, workspace: Workspace): Need[] {
  return withSources(project, workspace).flatMap(({ from, to }) => {
    const users = nearestBinders(project, from);
    const targets = without(nearestBinders(project, to), users);
    return users.map((user) => ({ user, targets, isForTests: false }));
  });
}

/** Code that a Module includes as `bound` has passed to one that it does not use. */
const needsByInclusions = (project: Project): Need[] =>
  project.outline.material.flatMap((material) =>
    material.kind === 'bound' && !isWithinReach(project, material)
      ? { user: material.module, targets: bindersAround(project, material.target).slice(-1), isForTests: false }
      : [],
  );

function refreshed(present: Edges, untouched: readonly string[], needs: readonly Need[]): Edges {
  const targetsOf = (some: readonly Need[]): string[] => sortedUnique(some.flatMap(({ targets }) => targets));
  const [wanted, forCode] = [targetsOf(needs), targetsOf(needs.filter(({ isForTests }) => !isForTests))];
  const byHand = without(present.uses, untouched);
  const derived = without(wanted, byHand);
  const markedByHand = present.forTests.filter((target) => byHand.includes(target));
  return { uses: [...byHand, ...derived], forTests: without([...derived, ...markedByHand], forCode), derived };
}

const bindersIncludedBy = (project: Project, { block }: RegisteredModule): string[] =>
  block.includes.flatMap(({ kind, target }) => (kind === 'bound' ? bindersAround(project, target) : []));

/** A Module that `keeps` its edges only gains some, and none loses one that its specs rest on. Returns a sentence for each change. */
async function meetNeeds(plan: ProjectPlan, needs: readonly Need[], keeps: (id: string) => boolean): Promise<string[]> {
  const { project, specs } = await plan.project();
  const needsOf = groupBy(needs, ({ user }) => user);
  const notes: string[] = [];
  for (const module of specs.modules.values()) {
    const present = await edgesOf(plan, module);
    const untouched = derivedUses(module, await readOrigin(plan, module.mainDocument)).flatMap(
      (index) => present.uses[index] ?? [],
    );
    const underpinning = [...modulesNeededBy(specs, module), ...bindersIncludedBy(project, module)];
    const kept = untouched
      .filter((target) => (keeps(module.id) || underpinning.includes(target)) && specs.modules.has(target))
      .map((target) => ({ user: module.id, targets: [target], isForTests: present.forTests.includes(target) }));
    const wanted = refreshed(present, untouched, [...kept, ...(needsOf.get(module.id) ?? [])]);
    const changes = describeEdges(module.id, present, wanted);
    if (changes.length > 0) await setEdges(plan, module, wanted);
    notes.push(...changes);
  }
  return notes;
}

/** `imports` is null where they are not read. */
export async function refreshUses(
  plan: ProjectPlan,
  workspace: Workspace,
  imports: FoundDependencies | null,
): Promise<string[]> {
  const { project } = await plan.project();
  if (imports === null)
    return meetNeeds(plan, [...needsByManifests(project, workspace), ...needsByInclusions(project)], () => false);
  const dependencies = [...withSources(project, workspace), ...imports.dependencies];
  // An edge may have come from a file that cannot be read now. Broken settings may be any Module's.
  const unread = imports.faults.map(({ path }) => path).filter((path) => !isQuiet(project.policy, path));
  const inDoubt = new Set(unread.flatMap((path) => nearestBinders(project, path)));
  const areAllInDoubt = unread.some((path) => languageOf(path) === null);
  return meetNeeds(
    plan,
    [...dependencies.flatMap((one) => crossingsOf(project, project.policy, one)), ...needsByInclusions(project)],
    (id) => areAllInDoubt || inDoubt.has(id),
  );
}

/** Adds the edges into and out of one Module, and changes no other. */
export async function linkModule(plan: ProjectPlan, id: string): Promise<string[]> {
  const { project } = await plan.project();
  const found = (await readsImports(plan))
    ? await readDependencies(plan.tree, plan.root, await boundFiles(plan.tree, project))
    : null;
  const crossings = found?.dependencies.flatMap((one) => crossingsOf(project, project.policy, one)) ?? [];
  const needs = [...crossings, ...needsByInclusions(project)].filter(
    ({ user, targets }) => user === id || targets.includes(id),
  );
  return needs.length > 0 ? meetNeeds(plan, needs, () => true) : [];
}
