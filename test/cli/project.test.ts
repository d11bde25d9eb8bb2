// The commands that read the whole project. Their rules are tested in test/unit.
import { expect, test } from 'vitest';
import { blocked, FAILED, findingsOf, PASSED, verdictOf } from '../support/repo.js';
import { GLOSSARY, metadataOf, REGISTRY, refreshMirror, sampleRepo, setPolicy } from '../support/sample.js';

test('`validate` says how much it checked, warns, and blocks on a fault of the working tree', () => {
  const repo = sampleRepo();
  expect(repo.writeset('validate').stdout).toBe('ok: 5 Modules, 7 documents and 26 files checked\n');
  setPolicy(repo, { modules: { 'module.ap': { risk: 'high' } } });
  const report = repo.json('validate');
  expect([verdictOf(report), findingsOf(report, 'warning')]).toEqual([PASSED, ['policy.unknown-module module.ap']]);
  repo.remove('c/z');
  expect(verdictOf(repo.json('validate'))).toEqual(blocked('CHK.binds.exists c/'));
});

test("the mirror is regenerated in the Protocol's layout, with unknown keys kept", () => {
  const repo = sampleRepo();
  repo.updateJson(REGISTRY, (registry) => Object.assign(registry, { later: 'é' }));
  repo.updateJson(metadataOf('c'), ({ module }) => Object.assign(module, { title: 'Ç', later: [1] }));
  expect(verdictOf(repo.json('registry', '--check'))).toEqual(blocked('CHK.registry.mirror module.c'));
  expect(repo.writeset('registry', '--write').code).toBe(0);
  const written = repo.read(REGISTRY);
  refreshMirror(repo);
  expect(written).toBe(repo.read(REGISTRY));
  expect(written).toContain('"later": "é"');
});

test('an unreadable head blocks every command, in warn mode too', () => {
  const repo = sampleRepo();
  repo.inBase(() => setPolicy(repo, { mode: 'warn' }));
  repo.write(GLOSSARY, '{\n  "schema_version": 1,\n  "concepts": [{"id": 7}]\n}');
  const lines = ['check', 'validate', 'registry --write', 'grant --task-type test --modules a', 'owner a/x'];
  expect(lines.map((line) => repo.writeset(...line.split(' ')).code)).toEqual([1, 1, 1, 1, 1]);
});

test('`owner` answers in words, and names the nearest identity', () => {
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
  expect(repo.writeset('owner', 'concept.lsit').stderr).toContain('the nearest is concept.list');
});

test('`owner` and `grant` take their flags, and print JSON', () => {
  const repo = sampleRepo();
  expect(repo.json('owner', '--modules', 'b', 'req.b.keep', 'x', { cwd: 'a' }).results).toMatchObject([
    { kind: 'requirement', writable: true },
    { path: 'a/x', writable: false },
  ]);
  const grant = (type, modules) => repo.json('grant', '--task-type', type, '--modules', modules);
  expect(grant('implement', 'a,b')).toMatchObject({
    code: 0,
    task_type: 'implement',
    modules: ['module.a', 'module.b'],
  });
  expect(verdictOf(grant('implement', 'a'))).toEqual(blocked('grant.refused lib/shared.txt'));
  expect(verdictOf(grant('test,implement', 'app'))).toEqual(FAILED);
});

test('a number above 2^53 keeps its digits in the mirror, in a grant and in the cache', () => {
  const repo = sampleRepo();
  const limit = '"limit": 9007199254740993';
  repo.inBase(() => {
    repo.replace(metadataOf('c'), '"owns"', `${limit}, "owns"`);
    repo.replace(GLOSSARY, '"title": "probe"', `${limit}, "title": "probe"`);
    repo.writeset('registry', '--write');
  });
  expect(repo.read(REGISTRY)).toContain(limit);
  expect(repo.writeset('grant', '--modules', 'c', '--task-type', 'specify', '--format', 'json').stdout).toContain(
    limit,
  );
  repo.replace(GLOSSARY, '"title": "list"', '"title": "List"');
  const twice = [repo.check('--modules', 'a'), repo.check('--modules', 'a')];
  expect(twice.map(verdictOf)).toEqual([PASSED, PASSED]);
  repo.replace(GLOSSARY, '993', '992');
  expect(verdictOf(repo.check('--modules', 'a'))).toEqual(blocked('glossary.owner concept.probe'));
});
