// Specs from the cache are parsed only where they are asked for, and a head is the base revised. Neither may show.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkChange } from '../../src/check/check-change.js';
import { reliedOn, specOf, termsOf } from '../../src/model/context.js';
import { LazyMap } from '../../src/model/lazy-map.js';
import { edited, filesOf, holds, project, revision, smallEdit } from '../support/generated-project.js';
import { MemoryRepo, sampleInMemory } from '../support/memory.js';
import {
  addEntries,
  GLOSSARY,
  on,
  REGISTRY,
  RULES_OF_B,
  readingOf,
  refreshMirror,
  term,
  updateBlock,
  updateTerm,
  writeModule,
} from '../support/sample-files.js';

const PROJECT_LEVEL = 'Task-Type: project';

const anyEdit = fc.oneof(
  smallEdit,
  // The mirror goes stale.
  smallEdit.map(([base, head]) => [base, new Map(head).set(REGISTRY, base.get(REGISTRY))]),
  project.map(filesOf).map((files) => [files, edited(files, ['specs/extra.md'])]),
  fc.tuple(project, revision).map(([drawn, redrawn]) => [filesOf(drawn), filesOf({ ...drawn, ...redrawn })]),
);

const checkCached = (repo, spoil) => checkChange(repo.cached(spoil).source(PROJECT_LEVEL));

const contentOf = ({ project: { outline }, specs }) => [
  outline,
  ...[specs.modules, specs.metadata, specs.readings, specs.concepts].map((map) => map.values()),
];

test('a cached base gives the same report, and a revised head is the one that would be read afresh', () =>
  holds(400, anyEdit, async ([base, head]) => {
    const repo = MemoryRepo.of(base, head);
    const expected = await repo.check(PROJECT_LEVEL);
    const cached = await checkCached(repo);
    expect(await repo.check(PROJECT_LEVEL)).toEqual(expected);
    const afresh = await checkChange(MemoryRepo.of(head).source(PROJECT_LEVEL), { depth: 'specs' });
    const { head: revised } = cached.facts.comparison;
    if (revised.specs) expect(contentOf(revised)).toEqual(contentOf(afresh.facts.comparison.base));
  }));

test('a search of the cache finds every Module that reads what changed', async () => {
  let readersSeen = 0;
  await holds(400, anyEdit, async (sides) => {
    const { facts, concerns } = await checkCached(MemoryRepo.of(...sides));
    const concerned = new Set(concerns().reasons.map(({ module }) => module));
    const { base, head, changes } = facts.comparison;
    const changed = new Set([
      ...changes.flatMap(({ path }) => [base, head].map((side) => side.project.documentAt(path)?.reading)),
      ...facts.specDifference.promises.map(({ id }) => id),
    ]);
    for (const { specs } of head.specs ? [base, head] : []) {
      const reads = (module) => [
        ...specOf(specs, module).map(({ reading }) => reading),
        ...termsOf(specs, module),
        ...reliedOn(module).filter((id) => !id.startsWith('concept.')),
        ...module.block.participates.map(({ contract }) => contract),
      ];
      const readers = specs.modules.values().filter((module) => reads(module).some((read) => changed.has(read)));
      readersSeen += readers.filter(({ id }) => !facts.changedModules.includes(id)).length;
      expect(readers.map(({ id }) => id).filter((id) => !concerned.has(id))).toEqual([]);
    }
  });
  expect(readersSeen).toBeGreaterThan(100);
});

test.for([
  ['an entry', (repo) => addEntries(repo, 'c', 'lib/shared.txt')],
  ['a relation', (repo) => updateBlock(repo, 'c', ({ uses }) => uses.push(on('b', 'req.b.keep')))],
  ['a requirement', (repo) => repo.replace(RULES_OF_B, 'a day.', 'a week.')],
  ['the list of requirements', (repo) => repo.replace(RULES_OF_B, '## Storing', '## req.b.more — More\n\n## Storing')],
  ['the list of terms', (repo) => repo.updateJson(GLOSSARY, ({ concepts }) => concepts.push(term('word', 'b')))],
  ['a definition', (repo) => updateTerm(repo, 'value', { definition: 'Any.' })],
])('an edit to %s parses nothing of a Module that is no neighbour', async ([, edit]) => {
  const repo = sampleInMemory();
  repo.inBase(() => {
    writeModule(repo, 'far', []);
    refreshMirror(repo);
  });
  edit(repo);
  const spoil = (text) => text.replace(new RegExp(`\\n(?=.*${readingOf('far')})`, 'g'), '\nnot JSON');
  const { status, facts, concerns } = await checkCached(repo, spoil);
  expect([status, concerns().reasons.length > 0]).toEqual(['ok', true]);
  for (const map of ['metadata', 'readings'])
    expect(() => facts.comparison.head.specs[map].get(readingOf('far'))).toThrow(SyntaxError);
});

test.for(['plain', 'a "quote" and a \\', 'two\nlines', '(.*)+[', 'café \u{1F600}', 'x'.repeat(40_000)])(
  'any text can be searched for, and looked up again and again (%#)',
  (text) => {
    const values = ['other', text, `in ${text} too`].map((name) => ({ name }));
    const map = LazyMap.fromText(LazyMap.of(values, ({ name }) => name).toText());
    expect(map.mentioning([text, 'absent']).slice(-2)).toEqual(values.slice(1));
    const lookUp = map.index(({ name }) => [[name, name.length]]);
    expect(Array.from({ length: 40 }, (_, nth) => lookUp(`absent ${nth}`)).flat()).toEqual([]);
    expect(lookUp(text)).toEqual([text.length]);
  },
);
