// What judging a commit needs of Git: an object store, and no process of its own.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diffTrees } from '../../src/git/commit-tree.js';
import { openBareRepository } from '../../src/git/repository.js';
import { parseRawDiff } from '../../src/git/worktree/raw-diff.js';
import { check, owner } from '../support/library.js';
import { blocked, PASSED, Repo, verdictOf } from '../support/repo.js';
import { buildSample, on, refreshMirror, sampleRepo, updateBlock, writeModule } from '../support/sample.js';

function bareCopy(repo) {
  const bare = new Repo();
  repo.git('clone', '-q', '--bare', '.', bare.dir);
  return bare;
}

describe('in a bare repository', () => {
  test('a commit gets the verdict that it gets in a checkout, with fixes that need no working tree', async () => {
    const repo = sampleRepo();
    repo.onMain(() => repo.touch('c/z'));
    repo.touch('a/x', 'b/y');
    repo.save('Work\n\nModules: a');
    const bare = bareCopy(repo);
    const report = bare.check('--base', 'main', '--head', 'f');
    expect(verdictOf(report)).toEqual(blocked('write.undeclared b/y'));
    const { changes, impact, declaration } = await check(repo, { base: 'main', head: 'f' });
    expect(report).toMatchObject({ changes, impact, declaration });
    expect(report.findings[0].fixes.map(({ command }) => command)).toEqual([null, null]);
    expect(verdictOf(await check(bare, { head: 'f', modules: ['a', 'b'] }))).toEqual(PASSED);
  });

  test('a project in a subfolder is found, or named by --root', async () => {
    const repo = buildSample(Repo.init(), 'shop');
    repo.touch('shop/b/y');
    repo.save('Work\n\nModules: a');
    const bare = bareCopy(repo);
    bare.git('symbolic-ref', 'HEAD', 'refs/heads/unborn');
    expect(verdictOf(await check(bare, { head: 'f' }))).toEqual(blocked('write.undeclared shop/b/y'));
    expect(verdictOf(bare.check('--head', 'f', '--root', './shop'))).toEqual(blocked('write.undeclared shop/b/y'));
    expect(bare.check('--head', 'f', '--root', 'other').error.code).toBe('not-set-up');
  });

  test('`check` with no commit says to name one', async () => {
    const { error } = await check(bareCopy(sampleRepo()));
    expect(error).toEqual({ code: 'not-a-repository', message: expect.stringContaining('--head') });
  });
});

test('two trees differ exactly where `git diff-tree` says', async () => {
  const repo = Repo.init('--bare');
  const path = fc.array(fc.constantFrom('a', 'b', 'a.b', 'é'), { minLength: 1, maxLength: 3 });
  const file = fc.tuple(path, fc.constantFrom('100644', '100755', '120000', '160000'), fc.constantFrom('1', '2'));
  const trees = fc.sample(fc.array(file, { maxLength: 8 }), { seed: 20_261_225, numRuns: 60 });
  const lineOf = ([segments, mode, digit]) =>
    mode === '160000'
      ? `M ${mode} ${digit.repeat(40)} ${segments.join('/')}\n`
      : `M ${mode} inline ${segments.join('/')}\ndata 1\n${digit}\n`;
  // Each commit builds on the last, so that most of a tree stays the same.
  const stream = trees.map(
    (files, index) =>
      `commit refs/heads/main\ncommitter T <t@example.invalid> 0 +0000\ndata 0\n${index % 3 ? '' : 'D a\n'}${files.map(lineOf).join('')}\n`,
  );
  repo.git('fast-import', '--quiet', { input: stream.join('') });
  const commits = repo.git('rev-list', '--reverse', 'main').split('\n');
  const { git, objects, emptyTree } = await openBareRepository(repo.dir);
  const byPath = (changes) => Object.fromEntries(changes.map((change) => [change.path, change]));
  let compared = 0;
  for (const [index, commit] of commits.entries()) {
    const parent = commits[index - 1] ?? null;
    const raw = await git.run(['diff-tree', '-r', '--raw', '-z', '--no-renames', parent ?? emptyTree, commit]);
    const expected = parseRawDiff(raw).changes;
    expect(byPath(await diffTrees(objects, parent, commit))).toEqual(byPath(expected));
    compared += expected.length;
  }
  objects.close();
  expect(compared).toBeGreaterThan(100);
});

test('`owner` accepts a Module that the base branch gained later, as `check` does', async () => {
  const repo = sampleRepo();
  repo.onMain(() => {
    repo.write('d/x');
    writeModule(repo, 'd', ['d/']);
    updateBlock(repo, 'root', ({ contains }) => contains.push(on('d')));
    refreshMirror(repo);
  });
  repo.touch('a/x');
  const modules = ['a', 'd'];
  expect(verdictOf(await check(repo, { modules }))).toEqual(PASSED);
  const { results } = await owner(repo, { paths: ['a/x', 'b/y'], modules });
  expect(results.map(({ findings }) => findings.map(({ rule }) => rule))).toEqual([[], ['write.undeclared']]);
});

test.each([[['--root', 'two']], [['--root=two']]])("Git's and the agents' hooks take %j", (flag) => {
  const repo = buildSample(Repo.init(), 'one');
  repo.inBase(() => repo.git('read-tree', '-u', '--prefix=two/', 'HEAD:one'));
  repo.touch('two/b/y');
  repo.git('add', '-A');
  const env = { WRITESET_MODULES: 'a' };
  expect(repo.writeset('hook', 'pre-commit', ...flag, { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('two/b/y'),
  });
  repo.write('message', 'Work\n');
  repo.writeset('hook', 'commit-msg', ...flag, 'message', { env });
  expect(repo.read('message')).toBe('Work\n\nModules: a\n');
  const edit = { tool_name: 'Write', tool_input: { file_path: repo.path('two/b/y'), content: '' } };
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', cwd: repo.dir, ...edit });
  expect(repo.writeset('hook', 'claude', ...flag, { env, input }).stdout).toContain('write.undeclared');
});

test('the pre-commit hook sees the whole index from a subfolder, and not what the index takes back', () => {
  const repo = sampleRepo();
  repo.declare('a');
  repo.touch('b/v', 'c/z');
  repo.save();
  repo.git('checkout', 'main', '--', 'c/z');
  repo.touch('b/y');
  repo.git('add', 'b/y');
  const { stderr } = repo.writeset('hook', 'pre-commit', { cwd: 'a', env: { GIT_INDEX_FILE: '.git/index' } });
  expect(stderr).toMatch(/b\/v\n.*b\/y\n.*2 of 2 changed files/s);
});
