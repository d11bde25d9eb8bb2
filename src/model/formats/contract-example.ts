// Whether a contract's example satisfies its schema.
import { dereference, type Schema, type SchemaDraft, validate } from '@cfworker/json-schema';
import * as z from 'zod/mini';
import { isJsonObject } from '../json-value.js';
import { safeSchema } from './safe-schema.js';

/** A few `$ref`s can multiply without end, so the work is bounded by the length of the contract. */
const STEPS_PER_CHARACTER = 400;
const CHARACTERS_PER_STEP = 50;
const LONGEST_CAUSE = 200;
/** Keeps a relative `$ref` from resolving to a part of the schema. Nothing is ever fetched. */
const NOWHERE = new URL('contract://example/');

const schemaShape = z.custom<Schema | boolean>((value) => typeof value === 'boolean' || isJsonObject(value));

/** Wraps values so that reading them, at any depth, spends steps, and throws when none is left. */
function meter(steps: number): <T>(value: T) => T {
  let left = steps;
  const metered = <T>(value: T): T => {
    left -= typeof value === 'string' ? 1 + value.length / CHARACTERS_PER_STEP : 1;
    if (left < 0) throw new RangeError('out of steps');
    return typeof value === 'object' && value !== null
      ? new Proxy(value, { get: (target, key) => metered(Reflect.get(target, key)) })
      : value;
  };
  return metered;
}

function draftOf(schema: unknown): SchemaDraft {
  const named = isJsonObject(schema) ? String(schema.$schema) : '';
  return named.includes('draft-04') ? '4' : /draft-0[67]/.test(named) ? '7' : '2020-12';
}

/** What is wrong, as words that follow the contract's name, or null. `body` must be a JSON object with both fields. */
export function exampleFault(body: string): string | null {
  // Parsed afresh, since the library compares numbers as doubles.
  const { schema, example } = z.object({ schema: z.unknown(), example: z.unknown() }).parse(JSON.parse(body));
  const safe = schemaShape.safeParse(isJsonObject(schema) ? safeSchema(schema) : schema).data;
  if (safe === undefined) return 'has a "schema" that is not a JSON Schema object';
  try {
    const lookup = dereference(safe, undefined, NOWHERE);
    const [outside] = Object.values(lookup).flatMap((part) =>
      typeof part === 'object' && part.$ref && !(String(part.__absolute_ref__) in lookup) ? part.$ref : [],
    );
    if (outside !== undefined)
      return `has the "$ref" ${outside.slice(0, LONGEST_CAUSE)}, which is not in its schema, and nothing else is read: put that part under "$defs"`;
    const metered = meter(body.length * STEPS_PER_CHARACTER);
    const { errors } = validate(metered(example), metered(safe), draftOf(schema), metered(lookup));
    const deepest = errors.findLast(({ keyword }) => keyword !== 'false') ?? errors[0];
    if (!deepest) return null;
    const place = `example${deepest.instanceLocation.slice(1)}`;
    return `has an example that does not satisfy its schema, at ${`${place}: ${deepest.error}`.replace(/\.$/, '').slice(0, LONGEST_CAUSE)}`;
  } catch (error) {
    return error instanceof RangeError
      ? 'takes too many steps to check: look for a "$ref" that leads back to itself, or shorten the example'
      : 'has a "schema" with a keyword whose value is not valid';
  }
}
