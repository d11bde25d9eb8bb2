import { describe, expect, test } from 'vitest';
import { sampleInMemory } from '../support/memory.js';
import { contractFence, GLOSSARY, RULES_OF_B } from '../support/sample-files.js';
import { findingsOf } from '../support/verdicts.js';

const rules = ({ keep = '£1', expiry = '£2', semantics = '£3', unit = '£4', above = '' }) =>
  [
    `# Rules${above}`,
    `## req.b.keep - Keeping\n\nIt costs ${keep}.`,
    `## scenario.b.expiry - Expiry\n\nIt costs ${expiry}.`,
    `## Storing\n\n${contractFence({ semantics, schema: { const: unit } })}`,
  ].join('\n\n');

const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');

async function changed(save, before, after) {
  const repo = sampleInMemory();
  repo.inBase(() => repo.write(RULES_OF_B, save(rules(before))));
  repo.write(RULES_OF_B, save(rules(after)));
  const report = await repo.check('Modules: b');
  return [...report.specChange.promises.map(({ id }) => id), ...findingsOf(report, 'warning')];
}

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', utf16],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
])('in a reading saved as %s', (_, save) => {
  test.each([
    [{ keep: '¥1' }, ['req.b.keep']],
    [{ expiry: '¥2' }, ['scenario.b.expiry']],
    [{ semantics: '¥3' }, ['contract.b.store']],
    [{ unit: '¥4' }, ['contract.b.store', 'contract.unversioned contract.b.store']],
    [{ above: '\n\nPrices are in £.\n\nOr in ¥.' }, []],
  ])('%j changes %j', async (after, expected) => expect(await changed(save, {}, after)).toEqual(expected));
});

test('a replacement character in UTF-16 is text like any other', async () => {
  const before = { keep: '\uFFFD', expiry: '£' };
  expect(await changed(utf16, before, { ...before, above: '\n\n£\n\n¥' })).toEqual([]);
});

test.each([RULES_OF_B, GLOSSARY])('%s in UTF-16 with no mark is refused by name', async (path) => {
  const repo = sampleInMemory();
  repo.write(path, Buffer.from(repo.read(path), 'utf16le'));
  const report = await repo.check('Modules: b');
  expect(findingsOf(report)).toEqual([`project.unreadable ${path}`]);
  expect(report.findings[0].message).toMatch(/UTF-16.*save it as UTF-8/);
});
