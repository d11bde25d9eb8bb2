import { expect, test } from 'vitest';
import { sampleInMemory } from '../support/memory.js';
import { addEntries, contractFence, on, updateBlock, updateTerm } from '../support/sample-files.js';
import { findingsOf } from '../support/verdicts.js';

const ASIDE = 'specs/b/aside.md';
const term = (name, fields) => (repo) => updateTerm(repo, name, fields);
const block = (name, update) => (repo) => updateBlock(repo, name, update);
const aside = (text) => (repo) => repo.write(ASIDE, text);
const fence = (fields) => contractFence({ id: 'contract.b.other', ...fields });
const GONE = { definition: 'See [it](#concept.gone).' };
const atVersion = (version) => block('a', ({ participates }) => Object.assign(participates[0], { version }));

async function errorsAfter(old, change) {
  const repo = sampleInMemory();
  repo.inBase(() => old(repo));
  expect(findingsOf(await repo.validate())).not.toEqual([]);
  change(repo);
  return findingsOf(await repo.check('Modules: a, app, b, c, root'));
}

test.each([
  [
    'CHK.glossary.schema concept.list',
    term('list', { title: undefined }),
    term('list', { title: 'l', definition: '' }),
  ],
  ['CHK.glossary.schema concept.list', term('list', { title: undefined }), term('list', { explanation: undefined })],
  ['CHK.term.link concept.gone', term('list', GONE), term('probe', GONE)],
  ['CHK.contract.fence contract.b.other', aside(fence({ example: undefined })), aside(fence({ schema: undefined }))],
  [
    `CHK.contract.fence ${ASIDE}`,
    aside('```concorde-contract\n[\n```\n'),
    aside('```concorde-contract\n[\n```\n'.repeat(2)),
  ],
  ['CHK.participates.version contract.b.store', atVersion(2), atVersion(3)],
  [
    'CHK.relation.endpoints module.gone',
    block('c', ({ uses }) => uses.push(on('gone'))),
    block('c', ({ contains }) => contains.push(on('gone'))),
  ],
  ['CHK.binds.disjoint c/', (repo) => addEntries(repo, 'c', 'c/'), (repo) => addEntries(repo, 'c', 'c/')],
])('an old fault hides no new %s', async (expected, old, change) => {
  expect(await errorsAfter(old, change)).toEqual([expected]);
});

test.each([
  ['its entry is reworded', term('list', { title: undefined }), term('list', { definition: 'Other words.' })],
  ['it is half mended', aside(fence({ example: undefined, schema: undefined })), aside(fence({ example: undefined }))],
  [
    'it moves down its file',
    aside('```concorde-contract\n[\n```\n'),
    aside('# Aside\n\n```concorde-contract\n[\n```\n'),
  ],
])('an old fault stays old when %s', async (_, old, change) => {
  expect(await errorsAfter(old, change)).toEqual([]);
});
