// What a Module reads: Spec(M), its documents, and Terms(M), its glossary entries.
import { unique } from './collections.js';
import type { RegisteredModule, Relation } from './spec-files.js';
import type { Specs } from './specs.js';

export interface Selection {
  reading: string;
  how: 'owns' | 'uses' | 'contains' | 'includes';
  /** The Module or document that the relation names. */
  target: string;
}

function selectedBy(specs: Specs, { target, reliesOn }: Relation): string[] {
  const module = specs.modules.get(target);
  if (!module) return [];
  if (reliesOn === null) return module.documents;
  const homes = reliesOn.flatMap((id) => {
    const explainedIn = specs.concepts.get(id)?.explainedIn;
    return explainedIn ? [explainedIn] : specs.definitionsOf(id).map(({ reading }) => reading);
  });
  return [module.mainDocument, ...homes.filter((reading) => specs.metadata.has(reading))];
}

/** Spec(M): the Module's own documents and one level of selection. A document comes once for each reason. */
export function specOf(specs: Specs, { id, documents, block }: RegisteredModule): Selection[] {
  const selections: Selection[] = [];
  const select = (how: Selection['how'], target: string, readings: readonly string[]): void => {
    for (const reading of readings) selections.push({ reading, how, target });
  };
  select('owns', id, documents);
  for (const relation of block.uses) select('uses', relation.target, selectedBy(specs, relation));
  for (const relation of block.contains) select('contains', relation.target, selectedBy(specs, relation));
  for (const { kind, target } of block.includes) {
    const reading = kind === 'document' ? specs.documentNamed(target) : undefined;
    if (reading !== undefined) select('includes', target, [reading]);
    if (kind === 'module') select('includes', target, specs.modules.get(target)?.documents ?? []);
  }
  return selections;
}

/** The readings of some Modules' Specs, their own first. */
export function readingOrder(specs: Specs, ids: readonly string[]): string[] {
  const modules = ids.flatMap((id) => specs.modules.get(id) ?? []);
  return unique([
    ...modules.flatMap(({ documents }) => documents),
    ...modules.flatMap((module) => specOf(specs, module).map(({ reading }) => reading)),
  ]);
}

/** The promises that a Module lists in `relies_on`. */
export const reliedOn = ({ block }: RegisteredModule): string[] =>
  [...block.uses, ...block.contains].flatMap(({ reliesOn }) => reliesOn ?? []);

/** The identities that a document links or targets with `relates`. */
const mentionedIn = (specs: Specs, reading: string): string[] => [
  ...(specs.readings.get(reading)?.links.map(({ concept }) => concept) ?? []),
  ...(specs.metadata.get(reading)?.relates.map(({ target }) => target) ?? []),
];

/** Terms(M): the concepts that the Module starts from, closed under their own references. */
export function termsOf(specs: Specs, module: RegisteredModule): Set<string> {
  const owned = specs.concepts
    .values()
    .filter(({ owner }) => owner === module.id)
    .map(({ id }) => id);
  const mentioned = specOf(specs, module).flatMap(({ reading }) => mentionedIn(specs, reading));
  const terms = new Set([...owned, ...reliedOn(module), ...mentioned].filter((id) => specs.concepts.has(id)));
  for (const id of terms) {
    const { links = [], relatives = [] } = specs.concepts.get(id) ?? {};
    for (const next of [...links, ...relatives]) if (specs.concepts.has(next)) terms.add(next);
  }
  return terms;
}
