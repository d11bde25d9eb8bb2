// What one glossary entry says. It needs no zod, since an entry from the cache is read only when it is asked for.
import { isJsonObject } from '../json-value.js';
import type { Concept, ConceptReference, GlossaryEntry } from '../spec-files.js';
import { isTermLink, specLinks } from './markdown.js';
import { CONCEPT, nearMissesIn } from './near-misses.js';

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const hasTarget = (value: unknown): value is { target: string } => isJsonObject(value) && isText(value.target);
const isListOf = <T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.every(isItem);

/** A faulty field other than `id` and `owner` is a finding, so it is noted and read as absent. */
export function parseConcept(json: GlossaryEntry, index: number): Concept {
  const { id, owner, title, definition, explanation, narrows, supersedes, contrasts, relates } = json;
  const malformed: string[] = [];
  if (!isText(title)) malformed.push('title');
  if (!isText(definition)) malformed.push('definition');
  if (!isText(explanation)) malformed.push('explanation');

  const references: ConceptReference[] = [];
  const refer = (field: ConceptReference['field'], targets: readonly string[] | null): void => {
    if (targets) for (const target of targets) references.push({ field, target });
    else if (json[field] !== undefined) malformed.push(field);
  };
  const targetsIn = (items: unknown): string[] | null =>
    isListOf(items, hasTarget) ? items.map(({ target }) => target) : null;
  refer('narrows', isListOf(narrows, isText) ? narrows : null);
  refer('supersedes', isText(supersedes) ? [supersedes] : null);
  refer('relates', targetsIn(relates));
  const relatives = references.map(({ target }) => target);
  refer('contrasts', targetsIn(contrasts));

  return {
    id,
    owner,
    index,
    retired: Boolean(json.retired),
    explanation: isText(explanation) ? explanation : null,
    explainedIn: isText(explanation) ? (explanation.split('#', 1)[0] ?? null) : null,
    links: isText(definition)
      ? specLinks(definition)
          .filter(isTermLink)
          .map((link) => link.id)
      : [],
    relatives,
    references,
    nearMisses: nearMissesIn(json, CONCEPT, ['concepts', index]),
    malformed,
    json,
  };
}
