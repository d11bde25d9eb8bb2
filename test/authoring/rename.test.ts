import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { succeeded } from '../support/hooks.js';
import {
  contractFence,
  GLOSSARY,
  hookedRepo,
  metadataOf,
  POLICY,
  REGISTRY,
  RULES_OF_B,
  readingOf,
  sampleRepo,
  setPolicy,
  setTestUses,
  updateBlock,
  updateTerm,
} from '../support/sample.js';
import { json } from './in-process.js';
import {
  adopted,
  danglingMeanings,
  entriesOf,
  expectRefusal,
  expectValid,
  readJson,
  succeed,
  usesOf,
  WORKSPACE,
  writeFiles,
} from './support.js';

const filesNaming = (repo, pattern) =>
  repo.tryGit('grep', '--untracked', '-lE', pattern).stdout.split('\n').filter(Boolean);

const advisedIn = (output) => /to commit this: `(.*)`/.exec(output)?.[1];

test('carries every reference, and the declaration that it advises commits it', async () => {
  const repo = hookedRepo('b');
  repo.inBase(() => {
    setPolicy(repo, { loose: 'B', modules: { B: { risk: 'mid' }, 'module.c': { risk: 'low' } } });
    setTestUses(repo, 'a', 'b');
    updateBlock(repo, 'c', ({ includes }) =>
      includes.push({ kind: 'module', target: 'module.b' }, { kind: 'document', target: 'document.b.rules' }),
    );
    repo.updateJson(metadataOf('c'), ({ relations }) => relations.push({ type: 'relates', target: 'module.b' }));
    updateTerm(repo, 'probe', { relates: [{ target: 'module.b' }] });
    repo.write(readingOf('app'), `${repo.read(readingOf('app'))}Ask \`module.b\`, in [its rules](../b/rules.md#x).\n`);
  });
  repo.git('branch', 'other');
  repo.declare('--branch', 'other', 'b');
  const output = await succeed(repo, 'rename', 'b', 'store', '--stage');

  await expectValid(repo);
  expect(filesNaming(repo, '(module|document)\\.b\\b|specs/b/')).toEqual([]);
  expect(Object.entries(readJson(repo, POLICY).modules)).toEqual([
    ['store', { risk: 'mid' }],
    ['module.c', { risk: 'low' }],
  ]);
  expect(readJson(repo, POLICY).loose).toBe('store');
  expect(repo.read(readingOf('app'))).toContain('Ask `module.store`, in [its rules](../store/rules.md#x).');
  expect(repo.read(readingOf('store'))).toMatch(/^# store\n.*About b\./s);
  expect(readJson(repo, metadataOf('a')).module.uses[0].relies_on).toEqual(['req.b.keep', 'contract.b.store']);
  expect(['f', 'other'].map((name) => repo.git('config', `branch.${name}.writeset`))).toEqual([
    'Modules: store',
    'Modules: b',
  ]);
  expect(output).toContain('other local branches still declare b: other');
  expect(repo.git('diff', '--name-only')).toBe('');
  succeeded(repo.shell(`${advisedIn(output)} --evidence tested`));
  succeeded(repo.commit());

  const again = await succeed(repo, 'rename', 'store', 'depot');
  repo.declare('--clear');
  expect(advisedIn(again)).toMatch(/ depot b c$/);
});

test('a derived Module stays as init would have made it, and its old name is free', async () => {
  const repo = await adopted(WORKSPACE);
  repo.save();
  await succeed(repo, 'rename', 'b', 'base');
  await succeed(repo, 'init', '--check');
  expect([usesOf(repo), danglingMeanings(repo), repo.exists('specs/b')]).toEqual([{ a: ['base'] }, [], false]);
  writeFiles(repo, {
    'package.json': { workspaces: ['packages/*', 'libs/*'] },
    'libs/b/package.json': { name: 'new' },
  });
  await succeed(repo, 'init', '--update');
  expect(readJson(repo, metadataOf('b')).document.id).toBe('document.b.module');
  repo.remove('packages/b');
  expect(await succeed(repo, 'init', '--update')).toContain('base is dropped\n');
  expect([repo.exists('specs/base'), entriesOf(repo).b]).toEqual([false, ['libs/b/']]);
});

test.each([
  ['a link in code', { 'README.md': 'See [b](specs/b/module.md).\n' }, 'it is named in README.md'],
  ['a line of CODEOWNERS', { CODEOWNERS: '/specs/b/ @lead\n' }, 'it is named in CODEOWNERS'],
  ['an unanchored line of CODEOWNERS', { CODEOWNERS: 'b/ @lead\n' }, 'CODEOWNERS gives specs/store/ other owners'],
  ['a relative link', { 'specs/README': '[b](b/module.md)\n' }, 'it is named in specs/README'],
  ['a picture', { 'specs/b/flow.png': '' }, 'it also holds specs/b/flow.png'],
])('the folder stays where %s depends on it', async (_, files, reason) => {
  const repo = sampleRepo();
  writeFiles(repo, files);
  expect(await succeed(repo, 'rename', 'b', 'store')).toContain(`its documents stay in specs/b/, since ${reason}`);
  expect(readJson(repo, REGISTRY).modules[2]).toMatchObject({ id: 'module.store', entry: readingOf('b') });
});

test('keeps bytes, layout, longer names and contracts, and says what it left', async () => {
  const repo = sampleRepo();
  const prose = (name) => `\xa3 module.${name}. module.b-two module.b.c x.module.b b/price specs/${name}/rules.md\r\n`;
  repo.write(readingOf('c'), Buffer.from(prose('b'), 'latin1'));
  repo.write(RULES_OF_B, repo.read(RULES_OF_B).replace(contractFence(), contractFence({ example: 'module.b' })));
  repo.write(POLICY, '\uFEFF{"version":1,"profile":"git",\r\n"modules":{"module.b":{}},"open":["*.json"]}');
  repo.write('c/z', 'load("module.b")\n');
  const { notes } = await json(repo, 'rename', 'b', 'store');
  expect(readFileSync(repo.path(readingOf('c')), 'latin1')).toBe(prose('store'));
  expect(repo.read(POLICY)).toBe(
    '\uFEFF{"version":1,"profile":"git",\r\n"modules":{"module.store":{}},"open":["*.json"]}',
  );
  expect(notes).toContainEqual(expect.stringContaining('module.b is still named in c/z and specs/store/rules.md'));
  expect(notes).toContainEqual(expect.stringContaining('promises keep their identities'));
});

test('a fault that was there does not stop it', async () => {
  const repo = sampleRepo();
  repo.remove('b');
  await succeed(repo, 'rename', 'b', 'store');
  expect(readJson(repo, GLOSSARY).concepts[2].explanation).toBe('specs/store/module.md#about');
});

test('a wrong request writes nothing', async () => {
  const repo = sampleRepo();
  setPolicy(repo, { modules: { gone: { risk: 'low' } } });
  await expectRefusal(repo, ['rename', 'bb', 'store'], /no Module "bb"/);
  await expectRefusal(repo, ['rename', 'b', 'C'], /the name c is taken/);
  await expectRefusal(repo, ['rename', 'b', 'my store'], /`writeset rename b my-store`/);
  await expectRefusal(repo, ['rename', 'b', 'gone'], /already has settings for gone/);
});
