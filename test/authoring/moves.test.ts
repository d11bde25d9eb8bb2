import { mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { copyOf } from '../support/hooks.js';
import type { Repo } from '../support/repo.js';
import { metadataOf, POLICY, setPolicy, updateBlock } from '../support/sample.js';
import { json } from './in-process.js';
import { adopted, entriesOf, expectValid, readJson, succeed, usesOf, writeFiles } from './support.js';

const code = (name) => Array.from({ length: 12 }, (_, line) => `export const ${name}${line} = '${name}';\n`).join('');
const LICENCE = '// Licensed to you under the terms that the file at the top of the repository has.\n'.repeat(4);

const scaffold = (directory, name, more = {}) => ({
  [`${directory}/package.json`]: { name, version: '1.0.0', main: 'index.js', license: 'MIT', ...more },
  [`${directory}/tsconfig.json`]: { extends: '../../tsconfig.json' },
  [`${directory}/index.js`]: `${LICENCE}export const name = '${name} and nothing else, for now';\n`,
});

const packageOf = (directory, name, more = {}) => ({
  ...scaffold(directory, name, more),
  [`${directory}/src/${name}-one.js`]: code(`${name}One`),
  [`${directory}/src/${name}-two.js`]: code(`${name}Two`),
  [`${directory}/src/${name}-three.js`]: code(`${name}Three`),
});

let template: Repo | undefined;

async function project() {
  if (!template) {
    template = await adopted({
      'package.json': { workspaces: ['packages/*', 'libs/*'] },
      'docs/guide.md': 'A guide\n',
      ...packageOf('packages/kit', 'kit'),
      ...packageOf('packages/web', 'web', { dependencies: { kit: '*' } }),
      ...scaffold('packages/stub', 'stub'),
    });
    template.save();
  }
  return copyOf(template);
}

function move(repo, from, to) {
  mkdirSync(dirname(repo.path(to)), { recursive: true });
  renameSync(repo.path(from), repo.path(to));
}

const setName = (repo, directory, name) =>
  repo.updateJson(`${directory}/package.json`, (manifest) => Object.assign(manifest, { name }));

/** It must settle at once, and stay so when committed. */
async function update(repo) {
  const gitState = () => [
    readFileSync(repo.path('.git/index')),
    readdirSync(repo.path('.git/objects'), { recursive: true }),
  ];
  const before = gitState();
  const output = await succeed(repo, 'init', '--update');
  expect(gitState()).toEqual(before);
  await expectValid(repo);
  await succeed(repo, 'init', '--check');
  repo.save();
  await succeed(repo, 'init', '--check');
  return output;
}

test.each([
  ['unstaged', () => undefined],
  ['staged', (repo) => repo.git('add', '-A')],
  ['committed some time ago', (repo) => [repo.save(), repo.touch('docs/guide.md'), repo.save()]],
])('a package that is moved and renamed keeps its Module: %s', async (_, record) => {
  const repo = await project();
  move(repo, 'packages/kit', 'libs/tools');
  setName(repo, 'libs/tools', 'tools');
  repo.updateJson('packages/web/package.json', (manifest) => Object.assign(manifest, { dependencies: { tools: '*' } }));
  record(repo);
  expect(await update(repo)).toContain('kit has moved to libs/tools/, from packages/kit/');
  expect([entriesOf(repo).kit, entriesOf(repo).tools, usesOf(repo)]).toEqual([
    ['libs/tools/'],
    undefined,
    { web: ['kit'] },
  ]);
});

test("a manifest's name is enough, also where only the index still has it", async () => {
  const repo = await project();
  repo.remove('packages/kit');
  writeFiles(repo, { 'libs/rewritten/package.json': { name: 'kit' } });
  repo.git('mv', 'packages/stub', 'packages/seed');
  writeFiles(repo, scaffold('packages/seed', 'seed'));
  await update(repo);
  expect(entriesOf(repo)).toMatchObject({ kit: ['libs/rewritten/'], stub: ['packages/seed/'] });
});

test.each([false, true])('two packages swap places, with their settings (committed: %s)', async (isCommitted) => {
  const repo = await project();
  setPolicy(repo, { generated: ['packages/kit/gen/'] });
  move(repo, 'packages/kit', 'packages/between');
  move(repo, 'packages/web', 'packages/kit');
  move(repo, 'packages/between', 'packages/web');
  if (isCommitted) repo.save();
  await update(repo);
  expect(entriesOf(repo)).toMatchObject({ kit: ['packages/web/'], web: ['packages/kit/'] });
  expect([usesOf(repo), readJson(repo, POLICY).generated]).toEqual([{ web: ['kit'] }, ['packages/web/gen/']]);
});

test('a package takes the place of one that is deleted', async () => {
  const repo = await project();
  repo.remove('packages/stub');
  move(repo, 'packages/kit', 'packages/stub');
  expect(await update(repo)).toContain('stub is dropped');
  expect([entriesOf(repo).kit, entriesOf(repo).stub]).toEqual([['packages/stub/'], undefined]);
});

test('a deleted package is not the new one that shares its boilerplate', async () => {
  const repo = await project();
  repo.remove('packages/stub', 'packages/web');
  writeFiles(repo, { ...scaffold('packages/mail', 'mail'), ...packageOf('libs/web', 'site') });
  repo.git('add', '-A');
  expect(repo.git('diff', '--cached', '--name-status')).toMatch(/^R\d+\tpackages\/stub\/index.js/m);
  expect(await update(repo)).not.toContain('moved');
  expect([entriesOf(repo).mail, entriesOf(repo).stub]).toEqual([['packages/mail/'], undefined]);
});

test('a package that is split, or renamed where it is, stays', async () => {
  const repo = await project();
  writeFiles(repo, { 'packages/part/package.json': { name: 'part' }, 'packages/next/package.json': { name: 'web' } });
  for (const name of ['one', 'two']) move(repo, `packages/kit/src/kit-${name}.js`, `packages/part/src/kit-${name}.js`);
  setName(repo, 'packages/web', 'web-legacy');
  expect(await update(repo)).not.toContain('moved');
  expect(entriesOf(repo)).toMatchObject({ kit: ['packages/kit/'], web: ['packages/web/'], part: ['packages/part/'] });
});

test('a package that is folded into another is dropped, and what a move leaves behind keeps its owner', async () => {
  const repo = await project();
  move(repo, 'packages/stub', 'packages/web/src/stub');
  repo.remove('packages/web/src/stub/package.json');
  move(repo, 'packages/kit', 'libs/tools');
  move(repo, 'libs/tools/src/kit-one.js', 'packages/kit/src/kit-one.js');
  await update(repo);
  expect([entriesOf(repo).kit, entriesOf(repo).stub]).toEqual([['libs/tools/', 'packages/kit/'], undefined]);
});

test('a package that the workspace does not list yet keeps its Module', async () => {
  const repo = await project();
  move(repo, 'packages/kit', 'shared/kit');
  await update(repo);
  writeFiles(repo, { 'package.json': { workspaces: ['packages/*', 'shared/*'] } });
  await update(repo);
  expect([entriesOf(repo).kit, usesOf(repo)]).toEqual([['shared/kit/'], { web: ['kit'] }]);
});

test('carries carved entries, inclusions, globs and reviewers', async () => {
  const repo = await project();
  writeFiles(repo, {
    '.github/CODEOWNERS': '* @all\n/packages/kit/ @kit-lead\n',
    'packages/kit/secret/key.js': code('key'),
  });
  await succeed(repo, 'new', 'module', 'secret', 'packages/kit/secret');
  updateBlock(repo, 'web', ({ includes }) => includes.push({ kind: 'bound', target: 'packages/kit/src/' }));
  setPolicy(repo, {
    generated: ['/packages/kit/gen/**', 'packages/kit-two/gen/**', 'packages/*/tsconfig.json'],
    impact: { quiet: ['**/*.md', '!packages/kit/API.md'] },
    bots: [{ author: 'bot', paths: ['packages/kit/package.json'] }],
    modules: { kit: { risk: 'high' } },
  });
  repo.save();
  move(repo, 'packages/kit', 'libs/tools');
  const { notes, modules } = await json(repo, 'init', '--update');
  expect(entriesOf(repo)).toMatchObject({ kit: ['libs/tools/'], secret: ['libs/tools/secret/'] });
  expect(readJson(repo, metadataOf('web')).module.includes).toEqual([{ kind: 'bound', target: 'libs/tools/src/' }]);
  expect(readJson(repo, POLICY)).toMatchObject({
    generated: ['/libs/tools/gen/**', 'packages/kit-two/gen/**', 'packages/*/tsconfig.json'],
    impact: { quiet: ['**/*.md', '!libs/tools/API.md'] },
    bots: [{ paths: ['libs/tools/package.json'] }],
  });
  expect(modules.find(({ id }) => id === 'module.kit')).toMatchObject({ risk: 'high', reviewers: ['@kit-lead'] });
  expect(notes).toContainEqual(expect.stringMatching(/^line 2 of CODEOWNERS, \/packages\/kit\/,/));
  expect(notes).toContainEqual(expect.stringMatching(/^packages\/\*\/tsconfig.json .* does not match libs\/tools\//));
});

test('reviewers stay out of the policy where CODEOWNERS has followed', async () => {
  const repo = await project();
  repo.write('.github/CODEOWNERS', '* @all\n/packages/kit/ @kit-lead\n');
  repo.save();
  move(repo, 'packages/kit', 'libs/tools');
  repo.write('.github/CODEOWNERS', '* @all\n/libs/tools/ @kit-lead\n');
  expect(await update(repo)).not.toContain('CODEOWNERS');
  expect(readJson(repo, POLICY).modules['module.kit']).toBeUndefined();
});

test('follows plain directories: a sub-package with its tests, then the directory that was split', async () => {
  const names = ['cart', 'web', 'tax'];
  const sources = names.flatMap((name) =>
    [1, 2, 3, 4].map((n) => [`src/shop/${name}/${name}${n}.py`, `${name} = ${n}\n`]),
  );
  const repo = await adopted({
    ...Object.fromEntries(sources),
    'src/shop/__init__.py': '',
    'src/shop/cart/__init__.py': '',
    'tests/cart/test_total.py': 'total = 1\n',
    'tests/conftest.py': 'shared = 1\n',
    'docs/guide.md': 'A guide\n',
  });
  repo.save();
  move(repo, 'src/shop/cart', 'src/shop/basket');
  move(repo, 'tests/cart', 'tests/baskets');
  move(repo, 'docs', 'manual');
  await update(repo);
  expect(entriesOf(repo)).toMatchObject({ cart: ['src/shop/basket/', 'tests/baskets/'], docs: ['manual/'] });

  move(repo, 'src/shop', 'src/store');
  writeFiles(repo, { 'src/store/mail/send.py': 'mail = 1\n' });
  await update(repo);
  expect(entriesOf(repo)).toMatchObject({ shop: ['src/store/'], web: ['src/store/web/'], mail: ['src/store/mail/'] });
});
