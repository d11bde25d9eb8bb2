// The policy's `implicit` and `loose`.
import { describe, expect, test } from 'vitest';
import { SUBMODULE_MODE } from '../../src/git/tree.js';
import { sampleInMemory } from '../support/memory.js';
import { addEntries, metadataOf, POLICY, setEntries, setPolicy, updateTerm } from '../support/sample-files.js';
import { table } from '../support/table.js';
import { blocked, findingsOf, PASSED, verdictOf } from '../support/verdicts.js';

function sampleUnder(policy) {
  const repo = sampleInMemory();
  repo.inBase(() => setPolicy(repo, policy));
  return repo;
}

describe('implicit', () => {
  test.for([
    [1, ['a/x', 'specs/a/module.md'], ['module.a']],
    [2, ['a/x', 'c/z'], ['module.a', 'module.c']],
    [2, ['lib/shared.txt'], ['module.a', 'module.b']],
  ])('%i declares the Modules of %j', async ([implicit, paths, modules]) => {
    const repo = sampleUnder({ implicit });
    repo.touch(...paths);
    expect(await repo.check()).toMatchObject({ status: 'ok', declaration: { source: 'implicit', modules } });
  });

  test('one Module too many is told the limit', async () => {
    const repo = sampleUnder({ implicit: 1 });
    repo.touch('a/x');
    updateTerm(repo, 'probe', { title: 'Probe' });
    const report = await repo.check();
    expect([verdictOf(report), report.declaration]).toEqual([blocked('declaration.missing'), null]);
    expect(report.findings[0].message).toContain('at most 1 Module');
  });

  test('a change that needs no Module is given none', async () => {
    const repo = sampleUnder({ implicit: 1 });
    repo.touch('package-lock.json');
    expect(await repo.check()).toMatchObject({ status: 'ok', declaration: null });
  });

  test('a change cannot switch it on for itself', async () => {
    const repo = sampleInMemory();
    repo.touch('a/x');
    setPolicy(repo, { implicit: 9 });
    expect(verdictOf(await repo.check())).toEqual(blocked('declaration.missing', `write.protected ${POLICY}`));
  });

  test('a risky Module still needs its evidence', async () => {
    const repo = sampleUnder({ implicit: 1, modules: { a: { risk: 'mid' } } });
    repo.touch('a/x');
    expect(verdictOf(await repo.checkPull(null))).toEqual(blocked('evidence.missing module.a'));
    expect(verdictOf(await repo.checkPull('Evidence: ran it'))).toEqual(PASSED);
  });

  table([
    {
      name: 'whatever is stated still holds',
      base: (repo) => setPolicy(repo, { implicit: 1 }),
      change: (repo) => repo.touch('a/x'),
      errors: {
        'Modules: b': ['write.undeclared a/x'],
        'Modules: typo': ['declaration.invalid typo'],
        'Task-Type: implement': [],
        'Task-Type: specify': ['write.task-type a/x'],
        'Only-Paths: a/w': ['write.only-paths a/x'],
        'Task-Type: compose, implement': ['declaration.missing'],
      },
    },
  ]);
});

describe('loose', () => {
  const base = (repo) => [setPolicy(repo, { loose: 'Root', generated: ['out.txt'] }), repo.write('NOTES')];
  const NEVER_LOOSE = ['CODEOWNERS', 'codeowners', 'lefthook.yml', '.pre-commit-config.yaml', '.husky', '.claude'];

  table([
    {
      name: 'its Module adds, edits and deletes files in the root, listed or not',
      base,
      change: (repo) => [repo.write('.nvmrc'), repo.touch('NOTES'), repo.remove('README.md')],
      errors: {
        'Modules: root\nTask-Type: implement': [],
        'Modules: a': ['.nvmrc', 'NOTES', 'README.md'].map((path) => `write.undeclared ${path}`),
      },
    },
    ...NEVER_LOOSE.map((path) => ({
      name: `${path} is never loose`,
      base,
      change: (repo) => repo.write(path),
      errors: { 'Modules: root': [`write.unbound ${path}`] },
    })),
    {
      name: 'nor is a file in a folder, a submodule or generated output',
      base,
      change: (repo) => [repo.write('new/file'), repo.write('vendor', 'x', SUBMODULE_MODE), repo.write('out.txt')],
      errors: { 'Modules: root': ['write.protected out.txt', 'write.unbound new/file', 'write.unbound vendor'] },
    },
    {
      name: "another Module's entry comes first, and must exist",
      base: (repo) => [base(repo), addEntries(repo, 'a', 'NOTES')],
      change: (repo) => repo.remove('NOTES'),
      errors: { 'Modules: root': ['CHK.binds.exists NOTES', 'write.undeclared NOTES'] },
    },
    {
      name: 'binding a loose file does not take it',
      base,
      change: (repo) => addEntries(repo, 'a', 'NOTES'),
      errors: { 'Modules: a': [`write.shared ${metadataOf('a')}`], 'Modules: a, root': [] },
    },
    {
      name: 'nor may a Module hand one over unasked',
      base: (repo) => [base(repo), addEntries(repo, 'c', 'NOTES')],
      change: (repo) => setEntries(repo, 'c', 'c/'),
      errors: { 'Modules: c': [`write.shared ${metadataOf('c')}`] },
    },
    {
      name: 'switching it off uncovers what it excused',
      base: (repo) => [base(repo), repo.remove('README.md')],
      change: (repo) => setPolicy(repo, { loose: undefined }),
      errors: { 'Task-Type: compose': ['CHK.binds.exists README.md', 'CHK.binds.unbound NOTES'] },
    },
  ]);

  test('a finding points at the policy, and the users of its Module are concerned', async () => {
    const repo = sampleUnder({ loose: 'module.a' });
    repo.write('.nvmrc');
    const { findings, impact } = await repo.check('Modules: c');
    expect(findings[0].related).toMatchObject([{ path: POLICY, line: 7, message: 'gives the loose files to a' }]);
    expect(impact.map(({ module }) => module)).toEqual(['module.a', 'module.app']);
  });

  test('a mistyped name claims nothing, and is reported', async () => {
    const repo = sampleUnder({ loose: 'rot' });
    repo.write('NOTES');
    const report = await repo.validate();
    expect([findingsOf(report), findingsOf(report, 'warning')]).toEqual([
      ['CHK.binds.unbound NOTES'],
      ['policy.unknown-module rot'],
    ]);
  });
});
