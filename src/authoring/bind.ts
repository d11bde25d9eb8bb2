import { bindsUnbound } from '../judge/rules/unbound.js';
import { sortedUnique } from '../model/collections.js';
import { shortName } from '../model/identity.js';
import type { Binding } from '../model/outline.js';
import { covers, isDirectory, withoutSlash } from '../model/paths.js';
import { profileBinds } from '../model/policy.js';
import type { Holding, Project } from '../model/project.js';
import { listed, names } from '../model/words.js';
import { dropEmptyRealizations } from './empty-realizations.js';
import { addEntries, deadBindings, reaches, removeEntries } from './entries.js';
import type { PlanResult } from './plan.js';
import { ProjectPlan } from './plan.js';
import { refreshMirror } from './registry.js';
import { existingProject, requestedEntries, requestedModule } from './request.js';

const includes = (project: Project, wide: string, narrow: string): boolean =>
  covers(wide, narrow) && profileBinds(project.policy.profile, wide, narrow) && reaches(project, wide, narrow);

const othersAmong = (bindings: readonly Holding[], module: string): string[] =>
  sortedUnique(bindings.map((binding) => binding.module)).filter((id) => id !== module);

/** Adding or removing a nested entry requires the Module around it. */
function outerClause(project: Project, module: string, entry: string): string {
  const outer = othersAmong([...project.entriesAround(entry), ...project.looseHolding(entry)], module);
  return outer.length > 0 ? `, carved out of ${names(outer)}, which this change must declare too` : '';
}

/** What a new entry means for the other Modules. */
function consequence(project: Project, module: string, entry: string): string {
  const sharers = othersAmong(project.sharersOf(entry), module);
  const inner = sortedUnique(project.carvedOutOf(entry, [module]).map((binding) => binding.entry));
  const except = inner.length > 0 ? `, except ${listed(inner)}` : '';
  if (sharers.length > 0)
    return `${except}, shared with ${names(sharers)}: a change to a shared file must declare each`;
  return except + outerClause(project, module, entry);
}

export async function planBind(plan: ProjectPlan, name: string, typed: readonly string[]): Promise<PlanResult> {
  const { project, specs } = await existingProject(plan);
  const { id } = requestedModule(project, name);
  const requested = await requestedEntries(plan, typed);
  const misspelled = (await deadBindings(plan, project)).filter(
    ({ module, entry }) => module === id && requested.includes(isDirectory(entry) ? withoutSlash(entry) : `${entry}/`),
  );
  const own = project.entriesOf(id).filter((binding) => !misspelled.includes(binding));
  const holderOf = (wanted: string): Binding | undefined =>
    own.find(({ entry }) => includes(project, entry, wanted) || entry === `${wanted}/`);
  const added = requested.filter(
    (entry) => !holderOf(entry) && !requested.some((wide) => wide !== entry && includes(project, wide, entry)),
  );
  await removeEntries(plan, misspelled);
  await addEntries(plan, new Map([[id, added]]));
  const emptied = await dropEmptyRealizations(plan, specs);
  await refreshMirror(plan);
  return {
    notes: [
      ...added.map((entry) => `${shortName(id)} now binds ${entry}${consequence(project, id, entry)}`),
      ...requested.filter(holderOf).map((entry) => `${shortName(id)} already binds ${entry}`),
      ...emptied,
    ],
    alsoStage: requested.flatMap((entry) => holderOf(entry)?.file ?? []),
  };
}

export const droppedEntry = ({ module, entry }: Binding): string => `${shortName(module)} no longer binds ${entry}`;

/** With `inIndex`, a path is gone if the next commit lacks it, whatever the working tree has. */
export async function planPrune(plan: ProjectPlan, inIndex: boolean): Promise<PlanResult> {
  const { project, specs } = await existingProject(plan);
  const index = inIndex ? await ProjectPlan.of(plan.checkout, 'index') : null;
  const dead = await deadBindings(index ?? plan, project, { withLoose: true });
  await removeEntries(plan, dead);
  const emptied = await dropEmptyRealizations(plan, specs);
  await refreshMirror(plan);
  // An earlier run may have pruned the working files and not staged them.
  const stillStaged = index ? await deadBindings(index, (await index.project()).project) : [];
  return {
    notes:
      dead.length > 0
        ? [...dead.map((gone) => droppedEntry(gone) + outerClause(project, gone.module, gone.entry)), ...emptied]
        : [
            project.outline.bindings.some(({ isPending }) => isPending)
              ? 'every entry exists or is pending'
              : 'every entry exists',
          ],
    alsoStage: stillStaged.map(({ file }) => file),
    intends: ({ rule }) => inIndex && rule === bindsUnbound.id,
  };
}
