import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { declaredRepo } from '../support/hooks.js';
import { CLI, Repo, tempFolder } from '../support/repo.js';

const FOLDER = '.git/writeset/cache/code';
const HOOK = ['hook', 'pre-commit'];

const codeIn = (repo) =>
  (repo.exists(FOLDER) ? readdirSync(repo.path(FOLDER)) : []).map((name) => join(repo.path(FOLDER), name));

const timesOf = (repo) => codeIn(repo).map((file) => statSync(file).mtimeMs);

/** A commit that is blocked, and what the hook says to it with no cache. */
function strayRepo() {
  const repo = declaredRepo();
  repo.touch('b/y');
  repo.git('add', '-A');
  const expected = repo.writeset(...HOOK, { env: { WRITESET_NO_CACHE: '1' } });
  expect([expected.code, codeIn(repo)]).toEqual([1, []]);
  return { repo, expected };
}

test('a hook stores its compiled code once, and then runs from it', () => {
  const { repo, expected } = strayRepo();
  expect(repo.writeset(...HOOK)).toEqual(expected);
  const written = timesOf(repo);
  expect(written.length).toBeGreaterThan(1);
  expect(repo.writeset(...HOOK)).toEqual(expected);
  expect(timesOf(repo)).toEqual(written);
});

test.for([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['damaged', (bytes) => bytes.map((byte, at) => (at % 97 === 96 ? byte ^ 1 : byte))],
])('code that is %s is not run, and is stored again', ([, damage]) => {
  const { repo, expected } = strayRepo();
  repo.writeset(...HOOK);
  const damaged = codeIn(repo).map((file) => [file, damage(readFileSync(file))]);
  for (const [file, bytes] of damaged) writeFileSync(file, bytes);
  expect(repo.writeset(...HOOK)).toEqual(expected);
  expect(damaged.filter(([file, bytes]) => readFileSync(file).equals(bytes))).toEqual([]);
});

test("another build's code is not run, though V8 could not tell it from ours", () => {
  const { repo, expected } = strayRepo();
  const [other, build] = [tempFolder(), readFileSync(join(dirname(CLI), 'build-id'), 'utf8')];
  cpSync(dirname(CLI), other, { recursive: true });
  for (const file of readdirSync(other).map((name) => join(other, name))) {
    const text = readFileSync(file, 'utf8');
    writeFileSync(
      file,
      text.replaceAll(build, 'x'.repeat(build.length)).replaceAll('commit blocked', 'commit refused'),
    );
  }
  expect(repo.run(process.execPath, join(other, 'index.js'), ...HOOK).output).toContain('commit refused');
  expect(repo.writeset(...HOOK)).toEqual(expected);
});

test('old code is dropped, and takes no place of the cached specs', () => {
  const { repo } = strayRepo();
  const specs = readdirSync(repo.path(dirname(FOLDER)));
  for (let nth = 0; nth < 100; nth += 1) repo.write(`${FOLDER}/old-${nth}`);
  repo.writeset(...HOOK);
  expect([codeIn(repo).length, readdirSync(repo.path(dirname(FOLDER)))]).toEqual([64, [...specs, 'code'].sort()]);
});

test("a linked worktree's hooks use the repository's cache", () => {
  const repo = declaredRepo();
  const linked = new Repo(join(tempFolder(), 'linked'));
  repo.writeset('install');
  repo.git('worktree', 'add', '-q', '-b', 'g', linked.dir);
  expect(linked.commit('--allow-empty').code).toBe(0);
  expect(codeIn(repo).length).toBeGreaterThan(1);
});

test("an agent's hook leaves nothing in a repository that has no project", () => {
  const repo = Repo.init();
  const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: 's', cwd: repo.dir });
  expect(repo.writeset('hook', 'claude', '--user', { input }).code).toBe(0);
  expect(repo.exists('.git/writeset')).toBe(false);
});
