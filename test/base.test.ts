import { readFileSync, utimesSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { blocked, FAILED, findingsOf, PASSED, Repo, verdictOf } from './support/repo.js';
import { addEntries, buildSample, metadataOf, sampleRepo, setPolicy } from './support/sample.js';

const asA = (repo, ...flags) => verdictOf(repo.check('--modules', 'a', ...flags));
const pathsOf = ({ changes }) => changes.map(({ path }) => path);

function cloneOf(repo, ...flags) {
  const clone = new Repo();
  clone.git('clone', '-q', ...flags, pathToFileURL(repo.dir).href, '.');
  return clone;
}

describe('the head', () => {
  test('is the working tree, the index or a commit, and judging it changes nothing', () => {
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
    expect(pathsOf(repo.check())).toEqual(['a/intended', 'a/untracked', 'a/w', 'a/x']);
    expect(pathsOf(repo.check('--staged'))).toEqual(['a/w', 'a/x']);
    expect(repo.check('--head', 'HEAD')).toMatchObject({
      head: commit,
      base: repo.git('rev-parse', 'main'),
      changes: [{ path: 'a/x', status: 'modified' }],
    });
    expect(readFileSync(repo.path('.git/index'))).toEqual(index);
  });

  test('has no change where the working tree puts a file back', () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.write('b/new');
    repo.save();
    repo.write('b/y');
    repo.remove('b/new');
    repo.git('rm', '-q', '--cached', 'b/v');
    expect(pathsOf(repo.check())).toEqual([]);
  });

  test('sees a file that became a folder, and the reverse', () => {
    const repo = sampleRepo();
    repo.remove('b/y', 'c');
    repo.write('b/y/inner');
    repo.write('c');
    const { changes } = repo.check();
    expect(changes.map(({ path, status }) => `${status} ${path}`)).toEqual([
      'deleted b/y',
      'added b/y/inner',
      'added c',
      'deleted c/z',
    ]);
  });

  test('hazard 4: a project below the top is found from anywhere, and the rest is counted', () => {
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

describe('a commit', () => {
  test("hazard 5: is not charged with what landed since, and gets today's ownership", () => {
    const repo = sampleRepo();
    repo.touch('a/x');
    repo.save();
    repo.onMain(() => repo.touch('b/y'));
    expect([asA(repo), asA(repo, '--head', 'HEAD')]).toEqual([PASSED, PASSED]);
    repo.onMain(() => addEntries(repo, 'c', 'a/x'));
    expect(asA(repo, '--head', 'HEAD')).toEqual(blocked('write.shared a/x'));
  });

  test('is judged where the merge puts its edit', () => {
    const repo = sampleRepo();
    repo.onMain(() => repo.git('mv', 'a/x', 'b/x'));
    repo.touch('a/x');
    repo.save();
    expect(asA(repo, '--head', 'f')).toEqual(blocked('write.undeclared b/x'));
  });

  test('that conflicts is compared with its merge base, with a note', () => {
    const repo = sampleRepo();
    const fork = repo.git('rev-parse', 'HEAD');
    repo.onMain(() => repo.write('a/x', 'theirs'));
    repo.write('a/x', 'ours');
    repo.save();
    const report = repo.check('--modules', 'a', '--head', 'HEAD');
    expect([report.status, report.base, findingsOf(report, 'note')]).toEqual(['ok', fork, ['change.unmerged']]);
  });
});

describe('the base branch', () => {
  test('is origin before a local branch, and Git config before both', () => {
    const repo = sampleRepo();
    repo.addOrigin();
    repo.inBase(() => repo.touch('b/y'));
    expect(asA(repo)).toEqual(blocked('write.undeclared b/y'));
    repo.git('config', 'writeset.base', 'main');
    expect(asA(repo)).toEqual(PASSED);
    repo.git('config', 'writeset.base', 'mian');
    expect(asA(repo)).toEqual(FAILED);
  });

  test('is a release branch, when that leaves fewer commits', () => {
    const repo = sampleRepo();
    repo.inBase(() => setPolicy(repo, { bases: ['release/*'] }));
    repo.git('switch', '-q', '-c', 'release/1');
    repo.touch('b/y');
    repo.save();
    expect(pathsOf(repo.check())).toEqual([]);
    repo.git('switch', '-q', '-c', 'hotfix');
    repo.touch('a/x');
    expect(pathsOf(repo.check())).toEqual(['a/x']);
    repo.git('branch', '-m', 'release/1', 'other');
    expect(pathsOf(repo.check())).toEqual(['a/x', 'b/y']);
  });

  test("is a stack's parent until that has merged", () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.save();
    repo.git('switch', '-q', '-c', 'child');
    repo.declare('a', '--base', 'f');
    repo.touch('a/x');
    repo.save();
    expect(verdictOf(repo.check())).toEqual(PASSED);
    repo.inBase(() => [repo.git('merge', '-q', 'f'), repo.touch('c/z')]);
    expect(pathsOf(repo.check())).toEqual(['a/x']);
    repo.git('branch', '-D', 'f');
    expect(pathsOf(repo.check())).toEqual(['a/x']);
  });

  test('judges its own commits one by one, as does a repository with none', () => {
    const repo = sampleRepo();
    repo.git('branch', '-m', 'main', 'trunk');
    repo.touch('b/y');
    repo.save();
    repo.touch('a/x');
    repo.save('Work\n\nModules: a');
    expect([pathsOf(repo.check()), verdictOf(repo.check('--head', 'HEAD'))]).toEqual([[], PASSED]);
    expect(pathsOf(repo.check('--head', 'HEAD~1'))).toEqual(['b/y']);
  });

  test('that a clone lacks fails with the remedy, and `declare` still works', () => {
    const clone = cloneOf(sampleRepo(), '--single-branch', '--branch', 'f');
    clone.tryGit('remote', 'set-head', 'origin', '-d');
    const { code, error } = clone.check();
    expect([code, error.message]).toEqual([2, expect.stringMatching(/git fetch.*git config writeset\.base/)]);
    expect(clone.writeset('declare', 'a').code).toBe(0);
  });

  test('hazard 6: a shallow clone fails with the fetch command, and never passes', () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.save();
    repo.onMain(() => repo.touch('c/z'));
    repo.git('switch', '-q', 'main');
    const clone = cloneOf(repo, '--depth', '1', '--no-single-branch');
    expect(verdictOf(clone.check('--head', 'HEAD', '--modules', 'c'))).toEqual(FAILED);
    clone.git('switch', '-q', 'f');
    expect(clone.check('--modules', 'a').error.message).toContain('git fetch --unshallow');
    clone.git('fetch', '-q', '--unshallow');
    expect(asA(clone)).toEqual(blocked('write.undeclared b/y'));
  });

  test('cannot be disguised by a replacement object', () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.save();
    repo.git('replace', repo.git('rev-parse', 'main^{tree}'), repo.git('rev-parse', 'HEAD^{tree}'));
    expect(asA(repo, '--head', 'HEAD')).toEqual(blocked('write.undeclared b/y'));
  });
});
