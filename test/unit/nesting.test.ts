import { expect, test } from 'vitest';
import { SUBMODULE_MODE } from '../../src/git/tree.js';
import { asJson } from '../support/files.js';
import { MemoryRepo } from '../support/memory.js';
import { metadataOf, POLICY, REGISTRY, readingOf } from '../support/sample-files.js';
import { blocked, PASSED, verdictOf } from '../support/verdicts.js';

const THREE_LEVELS = { app: ['src/'], pay: ['src/pay/'], card: ['src/pay/card/', 'src/card.js'] };

/** Writes the spec files for Modules that have these entries. */
function lay(repo, entriesByName, policy = {}) {
  const block = (name) => ({ owns: [readingOf(name)], contains: [], uses: [], includes: [], participates: [] });
  for (const [name, entries] of Object.entries(entriesByName)) {
    repo.write(readingOf(name), `# ${name}\n`);
    const document = { id: `document.${name}`, owner: `module.${name}` };
    const defines = [{ id: `realization.${name}`, type: 'realization', entries }];
    repo.write(metadataOf(name), asJson({ schema_version: 3, document, module: block(name), defines }));
  }
  const records = Object.keys(entriesByName).map((name) => ({
    id: `module.${name}`,
    entry: readingOf(name),
    ...block(name),
  }));
  repo.write(REGISTRY, asJson({ schema_version: 3, modules: records }));
  repo.write(POLICY, asJson({ version: 1, profile: 'git', nested: 'innermost', ...policy }));
}

function nested(entriesByName = THREE_LEVELS, policy = {}) {
  const repo = new MemoryRepo();
  for (const path of ['src/main.js', 'src/card.js', 'src/pay/pay.js', 'src/pay/card/card.js']) repo.write(path);
  repo.inBase(() => lay(repo, entriesByName, policy));
  return repo;
}

const required = async (repo) =>
  (await repo.check('Task-Type: project')).impact.map(({ module }) => module.replace('module.', '')).join();

test.each([
  ['src/main.js', 'app'],
  ['src/.new', 'app'],
  ['src/card.js', 'card'],
  ['src/pay/new.js', 'pay'],
  ['src/pay/card/card.js', 'card'],
  ['src/Pay/pay.js', 'app,pay'],
  ['src/pay/CARD/new.js', 'card,pay'],
])('%s requires %s', async (path, modules) => {
  const repo = nested();
  repo.write(path, 'edited');
  expect(await required(repo)).toBe(modules);
  expect(verdictOf(await repo.check(`Modules: ${modules}`))).toEqual(PASSED);
});

test('equal entries share', async () => {
  const repo = nested({ ...THREE_LEVELS, audit: ['src/pay/'] });
  repo.touch('src/pay/pay.js');
  expect(await required(repo)).toBe('audit,pay');
});

test.each([
  ['adding an entry', { card: [...THREE_LEVELS.card, 'src/pay/pay.js'] }, 'card,pay'],
  ['adding one inside its own', { pay: ['src/pay/', 'src/pay/pay.js'] }, 'pay'],
  ['taking a file back', { app: ['src/', 'src/pay/card/card.js'] }, 'app,card'],
  ['removing an entry', { card: ['src/card.js'] }, 'card,pay'],
  ['removing a file entry', { card: ['src/pay/card/'] }, 'app,card'],
])('%s requires the nearest Module around it', async (_, entries, modules) => {
  const repo = nested();
  lay(repo, { ...THREE_LEVELS, ...entries });
  expect(await required(repo)).toBe(modules);
});

test('the Module that a removed entry falls back to is named', async () => {
  const repo = nested();
  lay(repo, { ...THREE_LEVELS, pay: [] });
  const report = await repo.check('Modules: pay');
  expect(verdictOf(report)).toEqual(blocked(`write.shared ${metadataOf('pay')}`));
  expect(report.findings[0].message).toContain('removes the entry src/pay/');
});

test('a Module that only leaves the registry hands its files back too', async () => {
  const repo = nested();
  lay(repo, { app: THREE_LEVELS.app, card: THREE_LEVELS.card });
  expect(await required(repo)).toBe('app');
});

test("the base's policy decides", async () => {
  const repo = nested(THREE_LEVELS, { nested: 'shared' });
  lay(repo, THREE_LEVELS);
  repo.touch('src/pay/pay.js');
  expect(await required(repo)).toBe('app,pay');
});

test("a file that the profile skips is the inner Module's to bind", async () => {
  const repo = nested(THREE_LEVELS, { profile: 'concorde' });
  repo.write('src/pay/.env');
  expect(verdictOf(await repo.check('Modules: pay'))).toEqual(blocked('write.unbound src/pay/.env'));
  lay(repo, { ...THREE_LEVELS, pay: ['src/pay/', 'src/pay/.env'] }, { profile: 'concorde' });
  expect(verdictOf(await repo.check('Modules: pay'))).toEqual(PASSED);
});

test('both spellings of a submodule share it', async () => {
  const repo = nested({ ...THREE_LEVELS, a: ['src/lib'], b: ['src/lib/'] });
  repo.inBase(() => repo.write('src/lib', 'one', SUBMODULE_MODE));
  repo.write('src/lib', 'two', SUBMODULE_MODE);
  expect(await required(repo)).toBe('a,b');
});

test('an entry with the wrong slash takes nothing', async () => {
  const repo = nested({ app: ['src/'], pay: ['src/main.js/', 'src/pay'] });
  repo.write('src/main.js', 'commit', SUBMODULE_MODE);
  expect(await required(repo)).toBe('app,pay');
  repo.reset();
  lay(repo, { app: ['src/'], pay: ['src/main.js/', 'src/pay', 'src/pay/'] });
  expect(await required(repo)).toBe('app,pay');
});
