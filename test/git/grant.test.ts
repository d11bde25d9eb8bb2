import { expect, test } from 'vitest';
import { grant } from '../support/library.js';
import { asJson, blocked, FAILED, verdictOf } from '../support/repo.js';
import {
  addEntries,
  addPending,
  GLOSSARY,
  MANIFEST,
  metadataOf,
  on,
  RULES_OF_B,
  readingOf,
  sampleRepo,
  setPolicy,
  updateBlock,
  updateTerm,
  writeDocument,
} from '../support/sample.js';

const grantFor = (repo, types, modules = 'app') =>
  grant(repo, { taskTypes: types.split(','), modules: modules.split(',') });

const levelOf = ({ entries }, file) =>
  ['rw', 'ro', 'names'].find((wanted) =>
    entries.some(({ path, level }) => level === wanted && (path.endsWith('/') ? file.startsWith(path) : file === path)),
  ) ?? '-';

function withMaterial() {
  const repo = sampleRepo();
  repo.write('third/lib');
  updateBlock(repo, 'app', (block) =>
    block.includes.push({ kind: 'external', target: 'third/' }, { kind: 'bound', target: 'b/y' }),
  );
  repo.save();
  return repo;
}

test.each([
  ['understand', 'ro ro - - names - ro ro'],
  ['specify', 'rw ro - rw names - ro ro'],
  ['implement', 'ro ro - - rw ro ro ro'],
  ['test', 'ro ro - - ro ro ro ro'],
  ['review-spec', 'ro ro - - names - ro ro'],
  ['review-code', 'ro ro - - ro ro ro ro'],
  ['review-architecture', 'ro ro ro ro names names ro ro'],
  ['code-to-spec', 'rw ro - rw ro ro ro ro'],
])('%s', async (type, levels) => {
  const granted = await grantFor(withMaterial(), type);
  const paths = [metadataOf('app'), readingOf('a'), RULES_OF_B, GLOSSARY, 'app/main', 'c/z', 'b/y', 'third/lib'];
  expect(paths.map((path) => levelOf(granted, path)).join(' ')).toBe(levels);
  expect(granted).toMatchObject({
    task_type: type,
    modules: ['module.app'],
    glossary: GLOSSARY,
    terms: [{ id: 'concept.list' }, { id: 'concept.value', owner: 'module.b' }],
  });
});

test("takes the branch's Modules, and exactly one type", async () => {
  const repo = sampleRepo();
  repo.declare('c');
  expect((await grant(repo, { taskTypes: ['test'] })).modules).toEqual(['module.c']);
  for (const type of ['project', 'test,implement', 'tset'])
    expect(verdictOf(await grantFor(repo, type))).toEqual(FAILED);
  expect(verdictOf(await grantFor(repo, 'test', 'nope'))).toEqual(blocked('declaration.invalid nope'));
});

test('is refused for a shared entry or a folder with an installed file, which is itself never writable', async () => {
  const repo = sampleRepo();
  expect(verdictOf(await grantFor(repo, 'implement', 'a'))).toEqual(blocked('grant.refused lib/shared.txt'));
  expect(levelOf(await grantFor(repo, 'implement', 'a,b'), 'lib/shared.txt')).toBe('rw');
  repo.write('.concorde/install.json', asJson({ files: ['c/z', 'tool'], amended: [] }));
  addEntries(repo, 'app', 'tool');
  expect(verdictOf(await grantFor(repo, 'implement', 'c'))).toEqual(blocked('grant.refused c/'));
  expect(levelOf(await grantFor(repo, 'implement'), 'tool')).toBe('ro');
});

const writable = async (repo, modules, type = 'implement') =>
  (await grantFor(repo, type, modules)).entries.filter(({ level }) => level === 'rw').map(({ path }) => path);

function withFolders(policy) {
  const repo = sampleRepo();
  setPolicy(repo, policy);
  for (const path of ['c/src/one', 'c/src/deep/two', 'c/test/three']) repo.write(path);
  return repo;
}

const AROUND_SRC = ['c/src/deep/', 'c/src/one', 'c/test/', 'c/z'];

test.each([
  ['a file that a glob matches', { generated: ['**/*.pb'] }, { 'c/src/x.pb': '' }, AROUND_SRC],
  ['an ignored folder', { generated: ['gen/'] }, { '.gitignore': 'gen/', 'c/src/gen/x': '' }, AROUND_SRC],
  ['a folder that is yet to be made', { generated: ['*/src/gen/'] }, {}, AROUND_SRC],
  ['an open one', { generated: ['c/src/x'], open: ['c/src/x'] }, {}, AROUND_SRC],
  ['an output', { profile: 'concorde' }, { [MANIFEST]: '{"outputs": ["c/src/x"]}' }, AROUND_SRC],
  [
    'an output of an ignored manifest',
    { profile: 'concorde' },
    { '.gitignore': 'generated/', [MANIFEST]: '{"outputs": ["c/src/x"]}' },
    AROUND_SRC,
  ],
  ['nothing for a glob that matches elsewhere', { generated: ['**/*.pb', 'app/gen/'] }, {}, ['c/']],
  ['all of a generated entry', { generated: ['/c/'] }, {}, []],
])('what is generated is not writable: leaves out %s', async (_, policy, files, expected) => {
  const repo = withFolders(policy);
  for (const [path, text] of Object.entries(files)) repo.write(path, text);
  expect(await writable(repo, 'c')).toEqual(expected);
  expect(levelOf(await grantFor(repo, 'implement', 'c'), 'c/src/x')).toBe(expected[0] === 'c/' ? 'rw' : 'ro');
});

test('a control record is never writable, and a document never as code', async () => {
  const repo = withFolders({});
  addEntries(repo, 'c', '.concorde/', '.concorde/specs.json', '.git/hooks/');
  for (const reading of ['c/src/notes.md', '.concorde/notes.md']) writeDocument(repo, 'c', reading, '# Notes\n');
  updateBlock(repo, 'c', ({ owns }) => owns.push('c/src/notes.md', '.concorde/notes.md'));
  expect(await writable(repo, 'c')).toEqual(AROUND_SRC);
  expect((await writable(repo, 'c', 'specify')).filter((path) => path.endsWith('notes.md'))).toEqual([
    'c/src/notes.md',
  ]);
});

test('an overlap refuses only if both entries bind the path', async () => {
  const repo = withFolders({});
  repo.write('c/src/.env');
  addEntries(repo, 'app', 'c/src/.env');
  expect(verdictOf(await grantFor(repo, 'implement', 'c'))).toEqual(blocked('grant.refused c/'));
  setPolicy(repo, { profile: 'concorde' });
  expect([await writable(repo, 'c'), await writable(repo, 'app')]).toEqual([AROUND_SRC, ['app/', 'c/src/.env']]);
});

test('a pending entry is writable, also where it is carved out of another', async () => {
  const repo = withFolders({ nested: 'innermost' });
  addPending(repo, 'app', 'later', 'c/src/later/');
  expect([await writable(repo, 'app'), await writable(repo, 'c')]).toEqual([
    ['app/', 'c/src/later/', 'later'],
    AROUND_SRC,
  ]);
});

test.each([
  ['CHK.owns.unique', (repo) => updateBlock(repo, 'c', ({ owns }) => owns.push(RULES_OF_B))],
  ['CHK.document.pair', (repo) => writeDocument(repo, 'c', 'specs/b/aside.md', '# Aside\n')],
  ['CHK.document.pair', (repo) => repo.remove('specs/b/aside.md')],
  ['CHK.contains.acyclic', (repo) => updateBlock(repo, 'c', ({ contains }) => contains.push(on('root')))],
  ['CHK.relation.endpoints', (repo) => updateBlock(repo, 'c', ({ uses }) => uses.push(on('nope')))],
])('%s anywhere in the project refuses even a grant that only reads, in warn mode too', async (rule, damage) => {
  const repo = sampleRepo();
  setPolicy(repo, { mode: 'warn' });
  damage(repo);
  repo.save();
  const { status, entries, findings } = await grantFor(repo, 'understand');
  expect([status, entries]).toEqual(['blocked', undefined]);
  expect(findings).toContainEqual(expect.objectContaining({ rule, severity: 'error' }));
});

test('the context identity follows the context, and nothing else', async () => {
  const repo = withMaterial();
  const identity = async (type = 'understand') => (await grantFor(repo, type)).context_identity;
  const [narrow, wide] = [await identity(), await identity('review-architecture')];
  repo.touch('app/main', 'b/v', RULES_OF_B);
  updateTerm(repo, 'probe', { title: 'Probe' });
  expect([
    (await identity()) === narrow,
    (await identity('implement')) === narrow,
    (await identity('review-architecture')) === wide,
  ]).toEqual([true, true, false]);

  const seen = [narrow];
  for (const change of [
    () => repo.touch(readingOf('a')),
    () => updateTerm(repo, 'value', { title: 'V' }),
    () => repo.touch('b/y'),
    () => repo.write('third/more'),
  ]) {
    change();
    seen.push(await identity());
  }
  expect(new Set(seen).size).toBe(5);
  repo.save();
  expect(await identity()).toBe(seen.at(-1));
});
