import { describe, expect, test } from 'vitest';
import { parseBody } from '../../src/declaration/parse.js';
import { parseTitle } from '../../src/declaration/sources.js';
import { parseTrailers } from '../../src/declaration/trailers.js';
import { CodeOwners, parseCodeOwners } from '../../src/model/codeowners.js';
import { isIdentity } from '../../src/model/identity.js';
import { scanReading } from '../../src/model/scan-reading.js';
import { CLI, PASSED, verdictOf } from '../support/repo.js';
import { GLOSSARY, metadataOf, REGISTRY, RULES_OF_B, sampleRepo } from '../support/sample.js';

const inSmallHeap = (repo, ...args) => repo.run(process.execPath, '--max-old-space-size=128', CLI, 'check', ...args);
const refusal = (...parts) => ({
  code: 2,
  stderr: expect.stringMatching(new RegExp(`^writeset: [^\\n]*${parts.join('.*')}[^\\n]*\\n$`)),
});
const listOf = (count, item) => `[${new Array(count).fill(item).join()}]`;

describe('past a limit, under a 128 MiB heap', () => {
  test.each([
    [GLOSSARY, '8 MiB', () => Buffer.alloc(150 * 2 ** 20, ' ')],
    [RULES_OF_B, '8 MiB', () => Buffer.alloc(9 * 2 ** 20, 'x')],
    [metadataOf('a'), '64 levels', () => '['.repeat(1_000_000)],
    [metadataOf('a'), '500,000 values', () => listOf(2_500_000, '{}')],
    [REGISTRY, '20,000 Modules', () => `{"schema_version": 3, "modules": ${listOf(20_001, '{}')}}`],
    [GLOSSARY, '50,000 concepts', () => `{"schema_version": 1, "concepts": ${listOf(50_001, '{}')}}`],
  ])('%s is refused with the limit of %s', (path, limit, content) => {
    const repo = sampleRepo();
    repo.write(path, content());
    expect(inSmallHeap(repo)).toMatchObject(refusal(path, limit));
    repo.git('add', '-A');
    expect(inSmallHeap(repo, '--staged')).toMatchObject(refusal(path, limit));
  });

  test('so is a long declaration', () => {
    const repo = sampleRepo();
    repo.git('commit', '--allow-empty', '-F', '-', { input: `Work\n\nModules: a\nEvidence: ${'x'.repeat(70_000)}` });
    expect(inSmallHeap(repo)).toMatchObject(refusal('65,536 characters'));
  });
});

test.each([
  ['a file of faults', metadataOf('a'), () => `{"schema_version": 3, "defines": ${listOf(240_000, '{}')}}`, 1],
  ['a reading of blank lines', 'specs/b/aside.md', () => '\n'.repeat(8_000_000), 0],
  ['a reading of backticks', 'specs/b/aside.md', () => `#concept. ${'` '.repeat(4_000_000)}`, 0],
])('just within the limits, %s gets a verdict or a refusal under a 128 MiB heap', (_, path, content, code) => {
  const repo = sampleRepo();
  repo.write(path, content());
  const result = inSmallHeap(repo, '--modules', 'b');
  expect([code, 2]).toContain(result.code);
  expect(result.output).toContain(path);
});

test('a base that is over a limit can be repaired', () => {
  const repo = sampleRepo();
  const good = repo.read(GLOSSARY);
  repo.inBase(() => repo.write(GLOSSARY, Buffer.alloc(9 * 2 ** 20, ' ')));
  repo.write(GLOSSARY, good);
  expect(verdictOf(repo.check('--task-type', 'project'))).toEqual(PASSED);
});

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
