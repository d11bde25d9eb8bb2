import { execFile } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CLI, ENV, IS_WINDOWS, tempFolder } from '../support/repo.js';
import { REGISTRY, sampleRepo } from '../support/sample.js';
import { entriesOf, expectRefusal, expectValid, repoWith, stateOf, succeed, WORKSPACE } from './support.js';

const FAULTY_DISK = fileURLToPath(new URL('faulty-disk.cjs', import.meta.url));
const NEW_DOCUMENT = ['new', 'document', 'c', 'specs/c/deep/new.md'];

const withFault = (repo, args, fault, at, more = {}) =>
  repo.run(process.execPath, '--require', FAULTY_DISK, CLI, ...args, { env: { FAULT: fault, FAULT_AT: at, ...more } });

const start = (repo, ...args) => promisify(execFile)(process.execPath, [CLI, ...args], { cwd: repo.dir, env: ENV });

function finishedState(repo, args) {
  succeed(repo, ...args);
  return stateOf(repo);
}

test.each([
  ['one disk', {}],
  ['two disks', { TWO_DISKS: '1' }],
])('a full disk at any step changes nothing, on %s', (_, env) => {
  const repo = sampleRepo();
  const before = stateOf(repo);
  let at = 1;
  for (; ; at += 1) {
    const { code, stderr } = withFault(repo, NEW_DOCUMENT, 'ENOSPC', at, env);
    if (code === 0) break;
    expect([code, stderr]).toEqual([2, expect.stringMatching(/Nothing was written.*disk is full/)]);
    expect(stateOf(repo)).toEqual(before);
  }
  expect(at).toBeGreaterThan(10);
  expect(stateOf(repo)).toEqual(finishedState(sampleRepo(), NEW_DOCUMENT));
});

test('after a kill at any step, running it again finishes the job', () => {
  const finished = finishedState(sampleRepo(), NEW_DOCUMENT);
  let at = 1;
  for (; ; at += 1) {
    const repo = sampleRepo();
    if (withFault(repo, NEW_DOCUMENT, 'kill', at).code === 0) break;
    expect(finishedState(repo, NEW_DOCUMENT)).toEqual(finished);
  }
  expect(at).toBeGreaterThan(10);
});

test('so does init, however often it is killed', () => {
  const repo = repoWith(WORKSPACE);
  let halfWritten = 0;
  for (let at = 1; withFault(repo, ['init'], 'kill', at).code !== 0; at += 6)
    if (repo.exists('specs') && !repo.exists(REGISTRY)) halfWritten += 1;
  expect(halfWritten).toBeGreaterThan(0);
  expect(stateOf(repo)).toEqual(finishedState(repoWith(WORKSPACE), ['init']));
  expect(repo.exists('.git/hooks/pre-commit')).toBe(true);
});

test('what someone wrote after a kill is not undone', () => {
  const repo = sampleRepo();
  for (let at = 8; !repo.exists('specs/c/deep/new.md'); at += 1) withFault(repo, NEW_DOCUMENT, 'kill', at);
  repo.write('specs/c/deep/new.md', 'Mine\n');
  succeed(repo, ...NEW_DOCUMENT);
  expect(repo.read('specs/c/deep/new.md')).toBe('Mine\n');
  expectValid(repo);
});

test('commands that run at once all take effect', async () => {
  const repo = sampleRepo();
  const names = ['d', 'e', 'f'];
  for (const name of names) for (const path of [`${name}/x`, `${name}.txt`]) repo.write(path);
  const run = (...args) => start(repo, ...args, '--stage');
  await Promise.all(names.flatMap((name) => [run('new', 'module', name, name), run('bind', 'root', `${name}.txt`)]));
  expect(entriesOf(repo)).toMatchObject({
    root: ['README.md', 'd.txt', 'e.txt', 'f.txt'],
    d: ['d/'],
    e: ['e/'],
    f: ['f/'],
  });
  expectValid(repo);
});

test('so do several runs of init', async () => {
  const repo = repoWith(WORKSPACE);
  await Promise.all([1, 2, 3].map(() => start(repo, 'init')));
  expect(stateOf(repo)).toEqual(finishedState(repoWith(WORKSPACE), ['init']));
});

test.skipIf(IS_WINDOWS)('nothing is written through a symlink', () => {
  const [repo, outside] = [sampleRepo(), tempFolder()];
  symlinkSync(outside, repo.path('specs/c/deep'));
  expectRefusal(repo, NEW_DOCUMENT, /outside the project/);
  symlinkSync(`${outside}/planted`, repo.path('specs/c/linked.md.json'));
  expectRefusal(repo, ['new', 'document', 'c', 'specs/c/linked.md'], /is a symbolic link/);
  const fresh = repoWith({ x: '' });
  symlinkSync(outside, fresh.path('.concorde'));
  expectRefusal(fresh, ['init'], /\.concorde is a symbolic link/);
  expect(readdirSync(outside)).toEqual([]);
});
