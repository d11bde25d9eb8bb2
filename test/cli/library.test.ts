// The built package, as a program that depends on it sees it.
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { copyPackage } from '../support/hooks.js';
import { PROJECT, Repo } from '../support/repo.js';
import { sampleRepo } from '../support/sample.js';

let user: Repo;
let repo: Repo;
let bundle: string;

beforeAll(() => {
  user = new Repo();
  bundle = copyPackage(user.path('node_modules/writeset'));
  repo = sampleRepo();
  repo.declare('a');
  repo.touch('a/x', 'b/y');
});

/** The value of an expression in a program, which must print nothing else. */
function evaluate(expression, env = {}) {
  const program = `import { check, grant, owner, validate, WritesetError } from 'writeset';
const cwd = process.argv[2];
console.log(JSON.stringify(await ${expression}));`;
  user.write('use.mjs', program);
  const { stdout, stderr } = user.run(process.execPath, 'use.mjs', repo.dir, { env });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test.each([
  ['check({ cwd })', 'check'],
  ["check({ cwd, staged: true, base: 'main', modules: ['b'] })", 'check --staged --base main --modules b'],
  ["check({ cwd, head: 'HEAD', taskTypes: ['project'] })", 'check --head HEAD --task-type project'],
  ['validate({ cwd })', 'validate'],
  ["owner({ cwd, paths: ['b/y', 'concept.list'] })", 'owner b/y concept.list'],
  ["grant({ cwd, taskTypes: ['implement'], modules: ['c'] })", 'grant --task-type implement --modules c'],
  ["grant({ cwd, taskTypes: ['implement'] })", 'grant --task-type implement'],
])('%s gives the JSON of `%s`, whatever the variables say', (call, command) => {
  // The same copy, since a fix may name the one that is running.
  const { code, stdout } = repo.run(process.execPath, bundle, ...command.split(' '), '--format', 'json');
  expect(code).toBeLessThan(2);
  expect(evaluate(call, { WRITESET_MODULES: 'root', WRITESET_TASK_TYPE: 'test' })).toEqual(JSON.parse(stdout));
});

test('it throws a typed error where the command would fail', () => {
  const calls = [
    ["check({ cwd, base: 'nowhere' })", 'no-base'],
    ["check({ cwd: cwd + '/gone' })", 'usage'],
    ['validate()', 'not-a-repository'],
    ["check({ cwd, module: ['a'] })", 'usage'],
    ["check({ cwd, modules: 'a' })", 'usage'],
    ["check({ cwd, head: 'HEAD', staged: true })", 'usage'],
    ['owner({ cwd })', 'usage'],
    ['grant({ cwd })', 'usage'],
  ];
  const caught = calls.map(([call]) => `${call}.catch((error) => error instanceof WritesetError && error.code)`);
  expect(evaluate(`Promise.all([${caught}])`)).toEqual(calls.map(([, code]) => code));
});

test('it fills the cache, even under WRITESET_NO_CACHE', () => {
  repo.remove('.git/writeset');
  evaluate('check({ cwd })', { WRITESET_NO_CACHE: '1' });
  expect(repo.exists('.git/writeset/cache')).toBe(true);
});

test('it ships types that need no other package', () => {
  user.write(
    'use.mts',
    `import { check, grant, type Report, WritesetError } from 'writeset';
const report: Report = await check({ modules: ['a'] });
export const rules: string[] = report.findings.map(({ rule }) => rule);
export const code = (error: unknown): string | null => (error instanceof WritesetError ? error.code : null);
const granted = await grant({ taskTypes: ['implement'] });
export const paths = granted.status === 'ok' ? granted.entries.map(({ path }) => path) : [];
// @ts-expect-error
await check({ module: ['a'] });
`,
  );
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', '--lib', 'es2022'];
  const compiled = user.run(process.execPath, join(PROJECT, 'node_modules/typescript/bin/tsc'), ...flags, 'use.mts');
  expect(compiled).toMatchObject({ code: 0, output: '' });
});
