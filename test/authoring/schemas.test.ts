import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { releasedClone } from '../support/released.js';
import { PROJECT, Repo } from '../support/repo.js';
import { GLOSSARY, metadataOf, sampleRepo } from '../support/sample.js';
import { adopted, readJson, succeed, WORKSPACE } from './support.js';

const shipped = (name) => JSON.parse(readFileSync(join(PROJECT, `schema/${name}.schema.json`), 'utf8'));

const ajv = new Ajv();
const accepts = { metadata: ajv.compile(shipped('metadata')), glossary: ajv.compile(shipped('glossary')) };

function expectAccepted(repo) {
  const files = repo.git('ls-files', '--cached', '--others', 'specs/*.json').split('\n');
  expect(files).toEqual(expect.arrayContaining([GLOSSARY, metadataOf('root')]));
  for (const path of files) {
    const check = accepts[path === GLOSSARY ? 'glossary' : 'metadata'];
    check(readJson(repo, path));
    expect({ path, errors: check.errors }).toEqual({ path, errors: null });
  }
}

test.each([
  ['metadata', 'metadata'],
  ['glossary', 'glossary'],
  ['policy', 'writeset'],
])('the shipped schema of the %s is current', async (file, name) => {
  expect(JSON.parse(await succeed(new Repo(), 'schema', file))).toEqual(shipped(name));
});

test('the schemas accept what the commands write, and what the first release wrote', async () => {
  const repo = await adopted(WORKSPACE);
  await succeed(repo, 'new', 'term', 'b', 'C', '--definition', 'A language.');
  await succeed(repo, 'new', 'contract', 'b', 'b.order');
  await succeed(repo, 'new', 'document', 'b', 'specs/b/notes.md');
  await succeed(repo, 'uses', 'c', 'b', '--for-tests', '--relies-on', 'contract.b.order');
  for (const project of [repo, releasedClone(), sampleRepo()]) expectAccepted(project);
});

test('the schemas allow an unknown key, and refuse a wrong value', () => {
  const repo = sampleRepo();
  const isAccepted = (kind, edit) => {
    const value = readJson(repo, kind === 'glossary' ? GLOSSARY : metadataOf('a'));
    edit(kind === 'glossary' ? value.concepts[0] : value);
    return accepts[kind](value);
  };
  expect(isAccepted('metadata', ({ defines }) => Object.assign(defines[0], { pending: [] }))).toBe(true);
  expect(isAccepted('glossary', (concept) => Object.assign(concept, { steward: 'me' }))).toBe(true);
  const faults = [
    ['metadata', ({ document }) => Object.assign(document, { role: 'modul' })],
    ['metadata', ({ module }) => delete module.includes],
    ['metadata', ({ module }) => Object.assign(module.uses[0], { relies_on: [] })],
    ['metadata', ({ module }) => Object.assign(module.uses[0], { meaning: 'about' })],
    ['metadata', ({ module }) => Object.assign(module.participates[0], { role: 'provider' })],
    ['metadata', ({ module }) => Object.assign(module.participates[0], { version: '1' })],
    ...['/a', 'a//b', 'a/../b', './a', 'a\\b'].map((path) => [
      'metadata',
      ({ defines }) => defines[0].entries.push(path),
    ]),
    ['glossary', (concept) => Object.assign(concept, { id: 'list' })],
    ['glossary', (concept) => Object.assign(concept, { explanation: '#about' })],
    ['glossary', (concept) => Object.assign(concept, { narrows: 'concept.value' })],
    ['glossary', (concept) => delete concept.definition],
  ];
  expect(faults.filter(([kind, edit]) => isAccepted(kind, edit)).map(String)).toEqual([]);
});
