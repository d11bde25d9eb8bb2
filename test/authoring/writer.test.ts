import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs, { readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { copyOf, snapshot } from '../support/hooks.js';
import { CLI, ENV, IS_WINDOWS, tempFolder, writeScript } from '../support/repo.js';
import { REGISTRY, sampleRepo } from '../support/sample.js';
import { writeset } from './in-process.js';
import { entriesOf, expectRefusal, expectValid, repoWith, stateOf, succeed, WORKSPACE } from './support.js';

const KILLED = fileURLToPath(new URL('killed.cjs', import.meta.url));
const NEW_DOCUMENT = ['new', 'document', 'c', 'specs/c/deep/new.md'];
const DISKS = [
  ['one disk', false],
  ['two disks', true],
];

const failure = (code, syscall) => Object.assign(new Error(`${code}: ${syscall}`), { code, syscall });

/** Calls `onChange` before each of a command's changes to the disk. With `twoDisks`, the journal is on its own. */
async function watched(repo, args, onChange, twoDisks = false) {
  const isInJournal = (path) => /writeset[\\/]journal/.test(path);
  const spies = ['renameSync', 'fsyncSync', 'copyFileSync'].map((name) => {
    const original = fs[name];
    return vi.spyOn(fs, name).mockImplementation((from, to, ...rest) => {
      if (twoDisks && name === 'renameSync' && isInJournal(from) !== isInJournal(to)) throw failure('EXDEV', name);
      // A copy that is being saved has just been counted, at its fsync.
      if (!(name === 'renameSync' && isInJournal(to))) onChange();
      return original(from, to, ...rest);
    });
  });
  syncBuiltinESMExports();
  const result = await writeset(repo, ...args, { env: { WRITESET_NO_CACHE: '1' } });
  for (const spy of spies) spy.mockRestore();
  syncBuiltinESMExports();
  return result;
}

/** Fills the disk at the first change, then at the second, and so on until the command gets through. */
async function expectFullDisksToChangeNothing(repo, args, twoDisks, look) {
  const before = look();
  for (let at = 1; ; at += 1) {
    let changes = 0;
    const fill = () => {
      changes += 1;
      if (changes === at) throw failure('ENOSPC', 'write');
    };
    const { code, stderr } = await watched(repo, args, fill, twoDisks);
    if (code === 0) return expect(at).toBeGreaterThan(10);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/Nothing was written.*disk is full/)]);
    expect(look()).toEqual(before);
  }
}

/** What a kill would leave before each change, once the dead process's ticket no longer counts. */
async function remainsOfKills(repo, args, twoDisks = false) {
  const remains = new Map();
  await watched(
    repo,
    args,
    () => {
      // Kills that differ only in how many copies were saved are alike.
      const key = JSON.stringify([
        stateOf(repo),
        ['.git/hooks', '.git/hooks-before-writeset'].map((path) => repo.exists(path) && snapshot(repo.path(path))),
        ['0.new', 'journal.json'].map((name) => repo.exists(`.git/writeset/journal/${name}`)),
      ]);
      if (!remains.has(key)) remains.set(key, copyOf(repo));
    },
    twoDisks,
  );
  for (const copy of remains.values()) copy.remove('.git/writeset/writers');
  expect(remains.size).toBeGreaterThan(4);
  return [...remains.values()];
}

const start = (repo, ...args) => promisify(execFile)(process.execPath, [CLI, ...args], { cwd: repo.dir, env: ENV });

async function finishedState(repo, args) {
  await succeed(repo, ...args);
  return stateOf(repo);
}

test.each(DISKS)('a full disk at any step changes nothing, on %s', async (_, twoDisks) => {
  const repo = sampleRepo();
  await expectFullDisksToChangeNothing(repo, NEW_DOCUMENT, twoDisks, () => stateOf(repo));
  expect(stateOf(repo)).toEqual(await finishedState(sampleRepo(), NEW_DOCUMENT));
});

test.skipIf(IS_WINDOWS).each(DISKS)('nor does it change a hook that is a link, on %s', async (_, twoDisks) => {
  const repo = sampleRepo();
  writeScript(repo.path('.git/hooks/dispatch'), 'true');
  symlinkSync('dispatch', repo.path('.git/hooks/pre-commit'));
  const hooks = () => [snapshot(repo.path('.git/hooks')), repo.exists('.git/hooks-before-writeset')];
  const before = hooks();
  await expectFullDisksToChangeNothing(repo, ['install'], twoDisks, hooks);
  await watched(repo, ['uninstall'], () => {}, twoDisks);
  expect(hooks()).toEqual(before);
});

test.skipIf(IS_WINDOWS)('a file that is cut short with no error is not put in place', () => {
  const repo = sampleRepo();
  const before = stateOf(repo);
  const { code, stderr } = repo.shell(`ulimit -f 1; writeset ${NEW_DOCUMENT.join(' ')}`);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/Nothing was written.*cut short/)]);
  expect(stateOf(repo)).toEqual(before);
});

test.each(DISKS)('after a kill at any step, running it again finishes the job, on %s', async (_, twoDisks) => {
  const repo = sampleRepo();
  for (const killed of await remainsOfKills(repo, NEW_DOCUMENT, twoDisks))
    expect(await finishedState(killed, NEW_DOCUMENT)).toEqual(stateOf(repo));
});

test("so does install, and the user's hook is not lost", async () => {
  const repo = sampleRepo();
  repo.write('.git/hooks/pre-commit', '#!/usr/bin/env node\n');
  const hooksOf = (clone) => ['hooks', 'hooks-before-writeset'].map((name) => snapshot(clone.path(`.git/${name}`)));
  for (const killed of await remainsOfKills(repo, ['install'])) {
    await succeed(killed, 'install');
    expect(hooksOf(killed)).toEqual(hooksOf(repo));
  }
});

test('so does init, however often it is killed', async () => {
  const repo = repoWith(WORKSPACE);
  for (const _ of [1, 2]) {
    expect(repo.run(process.execPath, '--require', KILLED, CLI, 'init').code).not.toBe(0);
    expect([repo.exists('specs'), repo.exists(REGISTRY)]).toEqual([true, false]);
  }
  expect(await finishedState(repo, ['init'])).toEqual(await finishedState(repoWith(WORKSPACE), ['init']));
  expect(repo.exists('.git/hooks/pre-commit')).toBe(true);
});

test('what someone wrote after a kill is not undone', async () => {
  const repo = (await remainsOfKills(sampleRepo(), NEW_DOCUMENT)).find((copy) => copy.exists('specs/c/deep/new.md'));
  repo.write('specs/c/deep/new.md', 'Mine\n');
  await succeed(repo, ...NEW_DOCUMENT);
  expect(repo.read('specs/c/deep/new.md')).toBe('Mine\n');
  await expectValid(repo);
});

test('a journal that version 0.1 left on another host is undone, once its ticket has lapsed', async () => {
  const repo = sampleRepo();
  const before = stateOf(repo);
  const digest = createHash('sha256').update('new').digest('hex');
  const list = [
    { path: 'made/file', existed: false, digest, newFolders: ['made/'] },
    { path: 'a/x', existed: true, digest, newFolders: [] },
    { path: 'a/w', existed: true, digest, newFolders: [] },
  ];
  repo.write('.git/writeset/journal/journal.json', JSON.stringify(list));
  repo.write('.git/writeset/journal/1.old', repo.read('a/x'));
  for (const path of ['made/file', 'a/x', 'a/w.writeset-draft']) repo.write(path, 'new');
  repo.write('.git/writeset/writers/00.1.ticket');
  utimesSync(repo.path('.git/writeset/writers/00.1.ticket'), 0, Date.now() / 1000 - 31);
  expect(await finishedState(repo, ['bind', '--prune'])).toEqual(before);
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
  await expectValid(repo);
});

test('so do several runs of init', async () => {
  const repo = repoWith(WORKSPACE);
  await Promise.all([1, 2, 3].map(() => start(repo, 'init')));
  expect(stateOf(repo)).toEqual(await finishedState(repoWith(WORKSPACE), ['init']));
});

test.skipIf(IS_WINDOWS)('nothing is written through a symlink', async () => {
  const [repo, outside] = [sampleRepo(), tempFolder()];
  symlinkSync(outside, repo.path('specs/c/deep'));
  await expectRefusal(repo, NEW_DOCUMENT, /outside the project/);
  symlinkSync(`${outside}/planted`, repo.path('specs/c/linked.md.json'));
  await expectRefusal(repo, ['new', 'document', 'c', 'specs/c/linked.md'], /is a symbolic link/);
  const fresh = repoWith({ x: '' });
  symlinkSync(outside, fresh.path('.concorde'));
  await expectRefusal(fresh, ['init'], /\.concorde is a symbolic link/);
  expect(readdirSync(outside)).toEqual([]);
});
