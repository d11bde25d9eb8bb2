// Most edits to the specs change nothing that another Module can refer to. New faults can then lie only in what was edited.
import { sameJson } from '../model/json-value.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { type Concept, sameModules } from '../model/spec-files.js';
import type { Specs } from '../model/specs.js';
import type { Comparison, Side, Snapshot } from './comparison.js';
import { isControlFile } from './needs.js';
import type { ConceptChange } from './spec-change.js';

/** All of a document that a rule may look up from elsewhere, or compare across Modules, but for its anchors. */
function offerOf(specs: Specs, path: string): unknown {
  const [metadata, reading] = [specs.metadata.get(path), specs.readings.get(path)];
  const block = metadata?.block;
  return [
    metadata && [metadata.id, metadata.owner, metadata.defines.map(({ id, isRealization }) => [id, isRealization])],
    block && [block.owns, block.contains.map(({ target }) => target), block.participates, block.glossary],
    reading?.promises.map(({ id, kind, contract }) => [id, kind, contract?.version]),
  ];
}

function offersTheSame(base: Specs, head: Specs, path: string): boolean {
  const anchors = new Set(head.readings.get(path)?.anchors.map(({ id }) => id));
  const keepsAnchors = base.readings.get(path)?.anchors.every(({ id }) => anchors.has(id)) ?? true;
  return keepsAnchors && sameJson(offerOf(base, path), offerOf(head, path));
}

const offerOfConcept = (concept: Concept | undefined): unknown => concept && [concept.owner, concept.explanation];

/** The snapshots with only the edited Modules and concepts in focus. Null if a fault elsewhere may be new. */
export function narrowed(comparison: Comparison, concepts: readonly ConceptChange[]): Record<Side, Snapshot> | null {
  const { base, head, changes } = comparison;
  if (base.specs === null || head.specs === null) return null;
  const [before, after] = [base.specs, head.specs];
  const paths = changes.map(({ path }) => path);
  const documents = paths.flatMap((path) => base.project.documentAt(path) ?? []);
  const isContained =
    !paths.some((path) => path !== REGISTRY_PATH && isControlFile(path)) &&
    sameModules(before.files.registry, after.files.registry) &&
    sameJson(before.concepts.keys(), after.concepts.keys()) &&
    concepts.every((concept) => sameJson(offerOfConcept(concept.before), offerOfConcept(concept.after))) &&
    documents.every(({ reading }) => offersTheSame(before, after, reading));
  if (!isContained) return null;

  const ids = new Set(documents.flatMap(({ owners }) => owners.map(({ id }) => id)));
  // A relation's meaning may be prose in another Module's reading.
  const rewritten = new Set(paths.filter((path) => base.project.isReading(path)));
  for (const { id, block } of after.modulesMentioning([...rewritten]))
    if ([...block.uses, ...block.contains].some(({ meaning }) => rewritten.has(meaning?.split('#', 1)[0] ?? '')))
      ids.add(id);

  const focused = (snapshot: Snapshot, specs: Specs): Snapshot => {
    const modules = [...ids].flatMap((id) => specs.modules.get(id) ?? []);
    const owned = modules.flatMap((module) => module.documents);
    const focus = {
      modules,
      metadata: owned.flatMap((path) => specs.metadata.get(path) ?? []),
      readings: owned.flatMap((path) => specs.readings.get(path) ?? []),
      concepts: concepts.flatMap(({ id }) => specs.concepts.get(id) ?? []),
      bindings: snapshot.project.outline.bindings.filter(({ module }) => ids.has(module)),
    };
    return { ...snapshot, focus };
  };
  return { base: focused(base, before), head: focused(head, after) };
}
