// The commands that write leave a Concorde project as Concorde accepts it.
import { expect, test } from 'vitest';
import { addPending, metadataOf, POLICY, readingOf, sampleRepo, setEntries, setPolicy } from '../support/sample.js';
import {
  adopted,
  entriesOf,
  expectRefusal,
  expectValid,
  readJson,
  stateOf,
  succeed,
  WORKSPACE,
  writeFiles,
} from './support.js';

function concordeRepo() {
  const repo = sampleRepo();
  setPolicy(repo, { profile: 'concorde' });
  repo.save();
  return repo;
}

const definesOf = (repo, name) => readJson(repo, metadataOf(name)).defines;

async function expectSettled(repo) {
  await expectValid(repo);
  const before = stateOf(repo);
  await succeed(repo, 'init', '--update');
  expect(stateOf(repo)).toEqual(before);
}

const relate = (repo, name, source, target) =>
  repo.updateJson(metadataOf(name), ({ relations }) =>
    relations.push({ type: 'relates', source, verb: 'calls', target }),
  );

test.each(['bind --prune', 'init --update'])('%s keeps a pending entry', async (line) => {
  const repo = concordeRepo();
  addPending(repo, 'c', 'later/one');
  repo.remove('c');
  await succeed(repo, ...line.split(' '));
  expect(definesOf(repo, 'c')).toMatchObject([{ entries: ['later/one'], pending: ['later/one'] }]);
});

test('the mark goes with an entry that a new Module takes', async () => {
  const repo = concordeRepo();
  addPending(repo, 'c', 'soon/', 'later/');
  repo.write('soon/one');
  await succeed(repo, 'new', 'module', 'soon', 'soon');
  expect(definesOf(repo, 'c')).toMatchObject([{ entries: ['c/', 'later/'], pending: ['later/'] }]);
});

test('a pending entry moves with its package', async () => {
  const repo = await adopted(WORKSPACE);
  addPending(repo, 'a', 'packages/a/later.js');
  repo.save();
  repo.git('mv', 'packages/a', 'packages/moved');
  await succeed(repo, 'init', '--update');
  expect(definesOf(repo, 'a')).toMatchObject([
    { entries: ['packages/moved/', 'packages/moved/later.js'], pending: ['packages/moved/later.js'] },
  ]);
});

test.each([
  ['bind --prune', ['c']],
  ['init --update', ['c']],
  ['new module d c', []],
])('%s removes the realization that it empties, with its relations', async (line, gone) => {
  const repo = concordeRepo();
  relate(repo, 'c', 'realization.c', 'module.c');
  repo.save();
  repo.remove(...gone);
  expect(await succeed(repo, ...line.split(' '))).toContain('realization.c is removed with its relations');
  expect(readJson(repo, metadataOf('c'))).toMatchObject({ defines: [], relations: [] });
  await expectSettled(repo);
  repo.write('again/one');
  await succeed(repo, 'bind', 'c', 'again');
  expect(entriesOf(repo).c).toEqual(['again/']);
});

test.each([
  [metadataOf('app'), (repo) => relate(repo, 'app', 'module.app', 'realization.c')],
  [
    readingOf('app'),
    (repo) => repo.write(readingOf('app'), `${repo.read(readingOf('app'))}[c](../c/module.md#realization.c)\n`),
  ],
])('a realization that %s names is never removed', async (file, refer) => {
  const repo = concordeRepo();
  refer(repo);
  repo.save();
  repo.remove('c');
  await expectRefusal(repo, ['bind', '--prune'], new RegExp(`realization.c of c is left with no entry.*${file}`));
  setPolicy(repo, { profile: 'git' });
  expect(await succeed(repo, 'bind', '--prune')).toContain('is left with no entry');
  expect(definesOf(repo, 'c')).toMatchObject([{ entries: [] }]);
});

test('a realization that was empty already is left alone', async () => {
  const repo = concordeRepo();
  setEntries(repo, 'c');
  repo.remove('c');
  await expectSettled(repo);
});

test('a Module that was pruned to nothing is still dropped with its package', async () => {
  const repo = await adopted(WORKSPACE);
  repo.save();
  repo.remove('packages/c');
  await succeed(repo, 'bind', '--prune');
  await succeed(repo, 'init', '--update');
  expect([entriesOf(repo).c, repo.exists(readingOf('c'))]).toEqual([undefined, false]);
});

test.each([
  ['concorde', 'specs/c/notes.md', 'module'],
  ['git', 'specs/c/module.md', 'implementation'],
])("under the %s profile, a dropped Module's prose is no second main document", async (profile, reading, role) => {
  const repo = await adopted(WORKSPACE);
  setPolicy(repo, { profile });
  repo.touch(readingOf('c'));
  repo.write(readingOf('a'), `${repo.read(readingOf('a'))}\nSee [c](../c/module.md) and [b](../b/module.md).\n`);
  const prose = repo.read(readingOf('c'));
  repo.save();
  repo.remove('packages/c');
  await succeed(repo, 'init', '--update');
  expect(readJson(repo, metadataOf('root')).module.owns).toEqual([readingOf('root'), reading]);
  expect([repo.read(reading), readJson(repo, `${reading}.json`).document.role]).toEqual([prose, role]);
  expect(repo.read(readingOf('a'))).toContain(`[c](${reading.replace('specs', '..')}) and [b](../b/module.md)`);
  await expectSettled(repo);
});

test('a first policy opens nothing, even for a bot', async () => {
  const repo = sampleRepo();
  repo.remove(POLICY, 'package-lock.json');
  writeFiles(repo, {
    'release-please-config.json': { packages: { '.': { 'release-type': 'simple' } } },
    '.release-please-manifest.json': { '.': '1.0.0' },
  });
  await succeed(repo, 'bind', 'root', 'release-please-config.json', '.release-please-manifest.json');
  repo.save();
  const output = await succeed(repo, 'init');
  expect(readJson(repo, POLICY)).not.toHaveProperty('open');
  expect(output).toMatch(/have no Module: .*CHANGELOG\.md.*`writeset bind`, which Concorde requires/);
});
