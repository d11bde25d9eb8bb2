import type { Concept } from './declarations.js';
import { isJsonObject, type JsonObject } from './json-value.js';
import { termLinks } from './term-links.js';

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const hasTarget = (value: unknown): value is { target: string } => isJsonObject(value) && isText(value.target);
const isListOf = <T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.every(isItem);

/** A glossary entry. A faulty field other than `id` and `owner` is a finding, so it is noted and read as absent. */
export function parseConcept(id: string, owner: string, index: number, json: JsonObject): Concept {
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
