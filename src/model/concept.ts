import * as z from 'zod';
import { unique } from './collections.js';
import type { Concept } from './declarations.js';
import type { JsonObject } from './json-value.js';
import { termLinks } from './term-links.js';

const text = z.string().regex(/\S/);
const identities = z.array(z.string());
const targets = z.array(z.object({ target: z.string() }));

/** A glossary entry. A faulty field other than `id` and `owner` is a finding, so it is noted and read as absent. */
export function parseConcept(id: string, owner: string, json: JsonObject): Concept {
  const malformed: string[] = [];
  const required = <T>(key: string, schema: z.ZodType<T>): T | undefined => {
    const parsed = schema.safeParse(json[key]);
    if (!parsed.success) malformed.push(key);
    return parsed.data;
  };
  const optional = <T>(key: string, schema: z.ZodType<T>): T | undefined =>
    json[key] === undefined ? undefined : required(key, schema);

  required('title', text);
  const definition = required('definition', text) ?? '';
  const explanation = required('explanation', text);
  const superseded = optional('supersedes', text);
  const relatives = [
    ...(optional('narrows', identities) ?? []),
    ...(superseded === undefined ? [] : [superseded]),
    ...(optional('relates', targets) ?? []).map(({ target }) => target),
  ];
  return {
    id,
    owner,
    retired: Boolean(json.retired),
    explainedIn: explanation?.split('#')[0] ?? null,
    links: unique(termLinks(definition).map(({ concept }) => concept)),
    relatives,
    malformed,
    json,
  };
}
