import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CodeOwners, parseCodeOwners } from '../../src/model/formats/codeowners.js';

const ownersOf = (text, path) => new CodeOwners(parseCodeOwners(text)).ownersOf(path);

test.each([
  ['*', ['x', 'a/b/x', 'a/'], []],
  ['*.js', ['x.js', 'a/x.js'], ['x.jsx', 'X.JS', 'a/']],
  ['/a/', ['a/x', 'a/b/x', 'a/', 'a/b/'], ['a', 'b/a/x', 'ab/x']],
  ['a/', ['a/x', 'b/a/x'], ['a']],
  ['/a', ['a', 'a/x', 'a/'], ['b/a']],
  ['a/b', ['a/b', 'a/b/x'], ['c/a/b']],
  ['docs/*', ['docs/x', 'docs/'], ['docs/deep/x', 'a/docs/x']],
  ['**/logs', ['logs/x', 'a/b/logs/x'], ['blogs/x']],
  ['a/**/z', ['a/z', 'a/b/c/z'], ['b/a/z']],
  ['/a/**', ['a/x', 'a/b/x'], ['a']],
  ['/my\\ file?', ['my file1'], ['my file']],
  ['/\\[id\\]/\\+page.ts', ['[id]/+page.ts'], ['i/+page.ts']],
  ['!a', [], ['a', '!a']],
  ['[ab]', [], ['a', '[ab]']],
  ['\\#a', [], ['#a']],
])('%s', (pattern, matched, unmatched) => {
  expect([...matched, ...unmatched].filter((path) => ownersOf(`${pattern} @one`, path).length > 0)).toEqual(matched);
});

test('a comment ends a line, no owner clears ownership, and the last match wins', () => {
  const text = '* @all\n/a/ @one x@example.invalid # ask @two\n/a/gen/\n/a/bad/ nobody\n';
  expect(['a/x', 'a/gen/x', 'a/bad/x', 'b'].map((path) => ownersOf(text, path).join())).toEqual([
    '@one,x@example.invalid',
    '',
    '@one,x@example.invalid',
    '@all',
  ]);
});

test('among many lines, a path has the owner of the last that matches it alone', () => {
  const word = (...letters) =>
    fc.string({ unit: fc.constantFrom('a', 'b', 'ab.c', ...letters), minLength: 1, maxLength: 4 });
  const path = fc.array(word(), { minLength: 1, maxLength: 3 }).map((segments) => segments.join('/'));
  fc.assert(
    fc.property(fc.array(word('*', '?', '/', '**/'), { maxLength: 30 }), path, (patterns, file) => {
      const lines = patterns.map((pattern, index) => `${pattern} @n${index}`);
      const alone = lines.map((line) => ownersOf(line, file)).findLast((owners) => owners.length > 0);
      expect(ownersOf(lines.join('\n'), file)).toEqual(alone ?? []);
    }),
    { seed: 20_261_231, numRuns: 300 },
  );
});
