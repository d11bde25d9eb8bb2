// Apart from the other parsers, so that a change to the glossary alone loads only this one.
import * as z from 'zod/mini';
import { parseConcept } from './concept.js';
import type { Glossary } from './declarations.js';
import type { Parsed } from './json-file.js';
import { omit } from './json-value.js';
import { LIMITS } from './limits.js';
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
