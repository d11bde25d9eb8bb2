import { expect, test } from 'vitest';
import { distancesOf } from '../support/repo.js';
import { GLOSSARY, metadataOf, RULES_OF_B, sampleRepo } from '../support/sample.js';

test('answers for paths, also new ones and folders, from any subfolder', () => {
  const repo = sampleRepo();
  repo.declare('a');
  const { results } = repo.json(
    'owner',
    'x',
    'deep/new',
    '../b',
    '../lib/shared.txt',
    '../package-lock.json',
    '../loose',
    '../../elsewhere',
    { cwd: 'a' },
  );
  expect(results.map(({ path, owners, writable }) => [path, owners.join(), writable])).toEqual([
    ['a/x', 'module.a', true],
    ['a/deep/new', 'module.a', true],
    ['b/*', 'module.b', false],
    ['lib/shared.txt', 'module.a,module.b', false],
    ['package-lock.json', '', true],
    ['loose', '', false],
    [null, '', true],
  ]);
  expect(distancesOf(results[2])).toEqual({ b: 0, a: 1, app: 2 });
});

test('answers for identities, with the line that defines each', () => {
  const repo = sampleRepo();
  const { results } = repo.json(
    'owner',
    '--modules',
    'b',
    'req.b.keep',
    'concept.list',
    'realization.c',
    'document.b.aside',
    'module.app',
  );
  expect(results.map(({ kind, owners, writable }) => `${kind} ${owners} ${writable}`)).toEqual([
    'requirement module.b true',
    'concept module.a false',
    'definition module.c false',
    'document module.b true',
    'module module.app false',
  ]);
  expect(results.slice(0, 3).map(({ sources: [{ path, line }] }) => `${path}:${line}`)).toEqual([
    `${RULES_OF_B}:3`,
    `${GLOSSARY}:7`,
    `${metadataOf('c')}:10`,
  ]);
  expect(distancesOf(results[1])).toEqual({ a: 0, app: 1, root: 1 });
  expect(repo.writeset('owner', 'concept.lsit').stderr).toContain('the nearest is concept.list');
  expect(repo.json('owner', 'contract.ts', { cwd: 'c' }).results).toMatchObject([{ path: 'c/contract.ts' }]);
});

test('says it in words', () => {
  const repo = sampleRepo();
  repo.declare('a');
  expect(repo.writeset('owner', 'b/new').stdout.replace(/base \w+/, 'base …')).toMatchInlineSnapshot(`
    "b/new (new) belongs to b
      --> specs/b/module.md.json:15 (base …) binds b/
      this branch may not write it: b/new belongs to b, which this change does not declare [write.undeclared]
      help: if the task needs b, declare it (its reviewers will be asked):
              writeset declare --add b
      a write would concern, by distance:
        1  a    uses b, which binds b/new
        2  app  uses a, which uses b, which binds b/new
    "
  `);
});
