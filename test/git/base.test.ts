import { chmodSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { write } from '../support/agents.js';
import { check } from '../support/library.js';
import { blocked, FAILED, findingsOf, IS_WINDOWS, PASSED, Repo, verdictOf } from '../support/repo.js';
import {
  addEntries,
  buildSample,
  metadataOf,
  REGISTRY,
  refreshMirror,
  sampleRepo,
  setPolicy,
  updateBlock,
  updateTerm,
  writeModule,
  writeSample,
} from '../support/sample.js';

const asA = async (repo, options) => verdictOf(await check(repo, { modules: ['a'], ...options }));
const pathsOf = ({ changes }) => changes.map(({ path }) => path);

function cloneOf(repo, ...flags) {
  const clone = new Repo();
  clone.git('clone', '-q', ...flags, pathToFileURL(repo.dir).href, '.');
  return clone;
}

describe('the head', async () => {
  test('is the working tree, the index or a commit, and judging it changes nothing', async () => {
    const repo = sampleRepo();
    repo.touch('a/x');
    const commit = repo.save();
    repo.touch('a/w');
    repo.git('add', 'a/w');
    repo.write('a/untracked');
    repo.write('a/intended');
    repo.git('add', '-N', 'a/intended');
    utimesSync(repo.path('b/y'), 1, 1);
    const index = readFileSync(repo.path('.git/index'));
    expect(pathsOf(await check(repo))).toEqual(['a/intended', 'a/untracked', 'a/w', 'a/x']);
    expect(pathsOf(await check(repo, { staged: true }))).toEqual(['a/w', 'a/x']);
    expect(await check(repo, { head: 'HEAD' })).toMatchObject({
      head: commit,
      base: repo.git('rev-parse', 'main'),
      changes: [{ path: 'a/x', status: 'modified' }],
    });
    expect(readFileSync(repo.path('.git/index'))).toEqual(index);
  });

  test('has no change where the working tree puts a file back', async () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.write('b/new');
    repo.save();
    repo.write('b/y');
    repo.remove('b/new');
    repo.git('rm', '-q', '--cached', 'b/v');
    expect(pathsOf(await check(repo))).toEqual([]);
  });

  test('sees a file that became a folder, and the reverse', async () => {
    const repo = sampleRepo();
    repo.remove('b/y', 'c');
    repo.write('b/y/inner');
    repo.write('c');
    const { changes } = await check(repo);
    expect(changes.map(({ path, status }) => `${status} ${path}`)).toEqual([
      'deleted b/y',
      'added b/y/inner',
      'added c',
      'deleted c/z',
    ]);
  });

  test('a project below the top is found from anywhere, and the rest is counted', () => {
    const repo = buildSample(Repo.init(), 'proj');
    repo.touch('proj/b/y');
    repo.write('other/z');
    for (const from of [[{ cwd: 'proj/a' }], [{ cwd: '.' }], ['--root', '../proj', { cwd: 'other' }]]) {
      const report = repo.check('--modules', 'a', ...from);
      expect([verdictOf(report), report.outside]).toEqual([blocked('write.undeclared proj/b/y'), 1]);
      expect(report.findings[0].related[0].path).toBe(`proj/${metadataOf('b')}`);
    }
  });
});

describe('what only Git can show', async () => {
  const pinSubmodule = (repo, path, digit) =>
    repo.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},${path}`);

  test("another letter case is no way into a Module's folder", async () => {
    const repo = sampleRepo();
    addEntries(repo, 'a', 'B/');
    repo.git('add', '-A');
    repo.git(
      '-c',
      'core.ignoreCase=false',
      'update-index',
      '--add',
      '--cacheinfo',
      `100644,${repo.git('rev-parse', 'HEAD:a/x')},B/new`,
    );
    expect(await asA(repo, { staged: true })).toEqual(blocked('write.shared B/new'));
  });

  test.skipIf(IS_WINDOWS)('a mode change and a symlink are changes, and a symlink is not followed', async () => {
    const repo = sampleRepo();
    chmodSync(repo.path('b/y'), 0o755);
    symlinkSync('../b', repo.path('a/link'));
    repo.remove('b/v');
    symlinkSync('../a/x', repo.path('b/v'));
    expect(await asA(repo)).toEqual(blocked('write.undeclared b/v', 'write.undeclared b/y'));
  });

  test('a submodule answers to its path with a slash, whatever the config hides', async () => {
    const repo = sampleRepo();
    addEntries(repo, 'b', 'sub/');
    updateBlock(repo, 'c', (block) => block.includes.push({ kind: 'external', target: 'pinned/docs/' }));
    repo.git('add', '-A');
    for (const path of ['sub', 'pinned']) pinSubmodule(repo, path, '1');
    repo.git('commit', '-m', 'Pin');
    repo.git('config', 'diff.ignoreSubmodules', 'all');
    for (const path of ['sub', 'pinned']) pinSubmodule(repo, path, '2');
    expect(await asA(repo, { staged: true, base: 'HEAD' })).toEqual(
      blocked('write.undeclared sub', 'write.protected pinned'),
    );
  });
});

describe('a commit', async () => {
  test("is not charged with what landed since, and gets today's ownership", async () => {
    const repo = sampleRepo();
    repo.touch('a/x');
    repo.save();
    repo.onMain(() => repo.touch('b/y'));
    expect([await asA(repo), await asA(repo, { head: 'HEAD' })]).toEqual([PASSED, PASSED]);
    repo.onMain(() => addEntries(repo, 'c', 'a/x'));
    expect(await asA(repo, { head: 'HEAD' })).toEqual(blocked('write.shared a/x'));
  });

  test('is judged where the merge puts its edit', async () => {
    const repo = sampleRepo();
    repo.onMain(() => repo.git('mv', 'a/x', 'b/x'));
    repo.touch('a/x');
    repo.save();
    expect(await asA(repo, { head: 'f' })).toEqual(blocked('write.undeclared b/x'));
  });

  test('that conflicts is compared with its merge base, with a note', async () => {
    const repo = sampleRepo();
    const fork = repo.git('rev-parse', 'HEAD');
    repo.onMain(() => repo.write('a/x', 'theirs'));
    repo.write('a/x', 'ours');
    repo.save();
    const report = await check(repo, { modules: ['a'], head: 'HEAD' });
    expect([report.status, report.base, findingsOf(report, 'note')]).toEqual(['ok', fork, ['change.unmerged']]);
  });
});

describe("a path that is as the base branch's tip has it", () => {
  function picked(fix, later = () => {}) {
    const repo = sampleRepo();
    repo.onMain(() => fix(repo));
    repo.git('cherry-pick', '-x', 'main');
    repo.onMain(() => later(repo));
    return repo;
  }

  test('is no change in the working tree, the index or a commit that conflicts', async () => {
    const repo = picked(
      (main) => [main.touch('b/y'), main.remove('b/v'), main.write('b/new')],
      (main) => main.write('a/x', 'theirs'),
    );
    repo.write('a/x', 'ours');
    repo.save();
    for (const options of [{}, { staged: true }, { head: 'HEAD' }])
      expect(pathsOf(await check(repo, options))).toEqual(['a/x']);
    repo.touch('b/y');
    expect(await asA(repo)).toEqual(blocked('write.undeclared b/y'));
  });

  test.skipIf(IS_WINDOWS)('is no change before it is staged, unless its mode differs', async () => {
    const repo = sampleRepo();
    repo.onMain(() => repo.touch('b/y'));
    repo.touch('b/y');
    expect(await asA(repo)).toEqual(PASSED);
    chmodSync(repo.path('b/y'), 0o755);
    expect(await asA(repo)).toEqual(blocked('write.undeclared b/y'));
  });

  test('brings its ownership and its glossary entries with it', async () => {
    const repo = picked((main) => {
      writeModule(main, 'd', ['d/', 'a/w']);
      main.write('d/code');
      refreshMirror(main);
      updateTerm(main, 'probe', { title: 'Probe' });
    });
    repo.touch('a/x');
    expect([await asA(repo), await asA(repo)]).toEqual([PASSED, PASSED]);
    repo.touch('a/w', 'd/code');
    expect(await asA(repo)).toEqual(blocked('write.shared a/w', 'write.undeclared d/code'));
  });

  test('still counts where the picked spec files make no project without the rest', async () => {
    const repo = picked(
      (main) => [writeModule(main, 'd', []), refreshMirror(main), main.touch('b/y')],
      (main) => addEntries(main, 'd', 'a/w'),
    );
    expect(pathsOf(await check(repo))).toEqual([REGISTRY, metadataOf('d')]);
  });

  test('may be written by an agent, which may write nothing else there', () => {
    const repo = sampleRepo();
    repo.declare('a');
    repo.onMain(() => repo.write('b/y', 'fixed\n'));
    expect(write(repo, 'b/y', 'fixed\n')).toBeNull();
    expect(write(repo, 'b/y', 'other\n')).toContain('b/y');
  });
});

describe('the base branch', async () => {
  test('is origin before a local branch, and Git config before both', async () => {
    const repo = sampleRepo();
    repo.addOrigin();
    repo.inBase(() => repo.touch('b/y'));
    expect(await asA(repo)).toEqual(blocked('write.undeclared b/y'));
    repo.git('config', 'writeset.base', 'main');
    expect(await asA(repo)).toEqual(PASSED);
    repo.git('config', 'writeset.base', 'mian');
    expect(await asA(repo)).toEqual(FAILED);
  });

  test.each(['main', 'master'])('is upstream/%s before origin, with no upstream/HEAD', async (name) => {
    const repo = sampleRepo();
    repo.addOrigin();
    repo.inBase(() => repo.touch('b/y'));
    repo.git('update-ref', `refs/remotes/upstream/${name}`, 'main');
    expect(await asA(repo)).toEqual(PASSED);
  });

  test('is origin in a fork that adopted writeset by itself', async () => {
    const repo = Repo.init();
    repo.git('update-ref', 'refs/remotes/upstream/main', repo.save('Before'));
    buildSample(repo).inBase(() => repo.touch('b/y'));
    repo.addOrigin();
    expect(await asA(repo)).toEqual(PASSED);
  });

  test('is a release branch, when that leaves fewer commits', async () => {
    const repo = sampleRepo();
    repo.inBase(() => setPolicy(repo, { bases: ['release/*'] }));
    repo.git('switch', '-q', '-c', 'release/1');
    repo.touch('b/y');
    repo.save();
    expect(pathsOf(await check(repo))).toEqual([]);
    repo.git('switch', '-q', '-c', 'hotfix');
    repo.touch('a/x');
    expect(pathsOf(await check(repo))).toEqual(['a/x']);
    repo.git('branch', '-m', 'release/1', 'other');
    expect(pathsOf(await check(repo))).toEqual(['a/x', 'b/y']);
  });

  test("is a stack's parent until that has merged", async () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.save();
    repo.git('switch', '-q', '-c', 'child');
    repo.declare('a', '--base', 'f');
    repo.touch('a/x');
    repo.save();
    expect(verdictOf(await check(repo))).toEqual(PASSED);
    repo.inBase(() => [repo.git('merge', '-q', 'f'), repo.touch('c/z')]);
    expect(pathsOf(await check(repo))).toEqual(['a/x']);
    repo.git('branch', '-D', 'f');
    expect(pathsOf(await check(repo))).toEqual(['a/x']);
  });

  test('judges its own commits one by one, as does a repository with none', async () => {
    const repo = sampleRepo();
    repo.git('branch', '-m', 'main', 'trunk');
    repo.touch('b/y');
    repo.save();
    repo.touch('a/x');
    repo.save('Work\n\nModules: a');
    expect([pathsOf(await check(repo)), verdictOf(await check(repo, { head: 'HEAD' }))]).toEqual([[], PASSED]);
    expect(pathsOf(await check(repo, { head: 'HEAD~1' }))).toEqual(['b/y']);
  });

  test('that a clone lacks fails with the remedy, and `declare` still works', async () => {
    const clone = cloneOf(sampleRepo(), '--single-branch', '--branch', 'f');
    clone.tryGit('remote', 'set-head', 'origin', '-d');
    const { status, error } = await check(clone);
    expect([status, error.message]).toEqual(['failed', expect.stringMatching(/git fetch.*git config writeset\.base/)]);
    expect(clone.writeset('declare', 'a').code).toBe(0);
  });

  test('a shallow clone fails with the fetch command, and never passes', async () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.save();
    repo.onMain(() => repo.touch('c/z'));
    repo.git('switch', '-q', 'main');
    const clone = cloneOf(repo, '--depth', '1', '--no-single-branch');
    expect(verdictOf(await check(clone, { head: 'HEAD', modules: ['c'] }))).toEqual(FAILED);
    clone.git('switch', '-q', 'f');
    expect((await check(clone, { modules: ['a'] })).error.message).toContain('git fetch --unshallow');
    clone.git('fetch', '-q', '--unshallow');
    expect(await asA(clone)).toEqual(blocked('write.undeclared b/y'));
  });

  test('that is declared serves a clone with no usual one', async () => {
    const repo = sampleRepo();
    repo.git('branch', '-m', 'main', 'trunk');
    repo.git('update-ref', 'refs/remotes/origin/trunk', 'trunk');
    repo.declare('a', '--base', 'trunk');
    repo.touch('b/y');
    repo.save();
    expect(verdictOf(await check(repo))).toEqual(blocked('write.undeclared b/y'));
  });

  test('whose ref is corrupt fails, and is not taken to be absent', async () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.save();
    repo.write('.git/refs/heads/main', 'not an id\n');
    expect(await check(repo, { modules: ['a'] })).toMatchObject({
      status: 'failed',
      error: { message: expect.stringMatching(/main is corrupt/) },
    });
  });

  test('may have a Module that the branch has not merged yet, which a push needs declared', async () => {
    const repo = sampleRepo();
    repo.onMain(() => {
      writeModule(repo, 'd', ['a/x']);
      refreshMirror(repo);
    });
    repo.touch('a/x');
    repo.save();
    expect(await asA(repo, { head: 'HEAD' })).toEqual(blocked('write.shared a/x'));
    repo.declare('a', 'd');
    expect([await check(repo, { head: 'HEAD' }), await check(repo, { staged: true })].map(verdictOf)).toEqual([
      PASSED,
      PASSED,
    ]);
  });

  test('may have adopted writeset after the branch left it', async () => {
    const repo = Repo.init();
    repo.write('a/old');
    repo.save();
    repo.git('branch', 'early');
    buildSample(repo);
    repo.git('switch', '-q', 'early');
    repo.touch('a/old');
    repo.save();
    repo.declare('a');
    expect(verdictOf(await check(repo, { head: 'HEAD' }))).toEqual(PASSED);
  });

  test('cannot be disguised by a replacement object', async () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.save();
    repo.git('replace', repo.git('rev-parse', 'main^{tree}'), repo.git('rev-parse', 'HEAD^{tree}'));
    expect(await asA(repo, { head: 'HEAD' })).toEqual(blocked('write.undeclared b/y'));
  });
});

test('a file that was only saved with other line endings is no change where Git converts them', async () => {
  const repo = sampleRepo();
  repo.git('config', 'core.autocrlf', 'true');
  repo.write('b/y', repo.read('b/y').replaceAll('\n', '\r\n'));
  expect(await check(repo, { modules: ['a'] })).toMatchObject({ status: 'ok', changes: [] });
});

test('the adoption needs no declaration, and later commits of its branch are judged against it', async () => {
  const repo = Repo.init();
  repo.write('a/x');
  repo.save();
  expect(verdictOf(await check(repo))).toEqual(FAILED);
  repo.git('switch', '-q', '-c', 'f');
  writeSample(repo);
  const report = await check(repo);
  expect([verdictOf(report), findingsOf(report, 'note')]).toEqual([PASSED, []]);
  const adoption = repo.save();
  repo.touch('b/y');
  expect(await check(repo, { modules: ['a'] })).toMatchObject({ status: 'blocked', base: adoption });
  expect(verdictOf(await check(repo, { modules: ['a'], base: 'main' }))).toEqual(PASSED);
});

describe('the project root', async () => {
  test.each([
    ['deleted', (repo) => repo.git('rm', '-q', `proj/${REGISTRY}`)],
    ['deleted with its folder', (repo) => repo.git('rm', '-qr', 'proj/.concorde')],
  ])('is still found once the registry is %s', async (_, change) => {
    const repo = Repo.init();
    buildSample(repo, 'proj');
    change(repo);
    for (const cwd of ['.', 'proj/a'])
      expect(findingsOf(await check(repo, { staged: true, modules: ['a'], cwd }))).toContain(
        `registry.write proj/${REGISTRY}`,
      );
  });

  test('stays where it was when a change moves the registry', async () => {
    const repo = sampleRepo();
    repo.git('mv', '.concorde', 'a/.concorde');
    expect(findingsOf(await check(repo, { staged: true, modules: ['a'] }))).toContain(`registry.write ${REGISTRY}`);
  });

  test('is not hidden by a setting that names a folder with no project', async () => {
    const repo = Repo.init();
    buildSample(repo, 'proj');
    repo.git('config', 'writeset.root', 'old-name');
    repo.touch('proj/b/y');
    expect(await asA(repo)).toEqual(blocked('write.undeclared proj/b/y'));
  });
});
