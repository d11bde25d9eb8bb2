// Each fault gives the right verdict or one plain message.
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { blocked, CLI, IS_WINDOWS, PASSED, Repo, tempFolder, verdictOf, withGit } from '../support/repo.js';
import {
  buildSample,
  copyOfTemplate,
  metadataOf,
  refreshMirror,
  sampleRepo,
  updateTerm,
  writeModule,
} from '../support/sample.js';

const failure = (cause) => ({
  code: 2,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^writeset: [^\\n]*${cause}[^\\n]*\\n$`)),
});

const strayRepo = () =>
  copyOfTemplate('stray', () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    repo.save();
    repo.declare('a', { env: { WRITESET_NO_CACHE: '1' } });
    return repo;
  });

describe.skipIf(IS_WINDOWS)('Git', () => {
  test('is missing', () => {
    expect(sampleRepo().writeset('check', { env: { PATH: tempFolder() } })).toMatchObject(failure('Git was not found'));
  });

  test('is too old', () => {
    const repo = strayRepo();
    const old = withGit(
      repo,
      'case "$1" in version) echo git version 2.20.1; exit;; rev-parse) echo "$2"; shift 2; exec "$real" rev-parse "$@";; esac',
    );
    expect(repo.writeset('check', old)).toMatchObject(failure('2.31 or later, and this is 2.20.1'));
  });

  test('cannot merge without a checkout', () => {
    const repo = strayRepo();
    repo.onMain(() => repo.touch('c/z'));
    const report = repo.check('--head', 'HEAD', withGit(repo, '[ "$1" = merge-tree ] && exit 129'));
    expect([verdictOf(report), report.findings.at(-1).rule]).toEqual([
      blocked('write.undeclared b/y'),
      'change.unmerged',
    ]);
  });

  test.each([
    ['dies', 'diff-index) kill -9 $$'],
    ['is cut short', 'diff-index) "$real" "$@" | head -c 50; exit'],
    ['prints a banner', 'diff-index|cat-file) echo hello'],
    ['stops reading objects', 'cat-file) exit 0'],
  ])('%s', (_, branch) => {
    const repo = strayRepo();
    repo.touch('a/x');
    repo.git('add', 'a/x');
    expect(repo.writeset('hook', 'pre-commit', withGit(repo, `case "$1" in ${branch};; esac`))).toMatchObject(
      failure('git '),
    );
  });
});

test.each([`main:${metadataOf('b')}`, 'main:specs', 'main'])('the object %s is corrupt', (name) => {
  const repo = strayRepo();
  const oid = repo.git('rev-parse', name);
  const file = repo.path(`.git/objects/${oid.slice(0, 2)}/${oid.slice(2)}`);
  chmodSync(file, 0o644);
  writeFileSync(file, 'garbage');
  expect(repo.writeset('hook', 'pre-commit')).toMatchObject(failure('git fsck'));
});

describe('a clone that leaves things out', () => {
  function sparseClone(...flags) {
    const origin = sampleRepo();
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = new Repo();
    clone.git('clone', '-q', '--branch', 'main', '--sparse', ...flags, pathToFileURL(origin.dir).href, '.');
    clone.git('sparse-checkout', 'set', '--sparse-index', 'a', 'b');
    clone.git('config', 'writeset.base', 'origin/main');
    clone.git('switch', '-q', '-c', 'g');
    clone.touch('b/y');
    return { origin, clone };
  }

  test('a sparse checkout is judged from its objects', () => {
    const { clone } = sparseClone();
    expect([
      clone.exists('specs'),
      verdictOf(clone.check('--modules', 'a')),
      verdictOf(clone.json('validate')),
    ]).toEqual([false, blocked('write.undeclared b/y'), PASSED]);
  });

  test('a partial clone fetches what it lacks, and fails plainly when it cannot', () => {
    const { origin, clone } = sparseClone('--filter=blob:none');
    clone.git('remote', 'set-url', 'origin', pathToFileURL(origin.path('gone')).href);
    expect(clone.writeset('check', '--modules', 'a')).toMatchObject(failure('partial clone'));
    clone.git('remote', 'set-url', 'origin', pathToFileURL(origin.dir).href);
    expect(verdictOf(clone.check('--modules', 'a'))).toEqual(blocked('write.undeclared b/y'));
  });
});

test('a partial clone fetches its declarations in batches, and none that it has', () => {
  const origin = sampleRepo();
  origin.inBase(() => {
    for (let n = 0; n < 40; n += 1) writeModule(origin, `m${n}`, []);
    refreshMirror(origin);
  });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = new Repo();
  clone.git('clone', '-q', '--branch', 'main', '--sparse', '--filter=blob:none', pathToFileURL(origin.dir).href, '.');
  const requests = () => {
    const trace = join(tempFolder(), 'trace');
    expect(verdictOf(clone.json('validate', { env: { GIT_TRACE: trace, WRITESET_NO_CACHE: '1' } }))).toEqual(PASSED);
    return readFileSync(trace, 'utf8').match(/built-in: git upload-pack/g)?.length ?? 0;
  };
  expect(requests()).toBeLessThan(10);
  expect(requests()).toBe(0);
});

test('a SHA-256 repository', () => {
  const repo = buildSample(Repo.init('--object-format=sha256'));
  repo.touch('b/y');
  updateTerm(repo, 'probe', { title: 'Probe' });
  const expected = blocked('write.undeclared b/y', 'glossary.owner concept.probe');
  expect(verdictOf(repo.check('--modules', 'a'))).toEqual(expected);
  repo.save();
  expect([verdictOf(repo.check('--modules', 'a', '--head', 'HEAD')), verdictOf(repo.check('--head', 'main'))]).toEqual([
    expected,
    PASSED,
  ]);
});

test.runIf(process.platform === 'linux')(
  'names that are not UTF-8 stay apart, and the suggested command finds them',
  () => {
    const repo = sampleRepo();
    for (const name of ['a/caf\xe9', 'b/caf\xe9', 'b/caf\xe8'])
      writeFileSync(Buffer.concat([Buffer.from(`${repo.dir}/`), Buffer.from(name, 'latin1')]), 'x');
    expect(repo.writeset('check', '--modules', 'a').stdout).toMatch(/2 files belongs to b.*b\/caf\\xe8.*b\/caf\\xe9/s);
    repo.git('add', '-A');
    for (const { fixes } of repo.check('--staged', '--modules', 'a').findings) repo.shell(fixes[0].command);
    expect(repo.check('--staged', '--modules', 'a')).toMatchObject({ code: 0, changes: [{ path: 'a/caf\uDCE9' }] });
  },
);

test('an index with conflicts cannot be judged, and the working tree can', () => {
  const repo = strayRepo();
  repo.onMain(() => repo.write('b/y', 'theirs'));
  repo.tryGit('merge', 'main');
  expect(repo.writeset('check', '--staged')).toMatchObject(failure('unresolved conflicts, in b/y'));
  expect(verdictOf(repo.check())).toEqual(blocked('write.undeclared b/y'));
  repo.write('b/y', 'theirs');
  expect(verdictOf(repo.check())).toEqual(PASSED);
});

test.skipIf(IS_WINDOWS)('a closed pipe keeps the verdict, in silence', () => {
  const repo = strayRepo();
  for (let n = 0; n < 500; n += 1) repo.write(`b/new-${n}`);
  expect(repo.shell('{ writeset check --format json; echo "exit $?" >&2; } | head -c 1').stderr).toBe('exit 1\n');
});

test.runIf(existsSync('/dev/full'))('a report that cannot be saved is a failure', () => {
  expect(sampleRepo().shell('writeset check --format json > /dev/full')).toMatchObject(failure('disk is full'));
});

test.skipIf(IS_WINDOWS)('with no room for any file, the verdict is right and the commit message is kept', () => {
  const repo = strayRepo();
  repo.write('../message', 'Subject\n');
  const withoutRoom = (line) => repo.shell(`trap '' XFSZ; ulimit -f 0; exec "${process.execPath}" "${CLI}" ${line}`);
  expect(withoutRoom('hook pre-commit')).toMatchObject({ code: 1, stderr: expect.stringContaining('b/y') });
  expect([withoutRoom('hook commit-msg ../message').code, repo.read('../message')]).toEqual([2, 'Subject\n']);
  expect([withoutRoom('declare b').code, repo.git('config', 'branch.f.writeset')]).toEqual([2, 'Modules: a']);
});
