// Apart from the other parsers, so that a change to the glossary alone loads only this one.
import * as z from 'zod/mini';
import { omit } from '../json-value.js';
import { LazyMap } from '../lazy-map.js';
import { LIMITS } from '../limits.js';
import type { Glossary } from '../spec-files.js';
import type { Parsed } from './json-file.js';
import { compiled, listedOnce, parseProtocolFile } from './protocol-file.js';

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
    ({ concepts }, json) => ({ path, entries: LazyMap.of(concepts, ({ id }) => id), rest: omit(json, 'concepts') }),
    { key: 'concepts', most: LIMITS.concepts, noun: 'concepts' },
  );
