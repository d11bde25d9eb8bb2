import fc from 'fast-check';
import { expect, test } from 'vitest';
import { updateJson } from '../../../src/edit/json-update.js';

test.each([
  ['[ {"a": 1},\n\n  {"a": 2} ]', [{ a: 1 }, { a: 2 }, { a: 3 }], '[ {"a": 1},\n\n  {"a": 2},\n  {"a": 3} ]'],
  ['[\n 1.0,\n "\\u00e9",\n 3\n]', ['é', 3], '[\n "\\u00e9",\n 3\n]'],
  ['{ "a" : [1, 2], "b": [ 1 ] }', { a: [1, 2], b: [1, 2] }, '{ "a" : [1, 2], "b": [ 1, 2 ] }'],
  ['{\r\n\t"a": []\r\n}\r\n', { a: [1] }, '{\r\n\t"a": [\r\n\t\t1\r\n\t]\r\n}\r\n'],
])('%j keeps the spelling and the layout of what stays', (text, value, expected) => {
  expect(updateJson(text, () => value)).toBe(expected);
});

test('a number that a double would round keeps its digits beside an edit', () => {
  expect(updateJson('{"n": 9007199254740993}', (old) => ({ ...old, a: 1 }))).toBe('{"n": 9007199254740993, "a": 1}');
});

test('any value can become any other, and a standard layout stays standard', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(1, 'a,', null),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value')),
    ),
  }));
  const layout = fc.tuple(fc.constantFrom('', '  ', '\t'), fc.constantFrom('\n', '\r\n'));
  const property = fc.property(value, value, layout, (before, after, [indent, ending]) => {
    const spell = (modules) => `${JSON.stringify({ modules }, null, indent)}\n`.replaceAll('\n', ending);
    expect(updateJson(spell(before), () => ({ modules: after }))).toBe(spell(after));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
