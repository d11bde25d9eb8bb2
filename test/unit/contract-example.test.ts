import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleFault } from '../../src/model/formats/contract-example.js';

const faultOf = (schema, example) => exampleFault(JSON.stringify({ schema, example }));

const ORDER = {
  type: 'object',
  required: ['items'],
  additionalProperties: false,
  properties: { items: { type: 'array', items: { $ref: '#/$defs/item' } }, pattern: { const: 1 } },
  $defs: { item: { type: 'object', properties: { count: { type: 'integer', minimum: 1 } } } },
};

test.for([
  [{ items: [{ count: 1 }] }, null],
  [{ items: [{ count: 0 }] }, 'at example/items/0/count: 0 is less than 1'],
  [{}, 'required property "items"'],
  [{ items: [], extra: 1 }, '"extra"'],
  [{ items: [], pattern: 2 }, 'at example/pattern'],
])('the example %j', ([example, fault]) => {
  expect(faultOf(ORDER, example)).toEqual(fault && expect.stringContaining(fault));
});

test("an object's inherited names are not its properties", () => {
  expect(faultOf({ properties: { constructor: { type: 'string' } } }, {})).toBeNull();
  expect(faultOf({ required: ['toString'] }, {})).toContain('toString');
});

test('no pattern is run, wherever it stands', () => {
  const [pattern, text] = ['^(a+)+$', `${'a'.repeat(80)}!`];
  expect(faultOf({ type: 'string', pattern, format: 'email' }, text)).toBeNull();
  expect(faultOf({ patternProperties: { [pattern]: false }, additionalProperties: false }, { [text]: 1 })).toBeNull();
  expect(faultOf({ oneOf: [{ pattern }, { pattern: '(' }] }, text)).toBeNull();
  expect(faultOf({ $ref: '#/hidden', hidden: { pattern } }, text)).toContain('is not in its schema');
  expect(faultOf({ type: 'number', pattern }, text)).toContain('does not satisfy');
});

test.for(['https://example.com/order.json', 'order.json#/a', '#/$defs/gone'])('the $ref %s is not followed', ($ref) => {
  expect(faultOf({ properties: { unused: { $ref } } }, {})).toContain(`"$ref" ${$ref}, which is not in its schema`);
});

test('a schema that multiplies or never ends is refused', () => {
  const twice = (level) => ({ allOf: [1, 2].map(() => ({ $ref: `#/$defs/d${level + 1}` })) });
  const $defs = Object.fromEntries(
    Array.from({ length: 60 }, (_, level) => [`d${level}`, level < 59 ? twice(level) : {}]),
  );
  for (const schema of [{ $ref: '#' }, { $ref: '#/$defs/d0', $defs }])
    expect(faultOf(schema, 1)).toContain('too many steps');
  expect(faultOf({ items: { $ref: '#' } }, [[[[]]]])).toBeNull();
});

test.for(['object', null, [], { enum: 3 }, { properties: { a: null } }])('%j is no schema', (schema) => {
  expect(faultOf(schema, { a: 1 })).toContain('"schema"');
});

test('it agrees with a full validator, and where a pattern decides, refuses nothing that that one accepts', () => {
  const { schema, value } = fc.letrec((tie) => {
    const [one, some] = [tie('schema'), fc.array(tie('schema'), { minLength: 1, maxLength: 2 })];
    const leaves = [{}, { type: 'string' }, { type: 'object' }, { const: 'a' }, { required: ['a'] }, { pattern: '^a' }];
    return {
      schema: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...leaves),
        ...[{ not: one }, { oneOf: some }, { anyOf: some }, { items: one }, { if: one, else: one }].map((shape) =>
          fc.record(shape),
        ),
        fc.record({ properties: fc.record({ a: one }), additionalProperties: one }),
        fc.record({ patternProperties: fc.record({ '^b': one }), additionalProperties: fc.constant(false) }),
      ),
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom('a', 'b', 1),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom('a', 'b'), tie('value')),
      ),
    };
  });
  const ajv = new Ajv({ strict: false, validateSchema: false, meta: false });
  const property = fc.property(schema, value, (generated, example) => {
    const text = JSON.stringify(generated);
    const isValid = ajv.validate(JSON.parse(text), JSON.parse(JSON.stringify(example)));
    if (isValid || !text.includes('pattern')) expect(faultOf(generated, example) === null).toBe(isValid);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
