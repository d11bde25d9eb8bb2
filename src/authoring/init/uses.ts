// Keeps `uses` in step with the manifests and the imports, and leaves alone those that people wrote or added to.
import * as z from 'zod';
import type { Workspace } from '../../dependencies/workspace.js';
import { type Crossing, crossingsOf, nearestBinders } from '../../judge/crossing.js';
import { groupBy, sortedUnique } from '../../model/collections.js';
import type { Dependency } from '../../model/dependency.js';
import { sameJson } from '../../model/json-value.js';
import type { Project } from '../../model/project.js';
import type { RegisteredModule } from '../../model/spec-files.js';
import { relationTo, USES } from '../documents.js';
import type { ProjectPlan } from '../plan.js';
import { describeEdges, type Edges, edgesOf, setEdges, without } from '../uses.js';
import { SOURCES } from './areas.js';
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

function refreshed(present: Edges, untouched: readonly string[], needs: readonly Need[]): Edges {
  const targetsOf = (some: readonly Need[]): string[] => sortedUnique(some.flatMap(({ targets }) => targets));
  const [wanted, forCode] = [targetsOf(needs), targetsOf(needs.filter(({ isForTests }) => !isForTests))];
  const byHand = without(present.uses, untouched);
  const derived = without(wanted, byHand);
  const markedByHand = present.forTests.filter((target) => byHand.includes(target));
  return { uses: [...byHand, ...derived], forTests: without([...derived, ...markedByHand], forCode), derived };
}

/** `imports` is null where they are not read. Returns a sentence for each change. */
export async function refreshUses(
  plan: ProjectPlan,
  workspace: Workspace,
  imports: readonly Dependency[] | null,
): Promise<string[]> {
  const { project, specs } = await plan.project();
  const needs =
    imports === null
      ? needsByManifests(project, workspace)
      : [...withSources(project, workspace), ...imports].flatMap((one) => crossingsOf(project, project.policy, one));
  const needsOf = groupBy<string, Need>(needs, ({ user }) => user);
  const notes: string[] = [];
  for (const module of specs.modules.values()) {
    const present = await edgesOf(plan, module);
    const untouched = derivedUses(module, await readOrigin(plan, module.mainDocument));
    const wanted = refreshed(
      present,
      untouched.flatMap((index) => present.uses[index] ?? []),
      needsOf.get(module.id) ?? [],
    );
    const changes = describeEdges(module.id, present, wanted);
    if (changes.length > 0) await setEdges(plan, module, wanted);
    notes.push(...changes);
  }
  return notes;
}
