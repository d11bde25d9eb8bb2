// simple-git-hooks itself, from node_modules.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commitInside, copyPackage, declaredRepo, expectStrayStopped, snapshot, succeeded } from '../support/hooks.js';
import { releasedRepo } from '../support/released.js';
import { asJson, PROJECT, Repo, writeScript } from '../support/repo.js';
import { ALL_WELL, expectRefusal, hookRows, install, installInBase, uninstall } from './support.js';

const runManager = (repo, ...args) =>
  succeeded(repo.run(process.execPath, join(PROJECT, 'node_modules/simple-git-hooks/cli.js'), ...args));

const LOGS = { 'pre-commit': 'echo "café" >> ../log' };

async function joinedRepo(files, ...args) {
  const repo = declaredRepo();
  let original: unknown;
  await installInBase(repo, () => {
    for (const [path, content] of Object.entries(files)) repo.write(path, content);
    runManager(repo, ...args);
    original = snapshot(repo.path('.git/hooks'));
  });
  return { repo, original };
}

const inManifest = (settings) => ({ 'package.json': asJson({ 'simple-git-hooks': settings }) });

const PLACES = {
  'package.json': [inManifest(LOGS)],
  'a file of its own, which hides package.json': [
    { ...inManifest({ 'pre-commit': 'false' }), '.simple-git-hooks.json': JSON.stringify(LOGS) },
  ],
  'a file that a script names': [
    { 'package.json': asJson({ scripts: { prepare: 'simple-git-hooks a/hooks.json' } }), 'a/hooks.json': asJson(LOGS) },
    'a/hooks.json',
  ],
};

test.for(Object.keys(PLACES))('settings in %s keep writeset and their command, and are restored', async (place) => {
  const [files, ...args] = PLACES[place];
  const { repo, original } = await joinedRepo(files, ...args);
  expect(await hookRows(repo)).toEqual(ALL_WELL);
  runManager(repo, ...args);
  expect((await install(repo)).stdout).toContain('nothing to change');
  expect(await hookRows(repo)).toEqual(ALL_WELL);
  succeeded(commitInside(repo));
  expect([repo.read('../log'), repo.git('log', '-1', '--format=%(trailers)')]).toEqual(['café\n', 'Modules: a']);
  expectStrayStopped(repo);
  await uninstall(repo);
  for (const [path, content] of Object.entries(files)) expect(repo.read(path)).toBe(content);
  expect(snapshot(repo.path('.git/hooks'))).toEqual(original);
});

test('a command keeps its arguments, its input and its exit status', async () => {
  const { repo } = await joinedRepo(
    inManifest({ 'pre-commit': 'exit 7', 'pre-push': 'echo "$# $1" >> ../log; cat >> ../log; exit 0' }),
  );
  runManager(repo);
  expect(repo.shell('.git/hooks/pre-commit').code).toBe(7);
  repo.addOrigin();
  repo.touch('b/y');
  repo.save();
  expect(repo.tryGit('push', 'origin', 'f').output).toContain('push blocked');
  expect(repo.read('../log')).toMatch(/^2 origin\nrefs\/heads\/f .*\n$/);
});

test('a teammate who never runs install is checked in each worktree, or told what is missing', async () => {
  const { repo } = await joinedRepo(inManifest(LOGS));
  repo.git('clone', '-q', '-b', 'main', '.', '../clone');
  const clone = new Repo(repo.path('../clone'));
  runManager(clone);
  expect(clone.commit('--allow-empty')).toMatchObject({ code: 1, output: expect.stringContaining('was not found') });
  copyPackage(clone.path('node_modules/writeset'));
  clone.git('switch', '-qc', 'work');
  clone.git('worktree', 'add', '-q', '../w', '-b', 'g', 'main');
  for (const tree of [clone, new Repo(clone.path('../w'))]) {
    tree.declare('a');
    expectStrayStopped(tree);
  }
});

test("a hook that preserveUnused leaves to the user stays the user's", async () => {
  const repo = declaredRepo();
  writeScript(repo.path('.git/hooks/commit-msg'), 'echo mine >> ../log');
  await installInBase(repo, () => repo.write('simple-git-hooks.json', asJson({ preserveUnused: ['commit-msg'] })));
  runManager(repo);
  succeeded(commitInside(repo));
  expect(repo.read('../log')).toBe('mine\n');
  expect(await hookRows(repo)).toEqual(ALL_WELL);
});

test('doctor warns of released hooks that the next install would drop, and install mends that', async () => {
  const repo = releasedRepo();
  repo.write('.simple-git-hooks.json', asJson(LOGS));
  expect(await hookRows(repo)).toEqual([expect.stringMatching(/^warning .*until simple-git-hooks.*writeset install/)]);
  await install(repo);
  runManager(repo);
  expect(await hookRows(repo)).toEqual(ALL_WELL);
});

describe('settings that cannot be edited', () => {
  const codeFrom = (message) =>
    `${/const writeset = [^`]*/.exec(message)[0]}
module.exports = { 'pre-commit': writeset + 'echo ran >> ../log', 'commit-msg': writeset, 'pre-push': writeset };\n`;

  test('code is refused and not run, and the line that install gives works', async () => {
    const repo = declaredRepo();
    repo.write('.simple-git-hooks.cjs', "require('fs').writeFileSync('ran', '');\nmodule.exports = {};\n");
    const message = await expectRefusal(repo, /simple-git-hooks .*\.simple-git-hooks\.cjs are code/);
    await installInBase(repo, () => repo.write('.simple-git-hooks.cjs', codeFrom(message)));
    runManager(repo);
    succeeded(commitInside(repo));
    expect(repo.read('../log')).toBe('ran\n');
    expectStrayStopped(repo);
    expect((await uninstall(repo)).stdout).toContain("Take writeset's line out of .simple-git-hooks.cjs");
  });

  test('so are settings in another folder', async () => {
    const repo = declaredRepo();
    repo.write('a/.simple-git-hooks.json', asJson(LOGS));
    runManager(repo, { cwd: 'a' });
    const message = await expectRefusal(repo, /simple-git-hooks would write over/);
    repo.write('a/.simple-git-hooks.cjs', codeFrom(message));
    runManager(repo, { cwd: 'a' });
    await install(repo);
    expect(await hookRows(repo)).toEqual(ALL_WELL);
  });

  test.for([
    ['{\n"pre-commit": ', /simple-git-hooks\.json:2:\d+ is not JSON/],
    ['{"pre-push": "a",}', /simple-git-hooks\.json:1:18 is not JSON/],
    ['', /simple-git-hooks\.json:1:1 is not JSON/],
    ['{"pre-push": ["a"]}', /simple-git-hooks\.json:1:14 .*pre-push must be a string/],
  ])('and %j', async ([text, message]) => {
    const repo = declaredRepo();
    repo.write('simple-git-hooks.json', text);
    await expectRefusal(repo, message);
  });
});
