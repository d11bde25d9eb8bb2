// What a later declaration allows that an earlier one did not.
import { shortName } from '../model/identity.js';
import { listed } from '../model/words.js';
import type { BranchDeclaration } from './branch.js';
import { DEFAULT_TASK_TYPES, declares, KEY_NAMES } from './declaration.js';

const added = (before: readonly string[], after: readonly string[]): string[] =>
  after.filter((value) => !before.includes(value));

const adding = (values: readonly string[], to: string): string[] =>
  values.length > 0 ? [`adds ${listed(values)} to ${to}`] : [];

/** A clause for each way in which `after` is wider. */
export function wideningsOf(before: BranchDeclaration, after: BranchDeclaration): string[] {
  const stacking = after.base !== null && after.base !== before.base ? [`stacks the branch on ${after.base}`] : [];
  if (!declares(after.fields)) return stacking;
  const modulesOf = ({ fields }: BranchDeclaration): string[] => (fields.modules ?? []).map(shortName);
  const typesOf = ({ fields }: BranchDeclaration): readonly string[] => fields.taskTypes ?? DEFAULT_TASK_TYPES;
  const loosened = (['onlyPaths', 'changedPromises'] as const).flatMap((key) => {
    const [earlier, later] = [before.fields[key], after.fields[key]];
    if (earlier === undefined) return [];
    return later === undefined ? [`drops ${KEY_NAMES[key]}`] : adding(added(earlier, later), KEY_NAMES[key]);
  });
  return [
    ...adding(added(modulesOf(before), modulesOf(after)), KEY_NAMES.modules),
    ...adding(added(typesOf(before), typesOf(after)), KEY_NAMES.taskTypes),
    ...loosened,
    ...stacking,
  ];
}
