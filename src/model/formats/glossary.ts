// Apart from the other parsers, so that a change to the glossary alone loads only this one.
import * as z from 'zod/mini';
import { isJsonObject, type JsonObject, omit } from '../json-value.js';
import { LIMITS } from '../limits.js';
import type { Concept, ConceptReference, Glossary } from '../spec-files.js';
import type { Parsed } from './json-file.js';
import { isTermLink, specLinks } from './markdown.js';
import { CONCEPT, nearMissesIn } from './near-misses.js';
import { compiled, listedOnce, listOrEmpty, objectOrEmpty, parseProtocolFile } from './protocol-file.js';

const glossarySchema = compiled(
  z.object({
    schema_version: z.literal(1),
    concepts: z.array(z.object({ id: z.string(), owner: z.string() })).check(listedOnce('concept')),
  }),
);

export const parseGlossary = (path: string, bytes: Buffer): Parsed<Glossary> =>
  parseProtocolFile(
    path,
    bytes,
    glossarySchema,
    ({ concepts }, json) => ({
      path,
      concepts: concepts.map(({ id, owner }, index) =>
        parseConcept(id, owner, index, objectOrEmpty(listOrEmpty(json.concepts)[index])),
      ),
      rest: omit(json, 'concepts'),
    }),
    { key: 'concepts', most: LIMITS.concepts, noun: 'concepts' },
  );

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const hasTarget = (value: unknown): value is { target: string } => isJsonObject(value) && isText(value.target);
const isListOf = <T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.every(isItem);

/** A glossary entry. A faulty field other than `id` and `owner` is a finding, so it is noted and read as absent. */
function parseConcept(id: string, owner: string, index: number, json: JsonObject): Concept {
  const { title, definition, explanation, narrows, supersedes, contrasts, relates } = json;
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
