import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { asJson, blocked, CLI, ENV, PASSED, verdictOf } from '../support/repo.js';
import { sampleRepo } from '../support/sample.js';

test('prints what the branch may write, and stores it where a rename keeps it', () => {
  const repo = sampleRepo();
  expect(repo.writeset('declare', 'Module.A').stdout).toMatchInlineSnapshot(`
    "f declares a (implement, specify), and may write:
      code      a/
                lib/shared.txt (shared with b, not declared)
      specs     specs/a/module.md
      glossary  its own entries of specs/glossary.json
      open      package-lock.json
    "
  `);
  repo.git('branch', '-m', 'fix/v1.2');
  expect(repo.json('declare').declaration).toMatchObject({ source: 'branch', modules: ['module.a'] });
});

test('opens the stored format of the first release', () => {
  const repo = sampleRepo();
  repo.git(
    'config',
    'branch.f.writeset',
    'Modules: a, b\nTask-Type: implement\nOnly-Paths: a/, b/y\nChanged-Promises: none\nEvidence: ran it\nBase: refs/heads/main',
  );
  expect(repo.json('declare').declaration).toEqual({
    source: 'branch',
    modules: ['module.a', 'module.b'],
    taskTypes: ['implement'],
    onlyPaths: ['a/', 'b/y'],
    changedPromises: [],
    evidence: 'ran it',
  });
});

test('--add keeps the rest, a plain declare replaces it, and --clear removes it', () => {
  const repo = sampleRepo();
  repo.declare('a', '--task-type', 'implement', '--evidence', '-x "ran" it');
  repo.declare('--add', 'b');
  expect(repo.check().declaration).toMatchObject({
    modules: ['module.a', 'module.b'],
    taskTypes: ['implement'],
    evidence: '-x "ran" it',
  });
  repo.declare('c');
  expect(repo.check().declaration).toMatchObject({
    modules: ['module.c'],
    taskTypes: ['implement', 'specify'],
    evidence: null,
  });
  repo.declare('--task-type', 'test');
  expect(repo.check().declaration).toMatchObject({ modules: ['module.c'], taskTypes: ['test'] });
  repo.declare('--clear');
  repo.declare('--clear');
  expect(repo.writeset('declare', '--task-type', 'test').code).toBe(2);
  expect(repo.check().declaration).toBeNull();
});

test.each([
  [['aa']],
  [['a', '--task-type', 'build']],
  [['a', '--only-paths', '../x']],
  [['--task-type', 'tset']],
  [['a', '--base', 'nowhere']],
  [['--add']],
])('refuses %j and keeps the old declaration', (args) => {
  const repo = sampleRepo();
  repo.declare('c');
  expect(repo.writeset('declare', ...args).code).toBe(2);
  expect(repo.git('config', 'branch.f.writeset')).toBe('Modules: c');
});

test('the sources rank flags, environment, branch, workspace, trailers', () => {
  const repo = sampleRepo();
  const source = (...args) => {
    const { source: name, modules } = repo.check(...args).declaration;
    return `${name} ${modules}`;
  };
  repo.save('Work\n\nModules: a');
  expect(source()).toBe('trailers module.a');
  repo.write('.concorde/workspace.json', asJson({ root: repo.dir, branch: 'other', modules: ['module.b'] }));
  expect(source()).toBe('trailers module.a');
  repo.write('.concorde/workspace.json', asJson({ root: repo.dir, branch: 'f', modules: ['module.b'] }));
  expect(source()).toBe('workspace module.b');
  expect(repo.check().changes).toEqual([]);
  repo.declare('c');
  expect(source()).toBe('branch module.c');
  const env = { WRITESET_MODULES: 'app' };
  expect(source({ env })).toBe('environment module.app');
  expect(source('--modules', 'root', { env })).toBe('flags module.root');
});

test('`declare` cannot widen WRITESET_MODULES, and no fix suggests that it can', () => {
  const repo = sampleRepo();
  const env = { WRITESET_MODULES: 'a' };
  repo.touch('b/y');
  expect(repo.writeset('declare', 'b', '--task-type', 'project', { env }).stderr).toContain('outranks');
  expect(verdictOf(repo.check({ env }))).toEqual(blocked('write.undeclared b/y'));
  expect(repo.writeset('check', { env }).stdout).not.toContain('declare --add');
  expect(verdictOf(repo.check())).toEqual(PASSED);
});

test('several worktrees may declare at once', async () => {
  const repo = sampleRepo();
  const branches = ['w1', 'w2', 'w3', 'w4'];
  for (const branch of branches) repo.git('worktree', 'add', '-q', `../${branch}`, '-b', branch);
  const exits = branches.map((branch) =>
    once(spawn(process.execPath, [CLI, 'declare', 'a'], { cwd: repo.path(`../${branch}`), env: ENV }), 'close'),
  );
  expect((await Promise.all(exits)).map(([code]) => code)).toEqual([0, 0, 0, 0]);
  expect(branches.map((branch) => repo.git('config', `branch.${branch}.writeset`))).toEqual(
    branches.map(() => 'Modules: a'),
  );
});

test("a parent is shown, and cannot hide the branch's own commits", () => {
  const repo = sampleRepo();
  repo.addOrigin();
  repo.touch('b/y');
  repo.save();
  repo.git('push', '-q', 'origin', 'f');
  repo.git('branch', 'parent');
  const bounded = { env: { WRITESET_MODULES: 'a' } };
  expect(repo.writeset('declare', 'a', '--base', 'origin/f').output).toContain('cannot be its own base');
  expect(repo.writeset('declare', 'a', '--base', 'parent', bounded).code).toBe(2);
  expect(repo.check(bounded).code).toBe(1);
  expect(repo.writeset('declare', 'a', '--base', 'parent').output).toContain('stacked on parent');
});
