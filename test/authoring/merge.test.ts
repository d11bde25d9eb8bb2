import { describe, expect, test } from 'vitest';
import { copyOf, succeeded } from '../support/hooks.js';
import type { Repo } from '../support/repo.js';
import { metadataOf, POLICY, REGISTRY, setPolicy } from '../support/sample.js';
import { writeset } from './in-process.js';
import {
  adopted,
  entriesOf,
  expectRefusal,
  expectValid,
  readJson,
  repoWith,
  stateOf,
  succeed,
  usesOf,
  WORKSPACE,
  writeFiles,
} from './support.js';

const ROOT = metadataOf('root');

let template: Repo | undefined;

async function project() {
  if (!template) {
    template = await adopted({ ...WORKSPACE, 'package.json': { workspaces: ['packages/*', 'libs/*'] } });
    template.save();
  }
  return copyOf(template);
}

const adding = (directory) => async (repo) => {
  writeFiles(repo, { [`${directory}/package.json`]: { name: directory } });
  await succeed(repo, 'init', '--update');
};

/** Commits one change on main and the other on `f`, which it leaves checked out. */
async function diverged(onMain, onBranch) {
  const repo = await project();
  repo.git('branch', 'f');
  await onMain(repo);
  repo.save();
  repo.git('switch', '-q', 'f');
  await onBranch(repo);
  repo.save();
  return repo;
}

async function merging(onMain, onBranch) {
  const repo = await diverged(onMain, onBranch);
  expect(repo.tryGit('merge', 'main').output).toContain('CONFLICT');
  return repo;
}

const twoPackages = () => merging(adding('packages/mail'), adding('packages/maps'));
const containedIn = (repo) => readJson(repo, ROOT).module.contains.map(({ target }) => target.replace('module.', ''));
const unmergedIn = (repo) => repo.git('diff', '--name-only', '--diff-filter=U');

test('two branches add a package, and the merge is committed through the hooks', async () => {
  const repo = await twoPackages();
  expect((await writeset(repo, 'validate')).output).toContain('`writeset registry --write`');
  const before = stateOf(repo);
  expect((await writeset(repo, 'init', '--check')).code).toBe(1);
  await succeed(repo, 'init', '--update', '--dry-run');
  expect(stateOf(repo)).toEqual(before);

  const output = await succeed(repo, 'init', '--update');
  expect(containedIn(repo).slice(-2)).toEqual(['maps', 'mail']);
  await succeed(repo, 'init', '--check');
  succeeded(repo.shell(/`(git add -- .*)`/.exec(output)?.[1]));
  repo.declare('--task-type', 'compose,implement', 'maps');
  succeeded(repo.commit());
  expect(repo.git('status', '--porcelain')).toBe('');
  await expectValid(repo);
});

test.each([
  ['a rebase', [['rebase', 'main']]],
  ['a cherry-pick', [['cherry-pick', 'main']]],
  ['diff3 markers', [['-c', 'merge.conflictStyle=diff3', 'merge', 'main']]],
  [
    'markers that were made again',
    [
      ['merge', 'main'],
      ['checkout', '--conflict=diff3', '--', REGISTRY, ROOT],
    ],
  ],
  ['a stash', [['reset', '--soft', 'HEAD^'], ['stash'], ['merge', 'main'], ['stash', 'pop']]],
])('registry --write --stage resolves %s', async (_, commands) => {
  const repo = await diverged(adding('packages/mail'), adding('packages/maps'));
  for (const command of commands) repo.tryGit(...command);
  expect(unmergedIn(repo)).toContain(REGISTRY);
  await succeed(repo, 'registry', '--write', '--stage');
  expect([unmergedIn(repo), containedIn(repo).slice(-2).sort()]).toEqual(['', ['mail', 'maps']]);
  await expectValid(repo);
});

test('a revert takes out its own package alone', async () => {
  const repo = await project();
  for (const name of ['mail', 'maps']) {
    await adding(`packages/${name}`)(repo);
    repo.save();
  }
  expect(repo.tryGit('revert', 'HEAD^').output).toContain('CONFLICT');
  await succeed(repo, 'registry', '--write');
  expect(containedIn(repo).slice(-2)).toEqual(['c', 'maps']);
  await expectValid(repo);
});

test('merges neighbouring lists and settings, in the line endings of the checkout', async () => {
  const side =
    (name, target, ...flags) =>
    async (repo) => {
      repo.write(`${name}.txt`);
      await succeed(repo, 'bind', 'root', `${name}.txt`);
      await succeed(repo, 'uses', 'c', target, 'docs', ...flags);
      repo.updateJson(POLICY, ({ modules }) => Object.assign(modules, { [target]: { risk: 'mid' } }));
    };
  const repo = await diverged(side('one', 'a', '--for-tests'), side('two', 'b'));
  repo.git('config', 'core.autocrlf', 'true');
  repo.tryGit('merge', 'main');
  await succeed(repo, 'registry', '--write');
  expect(entriesOf(repo).root).toEqual(expect.arrayContaining(['one.txt', 'two.txt']));
  expect(usesOf(repo).c).toEqual(['b', 'docs', 'a']);
  expect(readJson(repo, metadataOf('c')).extensions.writeset.testUses).toEqual(['module.a']);
  expect(Object.keys(readJson(repo, POLICY).modules)).toEqual(['module.github', 'b', 'a']);
  expect(repo.read(POLICY)).not.toMatch(/[^\r]\n/);
  await expectValid(repo);
});

const renaming = (name) => (repo) => succeed(repo, 'rename', 'c', name);

describe.each(['main', 'f'])('what the other side says of a Module follows its rename on %s', (renamer) => {
  const ordered = (rename, other) => (renamer === 'main' ? [rename, other] : [other, rename]);

  test('in a conflict', async () => {
    const change = async (repo) => {
      await adding('packages/maps')(repo);
      await succeed(repo, 'uses', 'maps', 'c');
      await succeed(repo, 'uses', 'a', 'c');
      repo.updateJson(POLICY, ({ modules }) => Object.assign(modules, { c: { risk: 'high' } }));
    };
    const rename = async (repo) => {
      await renaming('core')(repo);
      await succeed(repo, 'uses', 'a', 'core');
    };
    const repo = await merging(...ordered(rename, change));
    await succeed(repo, 'registry', '--write');
    expect(usesOf(repo)).toEqual({ maps: ['core'], a: ['b', 'core'] });
    expect(readJson(repo, POLICY).modules.core).toEqual({ risk: 'high' });
    await expectValid(repo);
  });

  test('after a merge that Git found clean', async () => {
    const change = async (repo) => {
      await succeed(repo, 'uses', 'docs', 'c');
      repo.updateJson(POLICY, ({ modules }) => Object.assign(modules, { c: { risk: 'high' } }));
    };
    const repo = await diverged(...ordered(renaming('core'), change));
    repo.git('merge', '--no-verify', 'main');
    expect(await succeed(repo, 'init', '--update')).toContain('c was renamed to core');
    expect([usesOf(repo).docs, readJson(repo, POLICY).modules.core]).toEqual([['core'], { risk: 'high' }]);
    await expectValid(repo);
  });
});

test('keeps what was resolved or edited by hand', async () => {
  const repo = await twoPackages();
  repo.write(ROOT, repo.read(ROOT).replace('"title": "root"', '"title": "Shop"'));
  await succeed(repo, 'registry', '--write');
  expect([readJson(repo, ROOT).module.title, containedIn(repo).slice(-2)]).toEqual(['Shop', ['maps', 'mail']]);

  repo.git('checkout', '--merge', '--', REGISTRY);
  repo.git('checkout', '--ours', '--', ROOT);
  const resolved = repo.read(ROOT);
  await succeed(repo, 'registry', '--write');
  expect([repo.read(ROOT), entriesOf(repo).mail]).toEqual([resolved, ['packages/mail/']]);
});

test('refuses a value that the sides set differently, and resolves the rest once that is settled', async () => {
  const side = (name, risk) => async (repo) => {
    await adding(`packages/${name}`)(repo);
    setPolicy(repo, { modules: { 'module.github': { risk } } });
  };
  const repo = await merging(side('mail', 'mid'), side('maps', 'low'));
  await expectRefusal(
    repo,
    ['init', '--update'],
    /modules.module.github.risk is "low" on one side and "mid" on the other/,
  );
  repo.git('checkout', '--theirs', '--', POLICY);
  await succeed(repo, 'init', '--update');
  await expectValid(repo);
});

const dropping = async (repo) => {
  repo.remove('packages/c');
  await succeed(repo, 'init', '--update');
};

test.each([
  [
    adding('packages/web'),
    adding('libs/web'),
    /both sides added web, one for libs\/web\/ and the other for packages\/web\//,
  ],
  [renaming('core'), renaming('common'), /they rename c to common and core/],
  [dropping, (repo) => succeed(repo, 'uses', 'c', 'b'), /specs\/c\/module.md.json is removed on one side and changed/],
])('refuses a true conflict (%#)', async (onMain, onBranch, message) => {
  await expectRefusal(await merging(onMain, onBranch), ['registry', '--write'], message);
});

test('renames, moves and merges in a project below the top of the repository', async () => {
  const repo = repoWith(Object.fromEntries(Object.entries(WORKSPACE).map(([path, file]) => [`shop/${path}`, file])));
  const inShop = (...args) => succeed(repo, ...args, { cwd: 'shop' });
  await inShop('init', '--root', '.');
  repo.save();
  repo.git('branch', 'f');
  repo.git('mv', 'shop/docs', 'shop/manual');
  writeFiles(repo, { 'shop/packages/mail/package.json': { name: 'mail' } });
  expect(await inShop('init', '--update')).toContain('docs has moved to manual/');
  await inShop('rename', 'b', 'base');
  repo.save();
  repo.git('switch', '-q', 'f');
  writeFiles(repo, { 'shop/packages/maps/package.json': { name: 'maps' } });
  await inShop('init', '--update');
  await inShop('uses', 'maps', 'b');
  repo.save();
  expect(repo.tryGit('merge', 'main').output).toContain('CONFLICT');
  succeeded(repo.shell(/`(git add -- .*)`/.exec(await inShop('registry', '--write'))?.[1], { cwd: 'shop' }));
  expect([unmergedIn(repo), repo.exists('shop/specs/base/module.md')]).toEqual(['', true]);
  await expectValid(repo);
});
