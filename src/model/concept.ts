import * as z from 'zod/mini';
import { unique } from './collections.js';
import type { Concept } from './declarations.js';
import { type JsonObject, omit } from './json-value.js';
import { termLinks } from './term-links.js';

const text = z.string().check(z.regex(/\S/));

const fields = {
  title: text,
  definition: text,
  explanation: text,
  narrows: z.optional(z.array(z.string())),
  supersedes: z.optional(z.string()),
  relates: z.optional(z.array(z.object({ target: z.string() }))),
};

const wholeSchema = z.object(fields);
const partSchema = z.partial(wholeSchema);

/** A glossary entry. A faulty field other than `id` and `owner` is a finding, so it is noted and read as absent. */
export function parseConcept(id: string, owner: string, index: number, json: JsonObject): Concept {
  const whole = wholeSchema.safeParse(json);
  const malformed = whole.success ? [] : unique(whole.error.issues.map(({ path }) => String(path[0])));
  const {
    definition = '',
    explanation,
    narrows,
    supersedes,
    relates,
  } = whole.data ?? partSchema.parse(omit(json, ...malformed));
  const relatives = narrows ?? [];
  if (supersedes !== undefined) relatives.push(supersedes);
  for (const { target } of relates ?? []) relatives.push(target);
  return {
    id,
    owner,
    index,
    retired: Boolean(json.retired),
    explainedIn: explanation?.split('#', 1)[0] ?? null,
    links: termLinks(definition).map(({ concept }) => concept),
    relatives,
    malformed,
    json,
  };
}
