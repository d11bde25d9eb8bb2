// An edit has only the Modules inspected that can notice it. That must never change what is found.
import { expect, test } from 'vitest';
import { checkChange } from '../../src/check/check-change.js';
import { narrowed } from '../../src/judge/focus.js';
import { holds, smallEdit } from '../support/generated-project.js';
import { MemoryRepo, sampleInMemory } from '../support/memory.js';
import {
  GLOSSARY,
  metadataOf,
  on,
  POLICY,
  RULES_OF_B,
  readingOf,
  term,
  updateBlock,
  updateTerm,
} from '../support/sample-files.js';

const PROJECT_LEVEL = 'Task-Type: project';

async function inFocus(repo) {
  const { comparison, specDifference } = (await checkChange(repo.source(PROJECT_LEVEL))).facts;
  const { focus } = narrowed(comparison, specDifference.concepts)?.head ?? {};
  return focus && [...focus.modules, ...focus.concepts].map(({ id }) => id);
}

/** A change to the policy, though only to its spacing, has the whole project inspected. */
async function structureFaults(repo) {
  const faults = async () => (await repo.check(PROJECT_LEVEL)).findings.filter(({ rule }) => /^CHK|^link/.test(rule));
  const near = await faults();
  repo.write(POLICY, `${repo.read(POLICY)}\n`);
  expect([await inFocus(repo), await faults()]).toEqual([undefined, near]);
  return near.map(({ rule, path }) => `${rule} ${path}`);
}

test('a small edit gives what the whole project does', async () => {
  let narrowings = 0;
  await holds(600, smallEdit, async (sides) => {
    const repo = MemoryRepo.of(...sides).cached();
    if ((await inFocus(repo))?.length > 0) narrowings += 1;
    await structureFaults(repo);
  });
  expect(narrowings).toBeGreaterThan(150);
});

test.for([
  ['a new `uses`', (repo) => updateBlock(repo, 'c', ({ uses }) => uses.push(on('b'))), ['module.c']],
  ['a reworded requirement', (repo) => repo.replace(RULES_OF_B, 'a day.', 'a week.'), ['module.b']],
  ['a reworded term', (repo) => updateTerm(repo, 'value', { definition: 'Any.' }), ['concept.value']],
  ['a renamed requirement', (repo) => repo.replace(RULES_OF_B, 'req.b.keep', 'req.b.hold'), ['module.b', 'module.a']],
  [
    'a new term',
    (repo) => repo.updateJson(GLOSSARY, ({ concepts }) => concepts.splice(1, 0, term('map', 'c'))),
    ['concept.map', 'concept.probe'],
  ],
  ['a document given up', (repo) => updateBlock(repo, 'b', ({ owns }) => owns.pop()), undefined],
])('the focus of %s', async ([, edit, focus]) => {
  const repo = sampleInMemory().cached();
  edit(repo);
  expect(await inFocus(repo)).toEqual(focus);
});

test.for([
  [
    'an identity that a Module has',
    (repo) => repo.replace(metadataOf('c'), 'realization.c', 'module.app'),
    'CHK.node.id',
  ],
  [
    'an anchor that a term needs',
    (repo) => repo.replace(readingOf('c'), '"about"', '"other"'),
    `CHK.node.meaning ${GLOSSARY}`,
  ],
  [
    'a term out of order',
    (repo) => repo.updateJson(GLOSSARY, ({ concepts }) => concepts.unshift(term('word', 'c'))),
    `CHK.glossary.schema ${GLOSSARY}`,
  ],
])('a fault outside the edit is found: %s', async ([, edit, fault]) => {
  const repo = sampleInMemory().cached();
  edit(repo);
  expect(await structureFaults(repo)).toContainEqual(expect.stringContaining(fault));
});

test("a new promise is a fault of a Module whose relation another's prose explains by it", async () => {
  const repo = sampleInMemory().cached();
  repo.inBase(() => {
    updateBlock(repo, 'a', ({ uses }) => Object.assign(uses[0], { meaning: `${readingOf('c')}#about` }));
    repo.replace(readingOf('c'), 'About c.', 'See [it](../b/rules.md#req.b.more).');
  });
  repo.replace(RULES_OF_B, '## Storing', '## req.b.more — More\n\n## Storing');
  expect(await structureFaults(repo)).toEqual([`CHK.relies-on.linked ${readingOf('a')}.json`]);
});

test("a link in one Module's prose is a fault of another whose relation it explains", async () => {
  const repo = sampleInMemory();
  repo.inBase(() =>
    updateBlock(repo, 'a', ({ uses }) => Object.assign(uses[0], { meaning: `${readingOf('c')}#about` })),
  );
  repo.replace(readingOf('c'), 'About c.', 'See [it](../b/rules.md#scenario.b.expiry).');
  expect(await structureFaults(repo)).toEqual([`CHK.relies-on.linked ${readingOf('a')}.json`]);
});
