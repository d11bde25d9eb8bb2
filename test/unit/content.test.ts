import { expect, test } from 'vitest';
import { checkChange } from '../../src/check/check-change.js';
import { contentOf } from '../../src/judge/facts.js';
import { LIMITS } from '../../src/model/limits.js';
import { sampleInMemory } from '../support/memory.js';

const shown = (content) => (content === null ? 'none' : (content.bytes?.toString() ?? `${content.size} bytes`));

/** A rule that asks for some files, and reports what it is given of others. */
const ruleReading = (asked, used = asked) => ({
  id: 'test.content',
  kind: 'structure',
  severity: 'note',
  readsContent: ({ changes }) => changes.map(({ change }) => change.path).filter((path) => asked.includes(path)),
  check: (facts) =>
    used.map((path) => {
      const { base, head } = contentOf(facts, path);
      return { message: `${shown(base)} > ${shown(head)}`, remedies: [] };
    }),
});

test('a rule gets both versions of the changed files that it asks for', async () => {
  const repo = sampleInMemory();
  repo.inBase(() => ['a/x', 'a/w'].map((path) => repo.write(path, 'old')));
  repo.write('a/x', 'new');
  repo.remove('a/w');
  repo.write('a/added', 'added');
  repo.write('a/huge', Buffer.alloc(LIMITS.fileBytes + 1));
  const report = await repo.check('Modules: a', { rules: [ruleReading(['a/x', 'a/w', 'a/added', 'a/huge'])] });
  expect(report.findings.map(({ message }) => message)).toEqual([
    'old > new',
    'old > none',
    'none > added',
    `none > ${LIMITS.fileBytes + 1} bytes`,
  ]);
});

test('a file that no rule asked for is not read, and never passes for empty', async () => {
  const repo = sampleInMemory();
  repo.touch('a/x', 'a/w');
  const rules = [ruleReading(['a/x'], ['a/w'])];
  await expect(checkChange(repo.source('Modules: a'), { rules })).rejects.toThrow('a/w was not loaded');
});
