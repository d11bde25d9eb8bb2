// What must survive when files change hands, and the commands that commit it.
import { expect, test } from 'vitest';
import { blocked, PASSED, verdictOf } from '../support/repo.js';
import { POLICY, setPolicy } from '../support/sample.js';
import { json, writeset } from './in-process.js';
import { adopted, expectValid, readJson, succeed, usesOf, WORKSPACE, writeFiles } from './support.js';

async function shop(modules, files = {}) {
  const repo = await adopted({ ...WORKSPACE, 'packages/a/core/x.js': 'export const x = 1;\n', ...files });
  setPolicy(repo, { modules });
  repo.save('Adopt');
  return repo;
}

const SETTINGS = { a: { risk: 'high', reviewers: ['@ann'] }, b: { risk: 'mid', reviewers: ['@bob'] } };

test.for([
  ['new module part packages/a/core', 'part', SETTINGS.a],
  ['init --modules packages/a/core', 'core', SETTINGS.a],
  ['new module both packages/b packages/a', 'both', { risk: 'high', reviewers: ['@bob', '@ann'] }],
  ['new module guide docs', 'guide', undefined],
])('after %s, %s has the risk and reviewers that its files had', async ([command, name, expected]) => {
  const repo = await shop(SETTINGS);
  await succeed(repo, ...command.split(' '));
  expect(readJson(repo, POLICY).modules[`module.${name}`]).toEqual(expected);
});

test("a move keeps the owners of a folder inside it, and the update's own command commits it", async () => {
  const repo = await shop({}, { '.github/CODEOWNERS': '/packages/a/ @ann\n/packages/a/core/ @keys\n' });
  repo.git('switch', '-qc', 'f');
  repo.git('mv', 'packages/a', 'packages/moved');
  const { steps } = await json(repo, 'init', '--update');
  expect(readJson(repo, POLICY).modules['module.a'].reviewers).toEqual(['@ann', '@keys']);
  await succeed(repo, .../declare [^`]*/.exec(steps[0])[0].split(' '));
  expect(verdictOf(await json(repo, 'check'))).toEqual(PASSED);
});

test('a declared Module that is gone is dropped, and no other is offered in its place', async () => {
  const repo = await shop({});
  await succeed(repo, 'rename', 'docs', 'manual');
  await succeed(repo, 'declare', 'docs', 'manual');
  repo.save('Rename');
  writeFiles(repo, { 'packages/b/new.js': '' });
  const report = await json(repo, 'check');
  expect(verdictOf(report)).toEqual(blocked('declaration.invalid docs'));
  expect(report.suggestedLines).toEqual(['Modules: manual']);
  expect(await writeset(repo, 'declare', '--add', 'b')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('docs'),
  });
  expect(verdictOf(await json(repo, 'check'))).toEqual(PASSED);
});

test('an update keeps a derived edge, and a Module, that the specs rest on', async () => {
  const repo = await shop({});
  repo.updateJson('specs/a/module.md.json', ({ module }) =>
    module.includes.push({ kind: 'bound', target: 'packages/b/' }),
  );
  repo.write('specs/a/module.md', `${repo.read('specs/a/module.md')}\nSee [c](../c/module.md#realization.c.files).\n`);
  writeFiles(repo, { 'packages/a/package.json': { name: '@acme/a' } });
  await succeed(repo, 'init', '--update');
  expect(usesOf(repo)).toEqual({ a: ['b'] });
  repo.remove('packages/c');
  expect(await succeed(repo, 'init', '--update')).toContain('c is kept');
  await expectValid(repo);
});

test.for(['a', 'b'])('an old fault in a does not stop the rename of %s, nor its commit', async (name) => {
  const repo = await shop({});
  repo.write(
    'specs/a/module.md',
    `${repo.read('specs/a/module.md')}\n[Gone](../b/module.md#req.b.gone)\n\n## req.a.x: X\n`,
  );
  repo.save();
  await succeed(repo, 'rename', name, 'other');
  expect(verdictOf(await json(repo, 'check', '--task-type', 'compose'))).toEqual(PASSED);
});

test('a Module goes on reading the code that it includes, when that becomes a Module', async () => {
  const repo = await shop({});
  repo.updateJson('specs/a/module.md.json', ({ module }) =>
    module.includes.push({ kind: 'bound', target: 'packages/b/package.json' }),
  );
  await succeed(repo, 'new', 'module', 'part', 'packages/b');
  await succeed(repo, 'init', '--update');
  expect(usesOf(repo).a).toEqual(['part']);
  await expectValid(repo);
});
