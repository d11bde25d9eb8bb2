// What a change does to the documents and the promises.

import type { Change } from '../git/tree.js';
import { compareText, groupBy, sortedUnique, unique } from '../model/collections.js';
import type { PromiseKind, Reading, ReadingPromise } from '../model/reading.js';
import type { Concept } from '../model/spec-files.js';
import type { Specs } from '../model/specs.js';
import { type Comparison, specsOf } from './comparison.js';
import type { Place } from './finding.js';
import { conceptPlace } from './places.js';

interface Pair<T> {
  id: string;
  before: T | undefined;
  after: T | undefined;
}

export type ConceptChange = Pair<Concept>;

export type DocumentChanges = Record<'created' | 'changed' | 'deleted', string[]>;

export interface ChangedPromise {
  id: string;
  kind: PromiseKind;
  change: 'added' | 'changed' | 'removed';
  /** In the head, or in the base if it was removed. */
  place: Place;
}

export interface SpecDifference {
  documents: DocumentChanges;
  concepts: ConceptChange[];
  /** Requirements, scenarios and contracts. */
  definitions: Pair<ReadingPromise>[];
  /** Both of those, sorted. */
  promises: ChangedPromise[];
}

export const NO_SPEC_DIFFERENCE: SpecDifference = {
  documents: { created: [], changed: [], deleted: [] },
  concepts: [],
  definitions: [],
  promises: [],
};

const changeOf = ({ before, after }: Pair<unknown>): ChangedPromise['change'] =>
  !before ? 'added' : after ? 'changed' : 'removed';

const changedConcepts = (base: Specs, head: Specs): ConceptChange[] =>
  base.glossaryEntries
    .differences(head.glossaryEntries)
    .sort()
    .map((id) => ({ id, before: base.concepts.get(id), after: head.concepts.get(id) }));

/** A promise that moved changed, and so did one that gained or lost a second definition. */
function changedDefinitions(base: Specs, head: Specs, readings: readonly string[]): Pair<ReadingPromise>[] {
  const promisesIn = (scanned: readonly Reading[]): ReadingPromise[] => scanned.flatMap(({ promises }) => promises);
  const written = readings.flatMap((reading) => [base, head].flatMap((specs) => specs.readings.get(reading) ?? []));
  const ids = unique(promisesIn(written).map(({ id }) => id));
  // One search for all, since a reading may define hundreds.
  const [then, now] = [base, head].map((specs) => groupBy(promisesIn(specs.readings.mentioning(ids)), ({ id }) => id));
  const signature = (definitions: readonly ReadingPromise[]): string =>
    sortedUnique(definitions.map(({ reading, digest }) => `${reading}\0${digest}`)).join('\0');
  return ids.flatMap((id) => {
    const [before, after] = [then?.get(id) ?? [], now?.get(id) ?? []];
    return signature(before) === signature(after) ? [] : [{ id, before: before[0], after: after[0] }];
  });
}

function changedDocuments(
  { base, head, situation }: Comparison,
  changes: ReadonlyMap<string, Change>,
): DocumentChanges {
  const written = sortedUnique([...changes.keys()].flatMap((path) => head.project.documentAt(path)?.reading ?? []));
  if (base.project === head.project) return { created: [], changed: written, deleted: [] };
  // An unreadable base hides documents that it has. Only the files can tell which are new.
  const inBase = (reading: string): boolean =>
    base.project.documentAt(reading) !== null || (situation.kind === 'repair' && changes.get(reading)?.before !== null);
  return {
    created: head.project.readings.filter((reading) => !inBase(reading)).sort(),
    changed: written.filter(inBase),
    deleted: base.project.readings.filter((reading) => !head.project.documentAt(reading)).sort(),
  };
}

export function specDifference(comparison: Comparison): SpecDifference {
  if (comparison.head.specs === null) return NO_SPEC_DIFFERENCE;
  const [base, head] = [specsOf(comparison.base), specsOf(comparison.head)];
  const changes = new Map(comparison.changes.map((change) => [change.path, change]));
  const documents = changedDocuments(comparison, changes);
  const repair = comparison.situation.kind === 'repair';
  const glossaries = [comparison.base.project.glossary, comparison.head.project.glossary];
  const glossaryTouched =
    glossaries.some((path) => path !== null && changes.has(path)) || (!repair && glossaries[0] !== glossaries[1]);
  const concepts = glossaryTouched ? changedConcepts(base, head) : [];
  const definitions = changedDefinitions(base, head, Object.values(documents).flat());

  const promises: ChangedPromise[] = [];
  for (const pair of concepts) {
    const [specs, tree, concept] = pair.after
      ? ([head, 'head', pair.after] as const)
      : ([base, 'base', pair.before] as const);
    if (concept)
      promises.push({
        id: pair.id,
        kind: 'concept',
        change: changeOf(pair),
        place: { ...conceptPlace(specs, concept.index), tree },
      });
  }
  for (const pair of definitions) {
    const promise = pair.after ?? pair.before;
    if (!promise) continue;
    const place: Place = { path: promise.reading, at: promise.line, tree: pair.after ? 'head' : 'base' };
    promises.push({ id: pair.id, kind: promise.kind, change: changeOf(pair), place });
  }
  return { documents, concepts, definitions, promises: promises.sort((a, b) => compareText(a.id, b.id)) };
}
