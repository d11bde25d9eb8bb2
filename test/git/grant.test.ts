import { expect, test } from 'vitest';
import { grant } from '../support/library.js';
import { asJson, blocked, FAILED, verdictOf } from '../support/repo.js';
import {
  addEntries,
  GLOSSARY,
  metadataOf,
  RULES_OF_B,
  readingOf,
  sampleRepo,
  updateBlock,
  updateTerm,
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
