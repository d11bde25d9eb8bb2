import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendJson, removeJson, setJson } from '../../../src/edit/json.js';

test.each([
  ['["a","b"]', [1], '["a"]'],
  ['["a", "b"]', [0], '["b"]'],
  ['[ "a", "b\\/", "c" ]', [0, 2], '[ "b\\/" ]'],
  ['[\n  "a", "b",\n  "c"\n]', [0], '[\n  "b",\n  "c"\n]'],
  ['[\n  "a",\n  "b"\n]', [0, 1], '[]'],
  ['["http://a", "b"]', [1], '["http://a"]'],
  ['["a", // "mine"\n "b"]', [1], '["a" // "mine"\n ]'],
  ['[\n  "a", /* mine */\n  "b",\n]', [1], '[\n  "a", /* mine */\n]'],
])('%j without %j is %j', (text, indexes, expected) => {
  expect(removeJson(text, [], indexes)).toBe(expected);
});

test.each([
  ['{"l":[],"z":1}', '{"l":["x"],"z":1}'],
  ['{\n  "l": [ 1.50 ]\n}', '{\n  "l": [ 1.50, "x" ]\n}'],
  ['{\r\n\t"l": []\r\n}', '{\r\n\t"l": [\r\n\t\t"x"\r\n\t]\r\n}'],
  ['{"l": [\n  1 // mine\n]}', '{"l": [\n  1, // mine\n  "x"\n]}'],
  ['{"l": [\n  1,\n]}', '{"l": [\n  1,\n  "x",\n]}'],
  ['{\n  "l": [ // none\n  ]\n}', '{\n  "l": [ // none\n    "x"\n  ]\n}'],
])('%j with an item is %j, and without it is as before', (text, expected) => {
  expect(appendJson(text, ['l'], ['x'])).toBe(expected);
  expect(removeJson(expected, ['l'], [text.includes(' 1') ? 1 : 0])).toBe(text);
});

test.each([
  ['{"a":[1, 2],"b":0}', '{"a":[1, 2],"b":["x"]}'],
  ['{\n  "a" : [1, 2], "b" :  0 // mine\n}', '{\n  "a" : [1, 2], "b" :  [\n    "x"\n  ] // mine\n}'],
  ['{\r\n\t"b": 0\r\n}', '{\r\n\t"b": [\r\n\t\t"x"\r\n\t]\r\n}'],
])('%j with a value replaced is %j', (text, expected) => {
  expect(setJson(text, ['b'], ['x'])).toBe(expected);
});

test('an edit to JSON in any layout gives the value meant, and keeps a standard layout standard', () => {
  const values = fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 4 });
  const layout = fc.tuple(fc.constantFrom('', '  ', '\t'), fc.constantFrom('\n', '\r\n'));
  fc.assert(
    fc.property(values, values, fc.subarray([0, 1, 2, 3]), layout, (list, added, removed, [indent, ending]) => {
      const spell = (value) => JSON.stringify(value, null, indent).replaceAll('\n', ending);
      const shortened = removeJson(spell({ a: { list }, z: 1 }), ['a', 'list'], removed);
      const edited = setJson(appendJson(shortened, ['a', 'list'], added), ['new', 'key'], added);
      const meant = {
        a: { list: [...list.filter((_, at) => !removed.includes(at)), ...added] },
        z: 1,
        new: { key: added },
      };
      expect(indent === '' ? spell(JSON.parse(edited)) : edited).toBe(spell(meant));
    }),
    { seed: 5, numRuns: 300 },
  );
});
