// A contract's schema is anyone's text. This keeps the keywords that are safe to evaluate, and accepts at least whatever
// the whole schema does, so that leaving one out never blocks a good example.
import { isJsonObject, type JsonObject } from '../json-value.js';

const PLAIN = new Set([
  ...['$id', '$anchor', '$ref', 'type', 'enum', 'const', 'required', 'dependentRequired', 'uniqueItems', 'multipleOf'],
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'minLength', 'maxLength'],
  ...['minItems', 'maxItems', 'minContains', 'maxContains', 'minProperties', 'maxProperties'],
]);
/** Each holds a schema, or a list of them. */
const NESTING = new Set([
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'],
]);
const BY_NAME = new Set(['$defs', 'definitions', 'properties', 'dependentSchemas']);
/** A regular expression can take for ever, and the others need more than the schema's own text to mean anything. */
const NEVER_RUN = ['pattern', 'patternProperties', 'format', 'dependencies', '$dynamicRef', '$recursiveRef'];

/** What would refuse too much, once the keyword accepts more than it was meant to. */
const RELYING_ON: Readonly<Record<string, readonly string[]>> = {
  not: ['not'],
  if: ['if', 'then', 'else'],
  contains: ['maxContains'],
  oneOf: ['oneOf'],
  patternProperties: ['additionalProperties'],
};

interface Reduced {
  schema: unknown;
  /** Whether it accepts no more than the original. */
  isExact: boolean;
}

function reduced(schema: unknown, areRefsExact: boolean): Reduced {
  if (Array.isArray(schema)) {
    const items = schema.map((item) => reduced(item, areRefsExact));
    return { schema: items.map((item) => item.schema), isExact: items.every(({ isExact }) => isExact) };
  }
  if (!isJsonObject(schema)) return { schema, isExact: true };
  const kept = new Map<string, unknown>();
  const widened = [...NEVER_RUN, ...(areRefsExact ? [] : ['$ref'])].filter((key) => Object.hasOwn(schema, key));
  for (const [key, value] of Object.entries(schema)) {
    if (PLAIN.has(key)) kept.set(key, value);
    const part = NESTING.has(key)
      ? reduced(value, areRefsExact)
      : BY_NAME.has(key)
        ? byName(value, areRefsExact)
        : null;
    if (part) kept.set(key, part.schema);
    if (part?.isExact === false) widened.push(key);
  }
  if (widened.includes('oneOf')) kept.set('allOf', [kept.get('allOf') ?? [], { anyOf: kept.get('oneOf') }].flat());
  const relying = widened.flatMap((key) => ['unevaluatedProperties', 'unevaluatedItems', ...(RELYING_ON[key] ?? [])]);
  for (const key of relying) kept.delete(key);
  return { schema: Object.fromEntries(kept), isExact: widened.length === 0 };
}

function byName(schemas: unknown, areRefsExact: boolean): Reduced | null {
  if (!isJsonObject(schemas)) return null;
  const parts = Object.entries(schemas).map(([name, schema]) => ({ name, ...reduced(schema, areRefsExact) }));
  return {
    schema: Object.fromEntries(parts.map(({ name, schema }) => [name, schema])),
    isExact: parts.every(({ isExact }) => isExact),
  };
}

export function safeSchema(schema: JsonObject): unknown {
  const first = reduced(schema, true);
  return first.isExact ? first.schema : reduced(schema, false).schema;
}
