import { expect, test } from 'vitest';
import { copyOf } from '../support/hooks.js';
import type { Repo } from '../support/repo.js';
import { metadataOf, readingOf, updateBlock } from '../support/sample.js';
import { json, writeset } from './in-process.js';
import {
  adopted,
  danglingMeanings,
  entriesOf,
  expectValid,
  readJson,
  stateOf,
  succeed,
  usesOf,
  WORKSPACE,
  writeFiles,
} from './support.js';

let template: Repo | undefined;

async function project() {
  if (!template) {
    template = await adopted(WORKSPACE);
    template.save();
  }
  return copyOf(template);
}

/** `--check` must fail and write nothing, and then pass once the update has run. */
async function update(repo) {
  const before = stateOf(repo);
  expect((await writeset(repo, 'init', '--check')).code).toBe(1);
  expect(stateOf(repo)).toEqual(before);
  const output = await succeed(repo, 'init', '--update');
  await expectValid(repo);
  await succeed(repo, 'init', '--check');
  return output;
}

test('adds a package, a directory and a loose file, drops a package, and refreshes uses', async () => {
  const repo = await project();
  repo.remove('packages/b', 'README.md', '.github/pull_request_template.md');
  writeFiles(repo, {
    'packages/d/package.json': { name: 'd', dependencies: { '@acme/a': '*' } },
    'packages/a/package.json': { name: '@acme/a', devDependencies: { '@acme/c': '*' } },
    'scripts/run.sh': '',
    LICENSE: '',
  });
  expect(await update(repo)).toContain('b is dropped');
  expect(entriesOf(repo)).toEqual({
    root: ['LICENSE', 'package-lock.json', 'package.json'],
    github: ['.github/'],
    docs: ['docs/'],
    scripts: ['scripts/'],
    a: ['packages/a/'],
    c: ['packages/c/'],
    d: ['packages/d/'],
  });
  expect(usesOf(repo)).toEqual({ a: ['c'], d: ['a'] });
  expect([repo.exists('specs/b'), repo.exists('.github/pull_request_template.md')]).toEqual([false, false]);
  expect(danglingMeanings(repo)).toEqual([]);
});

test('a new open file changes nothing', async () => {
  const repo = await project();
  writeFiles(repo, { 'CHANGELOG.md': '', '.changeset/x.md': '' });
  expect(await json(repo, 'init', '--check')).toMatchObject({ code: 0, files: [] });
});

test('keeps the uses, keys, entries and prose that people wrote', async () => {
  const repo = await project();
  updateBlock(repo, 'a', (block) => {
    block.title = 'Ours';
    block.uses[0].why = 'a person added this';
    block.uses.push({ target: 'module.docs', meaning: block.uses[0].meaning });
  });
  repo.touch(readingOf('a'));
  repo.write('packages/d/package.json', '{}');
  await succeed(repo, 'bind', 'c', 'packages/d');
  const [reading, { uses }] = [repo.read(readingOf('a')), readJson(repo, metadataOf('a')).module];
  writeFiles(repo, { 'packages/a/package.json': { name: '@acme/a', dependencies: { '@acme/c': '*' } } });
  await update(repo);
  expect(readJson(repo, metadataOf('a')).module).toMatchObject({
    title: 'Ours',
    uses: [...uses, { target: 'module.c' }],
  });
  expect([repo.read(readingOf('a')), entriesOf(repo).d]).toEqual([reading, undefined]);
});

test("a removed package's prose goes to the root, and the package can come back", async () => {
  const repo = await project();
  repo.touch(readingOf('b'));
  const reading = repo.read(readingOf('b'));
  repo.remove('packages/b');
  await update(repo);
  expect([entriesOf(repo).b, readJson(repo, metadataOf('b')).document.owner]).toEqual([undefined, 'module.root']);
  repo.git('restore', 'packages/b');
  await update(repo);
  expect([repo.read(readingOf('b')), usesOf(repo)]).toEqual([reading, { a: ['b'] }]);
});

test('a Module that people refer to outlives its package', async () => {
  const repo = await project();
  updateBlock(repo, 'docs', ({ uses }) => uses.push({ target: 'module.c', meaning: '#manifest-dependencies' }));
  repo.remove('packages/c');
  expect(await update(repo)).toContain('c is kept');
  expect([entriesOf(repo).c, usesOf(repo).docs]).toEqual([[], ['c']]);
});

test('follows a package that moves, one that is no longer listed, and one inside a directory', async () => {
  const repo = await project();
  writeFiles(repo, {
    'package.json': { workspaces: ['packages/a', 'libs/*', 'docs/site'] },
    'docs/site/package.json': { name: 'site' },
    'libs/b/package.json': WORKSPACE['packages/b/package.json'],
  });
  repo.remove('packages/b');
  expect(await update(repo)).toContain('b has moved to libs/b/');
  const { root: _root, github: _github, ...rest } = entriesOf(repo);
  expect(rest).toEqual({
    a: ['packages/a/'],
    b: ['libs/b/'],
    docs: ['docs/'],
    site: ['docs/site/'],
    packages: ['packages/'],
  });
});

test('works in a sparse checkout that leaves the specs out, and installs no hook', async () => {
  const repo = await project();
  repo.git('sparse-checkout', 'set', 'packages');
  repo.write('packages/d/package.json', '{}');
  expect(await json(repo, 'init', '--update')).toMatchObject({
    code: 0,
    hooks: [],
    notes: [expect.stringContaining('d is a new'), expect.stringContaining('no dependency was found')],
  });
  await expectValid(repo);
});
