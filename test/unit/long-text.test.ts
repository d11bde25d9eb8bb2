import { describe, expect, test } from 'vitest';
import { parseBody } from '../../src/declaration/parse.js';
import { parseTitle } from '../../src/declaration/sources.js';
import { parseTrailers } from '../../src/declaration/trailers.js';
import { CodeOwners, parseCodeOwners } from '../../src/model/codeowners.js';
import { isIdentity } from '../../src/model/identity.js';
import { scanReading } from '../../src/model/scan-reading.js';

// At this length a quadratic pattern needs hours, so finishing at all shows that none is.
describe.each([
  ' ',
  '\t',
  '\n',
  '`',
  '` ',
  '*',
  '-',
  '- ',
  '1. ',
  '.',
  ',',
  '[',
  '](',
  '](#concept.',
  '](<',
  '<!--',
  '<!---->',
  '<pre>',
  '#',
  '>',
  '\\',
  'a-',
  ' x\n',
  '\n\nA: b',
  '\n## req.a — b',
])('a megabyte of %j', (unit) => {
  const run = unit.repeat(Math.ceil(1_000_000 / unit.length));

  test('is read to the end as a body, a message or a title', () => {
    for (const prefix of ['', 'Modules: ', '**Only-Paths: ']) {
      expect(parseBody(`Evidence: seen\n\n${prefix}${run}x`).evidence).toBe('seen');
    }
    expect(parseTrailers(`Subject\n\nKey: ${run}x\n\nModules: a`)).toBeTypeOf('object');
    expect(parseTitle(`fix(${run}`, () => true)).toEqual({});
  });

  test('is read to the end as a reading, an identity or CODEOWNERS', () => {
    for (const prefix of ['', '#concept.a ', '## req.b']) {
      expect(scanReading('r.md', `## req.first — A\n\n${prefix}${run}x`).promises[0].id).toBe('req.first');
    }
    expect(isIdentity(`a${run}!`)).toBe(false);
    expect(new CodeOwners(parseCodeOwners(`${run}x ${run}\n/a/ @one`)).ownersOf('a/x')).toEqual(['@one']);
  });
});
