// The JSON printer against the real formatters, on random values in random layouts.
import fc from 'fast-check';
import { format as oxfmt } from 'oxfmt';
import { format as prettier } from 'prettier';
import { expect, test } from 'vitest';
import { laidOutJson } from '../../src/edit/layout/json.js';
import { USUAL_STYLE } from '../../src/edit/layout/style.js';
import { runFormatter } from '../support/formatters.js';
import { asJson, Repo } from '../support/repo.js';

const SAMPLING = { seed: Number(process.env.LAYOUT_SEED ?? 1), numRuns: Number(process.env.LAYOUT_CASES ?? 300) };

const gap = fc.constantFrom('', '', '', ' ', ' ', '\n', '\n', '\n\n');
const word = fc
  .string({ unit: fc.constantFrom(...'abcdefgh/. "é語'), maxLength: 24 })
  .map((text) => JSON.stringify(text));
const number = fc.integer({ min: -9, max: 99_999 }).map(String);
const inside = (open, member, close, maxLength = 4) =>
  fc
    .tuple(fc.array(fc.tuple(gap, member), { maxLength }), gap)
    .map(
      ([members, end]) => open + members.map((each) => each.join('')).join(',') + (members.length ? end : '') + close,
    );
const { container: documents } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, word, number, fc.constantFrom('true', 'null'), tie('container'), tie('container')),
  object: inside(
    '{',
    fc.tuple(word, tie('value')).map((pair) => pair.join(':')),
    '}',
  ),
  container: fc.oneof(
    tie('object'),
    inside('[', tie('value'), ']'),
    inside('[', fc.oneof({ maxDepth: 2 }, word, tie('object')), ']'),
    inside('[', number, ']', 30),
  ),
}));

const styles = fc.record({
  useTabs: fc.boolean(),
  tabWidth: fc.constantFrom(2, 4),
  printWidth: fc.integer({ min: 30, max: 120 }),
  bracketSpacing: fc.boolean(),
  expand: fc.constantFrom('auto', 'never'),
});

test.each([
  ['Prettier', (text, options) => prettier(text, { ...options, parser: 'json' })],
  ['oxfmt', async (text, options) => (await oxfmt('a.json', text, options)).code],
])('JSON is laid out as %s lays it out', async (formatter, format) => {
  const property = fc.asyncProperty(documents, styles, async (text, { expand, ...options }) => {
    const expected = await format(text, { ...options, objectWrap: expand === 'auto' ? 'preserve' : 'collapse' });
    expect(laidOutJson(text, { ...USUAL_STYLE, ...options, expand, formatter })).toBe(expected);
  });
  await fc.assert(property, SAMPLING);
});

test('JSON is laid out as Biome lays it out', () => {
  const more = fc.record({ listSpacing: fc.boolean(), expand: fc.constantFrom('auto', 'never', 'always') });
  const cases = fc
    .sample(fc.tuple(documents, styles, more), SAMPLING)
    .map(([text, ...parts], index) => ({ file: `${index}.json`, text, style: Object.assign({}, ...parts) }));
  const overrides = cases.map(({ file, style }) => ({
    includes: [file],
    json: {
      formatter: {
        indentStyle: style.useTabs ? 'tab' : 'space',
        indentWidth: style.tabWidth,
        lineWidth: style.printWidth,
        bracketSpacing: style.bracketSpacing,
        delimiterSpacing: style.listSpacing,
        expand: style.expand,
      },
    },
  }));
  const folder = new Repo();
  folder.write('biome.json', asJson({ overrides }));
  for (const { file, text } of cases) folder.write(file, text);
  expect(runFormatter(folder, 'biome', 'write')).toMatchObject({ code: 0 });
  for (const { file, text, style } of cases) {
    const printed = laidOutJson(text, { ...USUAL_STYLE, ...style, formatter: 'Biome' });
    expect(printed, JSON.stringify({ text, style })).toBe(folder.read(file));
  }
});
