// A new fault can lie only in what was edited, or in what names an identity that the edit defines differently.
import { groupBy, unique } from '../model/collections.js';
import { sameJson } from '../model/json-value.js';
import { sameModules } from '../model/spec-files.js';
import type { Specs } from '../model/specs.js';
import type { Comparison, Side, Snapshot } from './comparison.js';
import { changesSettings } from './needs.js';
import type { ConceptChange } from './spec-change.js';

/** What a rule may look up in a document from elsewhere, or compare across Modules, without naming an identity of it. */
function offerOf(specs: Specs, path: string): unknown {
  const metadata = specs.metadata.get(path);
  const block = metadata?.block;
  return [
    specs.readings.has(path),
    metadata && [metadata.id, metadata.owner],
    block && [block.owns, block.contains.map(({ target }) => target), block.participates, block.glossary],
  ];
}

/** The identities and anchors that come or go, or of which a rule would learn something else. */
function redefined(
  base: Specs,
  head: Specs,
  readings: readonly string[],
  concepts: readonly ConceptChange[],
): string[] {
  const definitionsIn = (specs: Specs): Map<string, unknown> =>
    groupBy(
      [
        ...readings.flatMap((path) => [
          ...(specs.metadata.get(path)?.defines ?? []).map(({ id, isRealization }) => ({ id, path, isRealization })),
          ...(specs.readings.get(path)?.anchors ?? []).map(({ id }) => ({ id, path })),
          ...(specs.readings.get(path)?.promises ?? []).map(({ id, kind, contract }) => ({
            id,
            path,
            kind,
            version: contract?.version,
          })),
        ]),
        ...concepts
          .flatMap(({ id }) => specs.concepts.get(id) ?? [])
          .map(({ id, owner, explanation }) => ({ id, owner, explanation })),
      ],
      ({ id }) => id,
    );
  const [before, after] = [definitionsIn(base), definitionsIn(head)];
  return unique([...before.keys(), ...after.keys()]).filter((id) => !sameJson(before.get(id), after.get(id)));
}

/** The concepts that follow another in the glossary than they did. */
function displaced({ concepts: before }: Specs, { concepts: after }: Specs): string[] {
  const [then, now] = [before.keys(), after.keys()];
  if (sameJson(then, now)) return [];
  const follows = new Map(then.map((id, place) => [id, then[place - 1]]));
  return now.filter((id, place) => follows.get(id) !== now[place - 1]);
}

/** The snapshots with only those Modules and concepts in focus. Null if a new fault may lie anywhere. */
export function narrowed(comparison: Comparison, concepts: readonly ConceptChange[]): Record<Side, Snapshot> | null {
  const { base, head, changes } = comparison;
  if (base.specs === null || head.specs === null) return null;
  const [before, after] = [base.specs, head.specs];
  const paths = changes.map(({ path }) => path);
  const edited = unique(paths.flatMap((path) => base.project.documentAt(path)?.reading ?? []));
  const isContained =
    !changesSettings(paths) &&
    sameModules(before.files.registry, after.files.registry) &&
    edited.every((reading) => sameJson(offerOf(before, reading), offerOf(after, reading)));
  if (!isContained) return null;

  // What is not edited is the same in both trees, and the base comes from the cache, which is quick to search.
  const identities = redefined(before, after, edited, concepts);
  const prose = new Set([
    ...paths.filter((path) => base.project.isReading(path)),
    ...before.readings.mentioning(identities).map(({ path }) => path),
  ]);
  const documents = [...edited, ...prose, ...before.metadata.mentioning(identities).map(({ reading }) => reading)];
  const moduleIds = new Set([...identities, ...documents.flatMap((reading) => base.project.ownersAt(reading))]);
  // A relation's meaning may be prose in another Module's reading.
  for (const { id, block } of after.modulesMentioning([...prose]))
    if ([...block.uses, ...block.contains].some(({ meaning }) => prose.has(meaning?.split('#', 1)[0] ?? '')))
      moduleIds.add(id);
  const conceptIds = unique([
    ...[...concepts, ...before.concepts.mentioning(identities)].map(({ id }) => id),
    ...displaced(before, after),
  ]);

  const focused = (snapshot: Snapshot, specs: Specs): Snapshot => {
    const modules = [...moduleIds].flatMap((id) => specs.modules.get(id) ?? []);
    const owned = unique(modules.flatMap((module) => module.documents));
    const focus = {
      modules,
      metadata: owned.flatMap((path) => specs.metadata.get(path) ?? []),
      readings: owned.flatMap((path) => specs.readings.get(path) ?? []),
      concepts: conceptIds.flatMap((id) => specs.concepts.get(id) ?? []),
      bindings: snapshot.project.outline.bindings.filter(({ module }) => moduleIds.has(module)),
    };
    return { ...snapshot, focus };
  };
  return { base: focused(base, before), head: focused(head, after) };
}
