import { expect, test } from 'vitest';
import { Repo, stoppedFor, WENT_THROUGH } from '../support/repo.js';
import { hookedRepo } from '../support/sample.js';

function work(repo, message, path) {
  repo.touch(path);
  return repo.save(message);
}

const declaredIn = (repo) => repo.check().declaration?.modules;

test('a squash, a merge and their reverts are pushed to a base branch, and an unknown commit declares nothing', () => {
  const repo = hookedRepo();
  repo.addOrigin();
  work(repo, 'One\n\nModules: a\nOnly-Paths: a/x', 'a/x');
  work(repo, 'Two\n\nModules: b', 'b/y');
  repo.git('switch', '-q', 'main');
  repo.git('merge', '--squash', 'f');
  repo.git('commit', '--no-verify', '--no-edit');
  repo.git('revert', '--no-edit', 'HEAD');
  repo.git('revert', '--no-edit', 'HEAD');
  repo.git('switch', '-qc', 'side');
  work(repo, 'Three\n\nModules: c', 'c/z');
  repo.git('switch', '-q', 'main');
  repo.git('merge', '--no-ff', '--no-edit', 'side');
  repo.git('revert', '--no-edit', '-m1', 'HEAD');
  expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(WENT_THROUGH);

  const blob = repo.git('rev-parse', 'HEAD:a/x');
  work(repo, `Undo\n\nThis reverts commit ${'1'.repeat(40)}.\nThis reverts commit ${blob}.`, 'b/y');
  expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(stoppedFor('declaration.missing'));
});

test("commit-msg leaves a revert its declaration, in place of the earlier commits'", () => {
  const repo = hookedRepo();
  let old = '';
  repo.inBase(() => {
    old = work(repo, 'Old\n\nModules: b', 'b/y');
    repo.write('a/new');
  });
  work(repo, 'One\n\nModules: a', 'a/x');
  repo.git('revert', '--no-edit', old);
  repo.git('commit', '--amend', '-m', `Undo\n\nThis reverts commit ${old.slice(0, 8)} (Old, 2026-01-01).`);
  expect(repo.git('log', '-1', '--format=%B')).not.toContain('Modules');
  expect(declaredIn(repo)).toEqual(['module.a', 'module.b']);
});

test('pre-commit reads the message that a squash, a revert or a cherry-pick has prepared', () => {
  const repo = hookedRepo();
  const picked = work(repo, 'One\n\nModules: a', 'a/x');
  repo.git('switch', '-q', 'main');
  repo.git('merge', '--squash', 'f');
  repo.git('commit', '-m', 'A message of my own');
  expect(repo.git('log', '-1', '--format=%B')).toContain('Modules: a');

  repo.git('revert', '-n', 'HEAD');
  repo.touch('b/y');
  repo.git('add', '-A');
  expect(repo.tryGit('commit', '--no-edit')).toMatchObject(stoppedFor('write.undeclared'));
  repo.git('checkout', 'HEAD', 'b/y');
  repo.git('commit', '--no-edit');

  for (const command of ['cherry-pick', 'revert']) {
    repo.write('a/x', `before the ${command}\n`);
    repo.save('Other work');
    expect(repo.tryGit(command, picked).code).toBe(1);
    repo.write('a/x', 'resolved\n');
    repo.git('add', '-A');
    expect(repo.tryGit('-c', 'core.editor=true', command, '--continue')).toMatchObject(WENT_THROUGH);
  }
  repo.touch('a/x');
  expect(repo.tryGit('commit', '-am', 'Undeclared')).toMatchObject(stoppedFor('declaration.missing'));
});

test('a partial clone does not ask its server for a reverted commit that it lacks', () => {
  const origin = hookedRepo();
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const elsewhere = work(origin, 'Old\n\nModules: b', 'b/y');
  const clone = new Repo();
  clone.git('clone', '-q', '--no-local', '--filter=blob:none', '--single-branch', '-b', 'main', origin.dir, '.');
  clone.git('switch', '-qc', 'g');
  work(clone, 'One\n\nModules: a', 'a/x');
  clone.git('commit', '--allow-empty', '-m', `Undo\n\nThis reverts commit ${elsewhere}.`);
  expect(declaredIn(clone)).toEqual(['module.a']);
});
