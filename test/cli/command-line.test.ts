import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { RULES } from '../../src/judge/rules/index.js';
import { ruleReference } from '../../src/report/render/rule-docs.js';
import { FAILED, PROJECT, Repo, verdictOf } from '../support/repo.js';
import { POLICY, sampleRepo } from '../support/sample.js';

const projectFile = (path) => readFileSync(join(PROJECT, path), 'utf8');

test('every command has help with an example', () => {
  const repo = new Repo();
  const commands = [
    ...repo
      .writeset('--help')
      .stdout.split('Commands:')[1]
      .split('Example')[0]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map(([, name]) => name);
  expect(commands).toEqual(
    expect.arrayContaining([
      'check',
      'declare',
      'withdraw',
      'registry',
      'validate',
      'owner',
      'grant',
      'init',
      'bind',
      'new',
      'install',
      'uninstall',
      'doctor',
      'explain',
      'hook',
    ]),
  );
  for (const name of commands)
    expect(repo.writeset(name, '--help')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`\n  writeset ${name}`),
    });
  expect(repo.writeset('--version').stdout.trim()).toBe(JSON.parse(projectFile('package.json')).version);
});

test.each([
  'chekc',
  'check --stagde',
  'check --staged --head HEAD',
  'check --format xml',
  'check extra',
  'check --head nowhere',
  'check --head=--all',
  'check --root nowhere',
  'registry',
  'owner',
  'explain write.undeclard',
  'hook post-commit',
])('`%s` is wrong usage: one line, and exit 2', (line) => {
  expect(sampleRepo().writeset(...line.split(' '))).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^writeset: [^\n]+\n$/),
  });
});

test('a failure is JSON when JSON was asked for', () => {
  expect(verdictOf(sampleRepo().check('--nope'))).toEqual(FAILED);
  expect(new Repo().check()).toEqual({
    version: 1,
    status: 'failed',
    code: 2,
    error: { code: 'not-a-repository', message: expect.any(String) },
  });
});

test('each format is printed whole, and the same input gives the same bytes', () => {
  const repo = sampleRepo();
  for (let n = 0; n < 300; n += 1) repo.write(`b/new-${n}`);
  const printed = (format) => repo.writeset('check', '--modules', 'a', '--format', format).stdout;
  expect(printed('text')).toMatch(/and 290 more.*\nblocked: [^\n]+\n$/s);
  expect(printed('markdown')).toMatch(/^## writeset: blocked\n.*```mermaid/s);
  const json = printed('json');
  expect(JSON.parse(json).findings.filter(({ rule }) => rule === 'write.undeclared')).toHaveLength(300);
  expect(printed('json')).toBe(json);
});

test('the flags give each field of the declaration, as lists or repeated, in any letter case', () => {
  const repo = sampleRepo();
  repo.touch('a/x', 'specs/a/module.md');
  const flags = [
    ['--modules', 'A,c'],
    ['--task-type', 'Specify'],
    ['--task-type', 'implement,test'],
    ['--only-paths', 'a/x, specs/a/module.md'],
    ['--changed-promises', 'none'],
    ['--evidence', 'ran it'],
  ];
  expect(repo.check(...flags.flat())).toMatchObject({
    code: 0,
    declaration: {
      source: 'flags',
      modules: ['module.a', 'module.c'],
      taskTypes: ['implement', 'specify', 'test'],
      onlyPaths: ['a/x', 'specs/a/module.md'],
      changedPromises: [],
      evidence: 'ran it',
    },
  });
});

test('--staged, --head and --base choose the two trees', () => {
  const repo = sampleRepo();
  repo.touch('a/x');
  repo.save();
  repo.touch('a/w');
  repo.git('add', 'a/w');
  repo.write('a/untracked');
  const pathsWith = (...flags) => repo.check(...flags).changes.map(({ path }) => path);
  expect(pathsWith('--staged')).toEqual(['a/w', 'a/x']);
  expect(pathsWith('--head', 'HEAD')).toEqual(['a/x']);
  expect(pathsWith('--base', 'HEAD')).toEqual(['a/untracked', 'a/w']);
});

test('colour follows the terminal, and NO_COLOR wins', () => {
  const repo = sampleRepo();
  const isColoured = (env) => repo.writeset('check', { env }).stdout.includes('\u001B[');
  expect([{ NO_COLOR: '' }, { NO_COLOR: '', FORCE_COLOR: '1' }, { FORCE_COLOR: '1' }].map(isColoured)).toEqual([
    false,
    true,
    false,
  ]);
});

test('the rule reference is current, and `explain` prints a rule of it', () => {
  expect(projectFile('docs/rules.md')).toBe(ruleReference(RULES));
  expect(new Repo().writeset('explain', 'chk.binds.exists').stdout).toContain('writeset bind --prune');
});

test("the shipped JSON Schema is current, and accepts the sample's policy but no typo", () => {
  const repo = sampleRepo();
  const schema = JSON.parse(projectFile('schema/writeset.schema.json'));
  expect(JSON.parse(repo.writeset('schema').stdout)).toEqual(schema);
  const accepts = new Ajv().compile(schema);
  expect([accepts(JSON.parse(repo.read(POLICY))), accepts({ version: 1, opne: [] })]).toEqual([true, false]);
});

test("the command's bundle holds none of the Action's libraries", () => {
  expect(projectFile('dist/cli/licenses.txt')).toContain('commander');
  expect(projectFile('dist/cli/licenses.txt')).not.toMatch(/@actions\/|@octokit\//);
});
