// Apart from the other parsers, so that a change to the glossary alone loads only this one.
import * as z from 'zod/mini';
import { isJsonObject, type JsonObject, omit } from '../json-value.js';
import { LIMITS } from '../limits.js';
import type { Concept, Glossary } from '../spec-files.js';
import type { Parsed } from './json-file.js';
import { termLinks } from './markdown.js';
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
  const { title, definition, explanation, narrows, supersedes, relates } = json;
  const malformed: string[] = [];
  if (!isText(title)) malformed.push('title');
  if (!isText(definition)) malformed.push('definition');
  if (!isText(explanation)) malformed.push('explanation');

  const relatives: string[] = [];
  if (isListOf(narrows, isText)) for (const target of narrows) relatives.push(target);
  else if (narrows !== undefined) malformed.push('narrows');
  if (isText(supersedes)) relatives.push(supersedes);
  else if (supersedes !== undefined) malformed.push('supersedes');
  if (isListOf(relates, hasTarget)) for (const { target } of relates) relatives.push(target);
  else if (relates !== undefined) malformed.push('relates');

  return {
    id,
    owner,
    index,
    retired: Boolean(json.retired),
    explainedIn: isText(explanation) ? (explanation.split('#', 1)[0] ?? null) : null,
    links: isText(definition) ? termLinks(definition).map(({ concept }) => concept) : [],
    relatives,
    malformed,
    json,
  };
}
