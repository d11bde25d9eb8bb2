import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { CLI, ENV, tempFolder } from '../support/repo.js';
import {
  addEntries,
  metadataOf,
  RULES_OF_B,
  readingOf,
  sampleRepo,
  setPolicy,
  updateBlock,
  updateTerm,
} from '../support/sample.js';

const CHECK = ['check', '--modules', 'a', '--format', 'json'];
const FOLDER = '.git/writeset/cache';

const filesOf = (repo) => readdirSync(repo.path(FOLDER)).map((name) => join(repo.path(FOLDER), name));
const rewrite = (repo, change) => filesOf(repo).map((file) => writeFileSync(file, change(readFileSync(file))));
const giveAway = (bytes) =>
  gzipSync(gunzipSync(bytes).toString().replaceAll('"module":"module.b"', '"module":"module.a"'));

const removeBlob = (repo, path) =>
  repo.remove(repo.git('rev-parse', `main:${path}`).replace(/^../, '.git/objects/$&/'));

/** A change that uses every part of the cache. */
function changedRepo() {
  const repo = sampleRepo();
  repo.touch('b/y');
  repo.replace(RULES_OF_B, 'a day.', 'a week.');
  updateTerm(repo, 'value', { title: 'Value' });
  return repo;
}

/** What `check` gives for that change with no cache. */
let expected: object;

beforeAll(() => {
  const repo = changedRepo();
  const { stdout } = repo.writeset(...CHECK, { env: { WRITESET_NO_CACHE: '1' } });
  expect([JSON.parse(stdout).status, repo.exists(FOLDER)]).toEqual(['blocked', false]);
  expected = { code: 1, stdout, stderr: '' };
});

test.each([
  ['warm', () => undefined],
  ['truncated', (repo) => rewrite(repo, (bytes) => bytes.subarray(0, -5))],
  ['empty', (repo) => rewrite(repo, () => '')],
  ['one bit off', (repo) => rewrite(repo, (bytes) => bytes.map((byte, at) => (at === 40 ? byte ^ 1 : byte)))],
  ['filled with each other', (repo) => rewrite(repo, () => readFileSync(filesOf(repo)[0]))],
  ['read-only', (repo) => filesOf(repo).map((file) => chmodSync(file, 0o444))],
  ['impossible to write', (repo) => [rmSync(repo.path(FOLDER), { recursive: true }), repo.write(FOLDER)]],
])('a cache that is %s gives the same bytes', (_, damage) => {
  const repo = changedRepo();
  expect(repo.writeset(...CHECK)).toMatchObject(expected);
  expect(filesOf(repo)).toHaveLength(6);
  damage(repo);
  expect(repo.writeset(...CHECK)).toMatchObject(expected);
});

test("another version's cache is not read, though that version reads it", () => {
  const repo = changedRepo();
  repo.writeset(...CHECK);
  const [build] = JSON.parse(
    gunzipSync(readFileSync(filesOf(repo)[0]))
      .toString()
      .split('\n')[0],
  );
  const other = tempFolder();
  cpSync(dirname(CLI), other, { recursive: true });
  for (const file of readdirSync(other).map((name) => join(other, name)))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(build, 'another-build'));
  const runOther = () => repo.run(process.execPath, join(other, 'index.js'), ...CHECK);
  runOther();
  rewrite(repo, giveAway);
  expect(runOther().stdout).not.toBe(expected.stdout);
  expect(repo.writeset(...CHECK)).toMatchObject(expected);
});

test('processes that fill it at once all give the same bytes', async () => {
  const repo = changedRepo();
  const run = async () => {
    const child = spawn(process.execPath, [CLI, ...CHECK], { cwd: repo.dir, env: ENV });
    return (await Promise.all([text(child.stdout), once(child, 'close')]))[0];
  };
  expect(new Set(await Promise.all([run(), run(), run(), run()]))).toEqual(new Set([expected.stdout]));
  expect(repo.writeset(...CHECK)).toMatchObject(expected);
});

test.each([
  ['only code', true, (repo) => repo.touch('c/z')],
  ['an entry', false, (repo) => addEntries(repo, 'a', 'b/y')],
  ['the policy', false, (repo) => setPolicy(repo, { open: ['b/**'] })],
  ['a reading', false, (repo) => repo.replace(RULES_OF_B, 'a day.', 'a week.')],
  ['the documents of a Module', false, (repo) => updateBlock(repo, 'b', ({ owns }) => owns.pop())],
  ['the glossary', false, (repo) => updateTerm(repo, 'value', { owner: 'module.a' })],
])('after the base changes %s, its parts are shared: %s', (_, isShared, change) => {
  const repo = sampleRepo();
  repo.touch(RULES_OF_B);
  repo.writeset(...CHECK);
  repo.git('restore', '.');
  repo.inBase(() => change(repo));
  repo.touch('b/y', RULES_OF_B);
  updateTerm(repo, 'value', { title: 'Value' });
  expect(repo.writeset(...CHECK)).toEqual(repo.writeset(...CHECK, { env: { WRITESET_NO_CACHE: '1' } }));
  expect(filesOf(repo).filter((file) => file.endsWith('.outline'))).toHaveLength(isShared ? 1 : 2);
});

test("after the base's specs change, only what changed is read again", () => {
  const repo = changedRepo();
  repo.writeset(...CHECK);
  repo.git('restore', '.');
  repo.inBase(() => [addEntries(repo, 'a', 'b/y'), repo.replace(RULES_OF_B, 'a day.', 'an hour.')]);
  addEntries(repo, 'a', 'b/v');
  repo.git('add', '-A');
  const afresh = repo.writeset(...CHECK, '--staged', { env: { WRITESET_NO_CACHE: '1' } });
  for (const path of [readingOf('c'), metadataOf('c')]) removeBlob(repo, path);
  expect(repo.writeset(...CHECK, '--staged')).toEqual(afresh);
  expect(repo.writeset(...CHECK, '--staged', { env: { WRITESET_NO_CACHE: '1' } }).code).toBe(2);
});

test('specs that were first read after the base moved serve its later commits too', () => {
  const repo = sampleRepo();
  repo.writeset(...CHECK);
  const afterMoving = () => {
    repo.inBase(() => repo.touch('c/z'));
    addEntries(repo, 'a', 'b/v');
    repo.git('add', '-A');
  };
  afterMoving();
  expect(repo.writeset(...CHECK, '--staged').code).toBe(1);
  repo.git('reset', '-q', '--hard');
  afterMoving();
  for (const path of [readingOf('c'), metadataOf('c')]) removeBlob(repo, path);
  expect(repo.writeset(...CHECK, '--staged').code).toBe(1);
});

test("a commit of code reads none of the base's new readings, which a partial clone may lack", () => {
  const repo = changedRepo();
  repo.writeset(...CHECK);
  repo.git('restore', '.');
  repo.inBase(() => repo.touch(RULES_OF_B));
  repo.touch('a/x');
  repo.git('add', '-A');
  removeBlob(repo, RULES_OF_B);
  expect(repo.writeset(...CHECK, '--staged').code).toBe(0);
});

test('a base whose specs break is not passed from the cache', () => {
  const repo = changedRepo();
  repo.writeset(...CHECK);
  repo.git('restore', '.');
  repo.inBase(() => repo.write(metadataOf('c'), '{'));
  repo.git('restore', '--source=main~', metadataOf('c'));
  expect(JSON.parse(repo.writeset(...CHECK).stdout).error.code).toBe('base-unreadable');
});

test('its size is bounded, in files and in bytes', () => {
  const repo = changedRepo();
  repo.write(`${FOLDER}/large`, Buffer.alloc(33 * 2 ** 20));
  for (let n = 0; n < 80; n += 1) repo.write(`${FOLDER}/old-${n}`);
  repo.writeset(...CHECK);
  expect([filesOf(repo).length, repo.exists(`${FOLDER}/large`)]).toEqual([64, false]);
});
