// husky and lefthook themselves, from node_modules. The recipes come from the manual, so that it stays true.

import { readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { json, writeset } from '../authoring/in-process.js';
import {
  barePath,
  commitInside,
  copyOf,
  copyPackage,
  declaredRepo,
  expectStrayStopped,
  snapshot,
  succeeded,
} from '../support/hooks.js';
import { IS_WINDOWS, PROJECT, Repo, slashed, tempFolder, writeScript } from '../support/repo.js';
import { errorsOf, expectRefusal, install, installInBase, uninstall } from './support.js';

describe('husky', () => {
  const husky = (repo) => succeeded(repo.run(process.execPath, join(PROJECT, 'node_modules/husky/bin.js')));
  // husky reads a start-up file from the user's home.
  const options = { env: { XDG_CONFIG_HOME: tempFolder() } };

  let switchedOn: Repo | undefined;

  function repoWithHusky() {
    if (!switchedOn) {
      switchedOn = declaredRepo();
      husky(switchedOn);
    }
    return copyOf(switchedOn);
  }

  async function huskyRepo(files = {}) {
    const repo = repoWithHusky();
    await installInBase(repo, () => {
      for (const [name, text] of Object.entries(files)) repo.write(`.husky/${name}`, text);
    });
    return repo;
  }

  test('hooks that a sparse checkout leaves out are not written over', async () => {
    const repo = await huskyRepo({ 'pre-commit': 'echo mine\n' });
    repo.git('sparse-checkout', 'set', 'a');
    expect(await writeset(repo, 'install')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('git sparse-checkout add .husky'),
    });
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test.for(['echo ran >> ../log', 'echo ran >> ../log\nexit 0\n', '#!/bin/sh\nexec echo ran >> ../log\n'])(
    'a deletion is stopped after a husky file of %j',
    async (text) => {
      const repo = await huskyRepo({ 'pre-commit': text });
      succeeded(commitInside(repo, options));
      expect(repo.read('../log')).toBe('ran\n');
      expect(repo.git('log', '-1', '--format=%B')).toContain('Modules: a');
      expectStrayStopped(repo, options);
      expect(repo.git('config', 'core.hooksPath')).toBe('.husky/_');
      await uninstall(repo);
      expect(Object.keys(snapshot(repo.path('.husky')))).toEqual(['_', 'pre-commit']);
      expect(repo.read('.husky/pre-commit')).toBe(text);
    },
  );

  test.skipIf(IS_WINDOWS)('a husky file that is a link keeps running, executable or not', async () => {
    const repo = repoWithHusky();
    await installInBase(repo, () => {
      repo.write('.husky/common', 'echo ran >> ../log\n');
      symlinkSync('common', repo.path('.husky/pre-commit'));
    });
    succeeded(commitInside(repo, options));
    expect(repo.read('../log')).toBe('ran\n');
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test('a failing command still stops the rest, and a reader of the input leaves it for writeset', async () => {
    const repo = await huskyRepo({ 'commit-msg': 'grep -q Fix "$1"\ntrue\n', 'pre-push': 'cat > ../log\n' });
    repo.addOrigin();
    expect(commitInside(repo, options).output).toContain('commit-msg script failed');
    repo.touch('b/y');
    repo.save();
    expect(repo.tryGit('push', 'origin', 'f', options).output).toContain('push blocked');
    expect(repo.read('../log')).toMatch(/^refs\/heads\/f /);
  });

  test("the committed files hold no path of this machine, and work in a teammate's clone", async () => {
    const repo = await huskyRepo();
    const committed = repo.git('grep', '-h', '', 'main', '--', '.husky');
    for (const path of [PROJECT, repo.dir, process.execPath]) expect(committed).not.toContain(slashed(path));
    repo.git('clone', '-q', '-b', 'main', '.', '../clone');
    const clone = new Repo(repo.path('../clone'));
    copyPackage(clone.path('node_modules/writeset'));
    husky(clone);
    clone.git('switch', '-qc', 'work');
    clone.declare('a');
    expectStrayStopped(clone, options);
  });

  test('before husky is switched on, its files are joined and commits are checked already', async () => {
    const repo = declaredRepo();
    await installInBase(repo, () => repo.write('.husky/pre-commit', 'true\n'));
    expect((await install(repo)).stdout).toContain('npx husky');
    expectStrayStopped(repo, options);
    husky(repo);
    expectStrayStopped(repo, options);
  });

  test('doctor finds a new worktree that runs no hooks, and its fix works', async () => {
    const repo = await huskyRepo({ 'pre-commit': 'echo ran >> ../log\n' });
    repo.git('worktree', 'add', '-q', '../w', '-b', 'g', 'main');
    const linked = new Repo(repo.path('../w'));
    const report = await json(repo, 'doctor', options);
    expect(report.code).toBe(1);
    expect(errorsOf(report)).toMatchObject([
      { message: expect.stringContaining(linked.dir), fix: expect.stringContaining('npx husky') },
    ]);
    husky(linked);
    expect((await json(repo, 'doctor', options)).code).toBe(0);
    expect(repo.exists('../log')).toBe(false);
    expect(errorsOf(await json(repo, 'doctor', { env: { ...options.env, HUSKY: '0' } }))[0].fix).toContain('HUSKY=0');
  });
});

describe('lefthook', () => {
  const program = createRequire(import.meta.url)('lefthook/get-exe.js').getExePath();
  const recipe = /```yaml\n(# lefthook\.yml\n.*?)```/s.exec(readFileSync(join(PROJECT, 'docs/hooks.md'), 'utf8'))[1];
  const options = { env: { PATH: dirname(program) + delimiter + process.env.PATH } };

  function lefthookRepo(config) {
    const repo = declaredRepo();
    repo.write('.git/info/exclude', 'node_modules/\n');
    writeScript(
      repo.path('node_modules/.bin/writeset'),
      `exec node "${slashed(join(PROJECT, 'dist/cli/index.js'))}" "$@"`,
    );
    repo.inBase(() => repo.write('lefthook.yml', config));
    repo.addOrigin();
    succeeded(repo.run(program, 'install'));
    return repo;
  }

  test('the recipe stops a commit and a push that only delete a file', async () => {
    const repo = lefthookRepo(recipe);
    expectStrayStopped(repo, options);
    succeeded(commitInside(repo, options));
    expect(repo.git('log', '-1', '--format=%B')).toContain('Modules: a');
    succeeded(repo.tryGit('push', '-u', 'origin', 'f', options));
    repo.remove('b/y');
    repo.save();
    expect(repo.commit('--amend', options).output).toContain('commit blocked');
    const pushed = repo.tryGit('push', options);
    expect(pushed.output).toContain('push blocked');
    expect(pushed.code).not.toBe(0);

    const generated = snapshot(repo.path('.git/hooks'));
    await install(repo);
    expect(snapshot(repo.path('.git/hooks'))).toEqual(generated);
    expect((await writeset(repo, 'doctor', options)).stdout).toMatch(
      /ok +hooks .* and pre-push: found lefthook, whose job reached/,
    );
    repo.replace('lefthook.yml', 'use_stdin: true', 'use_stdin: false');
    expect(errorsOf(await json(repo, 'doctor', options))[0].message).toContain('use_stdin');
    writeScript(repo.path('node_modules/.bin/writeset'), 'exit 0');
    expect(errorsOf(await json(repo, 'doctor', options))[0].message).toContain("lefthook's job ended without reaching");
  });

  test.skipIf(IS_WINDOWS)('doctor sees a hook that would pass because lefthook is gone', async () => {
    const repo = lefthookRepo(recipe);
    const hook = '.git/hooks/pre-commit';
    repo.write(hook, repo.read(hook).replaceAll(realpathSync(program), 'gone'));
    const [first] = errorsOf(await json(repo, 'doctor', { env: { PATH: barePath(repo) } }));
    expect(first.message).toContain('pre-commit: cannot find lefthook');
  });

  test('without the recipe, install refuses, and doctor names what to add', async () => {
    const repo = lefthookRepo('pre-commit:\n  jobs:\n    - run: echo ran >> ../log\n');
    await expectRefusal(repo, /lefthook would write over the pre-commit hook.*lefthook recipe/);
    expect(errorsOf(await json(repo, 'doctor'))[0].fix).toContain('lefthook recipe');
    repo.remove('.git/hooks');
    await expectRefusal(repo, /lefthook would write over/);
  });

  test('a job that lefthook would skip is refused', async () => {
    await expectRefusal(lefthookRepo(recipe.replace('use_stdin: true', 'use_stdin: false')), /lefthook .*use_stdin/);
  });

  test('a hook that lefthook does not manage is joined, and outlasts `lefthook install`', async () => {
    const repo = lefthookRepo('post-merge:\n  jobs:\n    - run: "true"\n');
    await install(repo);
    succeeded(repo.run(program, 'install', '--force'));
    expectStrayStopped(repo, options);
  });

  test('the call is found in TOML', async () => {
    const repo = declaredRepo();
    repo.write('lefthook.toml', '[[pre-commit.jobs]]\nrun = "true"\n');
    await expectRefusal(repo, /lefthook/);
    repo.replace('lefthook.toml', 'true', 'writeset hook pre-commit');
    await install(repo);
  });
});

test("the pre-commit framework's manifest always runs, with no file names, and its entry stops a deletion", () => {
  const [hook] = parse(readFileSync(join(PROJECT, '.pre-commit-hooks.yaml'), 'utf8'));
  expect(hook).toMatchObject({ id: 'writeset', language: 'script', always_run: true, pass_filenames: false });
  const repo = declaredRepo();
  writeScript(repo.path('.git/hooks/pre-commit'), `"${slashed(PROJECT)}"/${hook.entry}`);
  expectStrayStopped(repo);
});
