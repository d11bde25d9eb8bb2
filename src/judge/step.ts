// One step of a change, such as an agent's next edit. The change's rules judge it, and it answers only for itself.

import { writes, writesDocuments } from '../declaration/declaration.js';
import type { Change } from '../git/tree.js';
import { covers, membersOf, REGISTRY_PATH } from '../model/paths.js';
import type { Comparison } from './comparison.js';
import type { Facts } from './facts.js';
import { changeFacts } from './facts.js';
import { type Refusal, refusalsOf } from './ownership/write-table.js';
import type { SpecDifference } from './spec-change.js';
import { specDifference } from './spec-change.js';

export interface Step {
  /** Its writes, from the project root. The comparison need not hold them, if they leave the spec files alone. */
  changes: readonly Change[];
  /** The change without this step. If it is not given, the step answers for every promise that differs from the base. */
  earlier?: Comparison;
  /** Whether it is part of a run, where no later step can bring a new file into the grant. */
  isFrozen?: boolean;
}

/** Whether a new file that no Module has could be bound, or owned as a document, within the declaration. */
function canBeBound({ comparison, declaration, declared }: Facts, refusal: Refusal): boolean {
  if (refusal.rule !== 'write.unbound' || refusal.why !== 'unclaimed') return false;
  const { path } = refusal.claimed.change;
  const { modules, taskTypes, onlyPaths } = declaration;
  const isListed = (file: string): boolean => onlyPaths?.some((entry) => covers(entry, file)) ?? true;
  const documents = modules.flatMap((module) => comparison.head.project.modules.get(module)?.documents ?? []);
  return (
    writesDocuments(taskTypes) &&
    (writes(taskTypes, 'code') || /\.md(?:\.json)?$/.test(path)) &&
    [path, path.replace(/(?<=\.md)\.json$/, '')].some(isListed) &&
    documents.flatMap(membersOf).some(isListed) &&
    comparison.base.project.entriesCovering(path).every(({ module }) => declared.has(module))
  );
}

/** What the step does to the promises, as part of what the whole change does. */
function ownDifference({ comparison, specDifference: whole }: Facts, { earlier }: Step): SpecDifference {
  if (!earlier || comparison.head.specs === null) return whole;
  const base = earlier.head.specs === null ? comparison.base : earlier.head;
  const own = new Set(specDifference({ ...comparison, base }).promises.map(({ id }) => id));
  const isOwn = ({ id }: { id: string }): boolean => own.has(id);
  return { ...whole, concepts: whole.concepts.filter(isOwn), promises: whole.promises.filter(isOwn) };
}

/** The facts of the step alone. */
export function stepFacts(whole: Facts, step: Step): Facts {
  const { comparison } = whole;
  const isRegistry = ({ path }: Change): boolean => path === REGISTRY_PATH;
  // With the registry deleted no other path is judged, so each step answers for that.
  const inherits = comparison.situation.kind === 'removal' && !step.changes.some(isRegistry);
  const written = [...step.changes, ...(inherits ? comparison.changes.filter(isRegistry) : [])];
  const own = { ...whole, ...changeFacts(comparison, written, whole.specDifference) };
  const refusals = step.isFrozen ? [] : refusalsOf(own);
  const excused = new Set(refusals.flatMap((refusal) => (canBeBound(own, refusal) ? [refusal.claimed] : [])));
  const changes = own.changes.filter((claimed) => !excused.has(claimed));
  return { ...own, changes, specDifference: ownDifference(whole, step) };
}
