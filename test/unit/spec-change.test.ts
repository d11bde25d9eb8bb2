import { expect, test } from 'vitest';
import { sampleInMemory } from '../support/memory.js';
import { asMarkdown, asText } from '../support/rendered.js';
import {
  contractFence,
  GLOSSARY,
  RULES_OF_B,
  readingOf,
  term,
  updateBlock,
  updateTerm,
  writeDocument,
} from '../support/sample-files.js';
import { blocked, findingsOf, PASSED, verdictOf } from '../support/verdicts.js';

const promisesOf = ({ specChange }) => specChange.promises.map(({ change, kind, id }) => `${change} ${kind} ${id}`);

test.each([
  ['text in a section', (text) => text.replace('it is gone', 'it is kept'), ['changed scenario scenario.b.expiry']],
  [
    'a deeper heading',
    (text) => text.replace('## scenario', '### Detail\n\n## scenario'),
    ['changed requirement req.b.keep'],
  ],
  [
    'blank lines and a later section',
    (text) => text.replace('## scenario', '\n\n## Other\n\nText.\n\n## scenario'),
    [],
  ],
  ['a heading inside a fence', (text) => `${text}\n~~~\n## req.b.fake — No\n~~~\n`, []],
  ['headings of level 1 and 6', (text) => `${text}\n# req.b.one — No\n###### req.b.six — No\n`, []],
  ["a contract's layout", (text) => text.replace(/\n {2}/g, ' '), []],
  [
    "a contract's value",
    (text) => text.replace('Stores a value.', 'Stores it.'),
    ['changed contract contract.b.store'],
  ],
])('%s', async (_, rewrite, expected) => {
  const repo = sampleInMemory();
  repo.write(RULES_OF_B, rewrite(repo.read(RULES_OF_B)));
  expect(promisesOf(await repo.check())).toEqual(expected);
});

test('documents and promises are reported in all three formats, and a promise that moves changes', async () => {
  const repo = sampleInMemory();
  repo.replace(RULES_OF_B, contractFence(), '');
  writeDocument(repo, 'b', 'specs/b/api.md', contractFence());
  repo.remove('specs/b/aside.md', 'specs/b/aside.md.json');
  updateBlock(repo, 'b', (block) => block.owns.splice(2, 1, 'specs/b/api.md'));
  repo.updateJson(GLOSSARY, ({ concepts }) => concepts.push(term('word', 'b')));
  const report = await repo.check('Modules: b');
  expect(verdictOf(report)).toEqual(PASSED);
  expect(report.specChange.documents).toEqual({
    created: ['specs/b/api.md'],
    changed: [readingOf('b'), RULES_OF_B],
    deleted: ['specs/b/aside.md'],
  });
  expect(promisesOf(report)).toEqual(['added concept concept.word', 'changed contract contract.b.store']);
  for (const render of [asText, asMarkdown]) {
    expect(render(report)).toMatch(/created.*api\.md.*deleted.*aside\.md.*added.*concept\.word/s);
  }
});

test('Changed-Promises holds a change to what it announced', async () => {
  const repo = sampleInMemory();
  repo.replace(RULES_OF_B, '"type": "string"', '"type": ["string", "number"]');
  const report = await repo.check('Modules: b\nChanged-Promises: req.b.keep');
  expect(verdictOf(report)).toEqual(blocked('promise.undeclared contract.b.store'));
  expect(findingsOf(report, 'warning')).toEqual([
    'contract.unversioned contract.b.store',
    'promise.unchanged req.b.keep',
  ]);
});

test('retiring a concept takes the documents that link it along', async () => {
  const repo = sampleInMemory();
  updateTerm(repo, 'probe', { retired: { reason: 'Unused.' } });
  expect((await repo.check('Modules: c')).findings).toMatchObject([
    { rule: 'concept.retired', path: readingOf('c'), line: 5, modules: ['module.c'] },
  ]);
  repo.write(readingOf('c'), '# c\n');
  expect(verdictOf(await repo.check('Modules: c'))).toEqual(PASSED);
});
