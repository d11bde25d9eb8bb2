import { expect, test } from 'vitest';
import { declaredByCommits } from '../../src/declaration/commits.js';
import { parseBody } from '../../src/declaration/parse.js';
import { parseTitle } from '../../src/declaration/precedence.js';
import { unreadKeys } from '../../src/declaration/unread-keys.js';
import { MARKS, megabyteOf } from '../support/oversized.js';

/** GitHub's own limit. */
const longestBodyOf = (mark) => megabyteOf(mark).slice(0, 65_536);
const TOO_INTRICATE = 'too intricate to read';
const HISTORY = { knownModules: async () => new Set(['module.a']), revertedMessages: async () => [] };

test.each([...MARKS, '\n\n* Modules: a', '\nThis reverts commit 1234567 ('])(
  'a megabyte of %j is read to the end as a message or a title',
  async (mark) => {
    const run = megabyteOf(mark);
    const { evidence } = await declaredByCommits([`Subject\n\nKey: ${run}x\n\nText\n\nEvidence: seen`], HISTORY);
    expect(evidence).toBe('seen');
    expect(parseTitle(`fix(${run}`, () => true)).toEqual({});
  },
);

test.each(MARKS)('the longest body of %j is read to the end, or refused as too deep', (mark) => {
  const read = (prefix) => parseBody(`Evidence: seen\n\n${prefix}${longestBodyOf(mark)}x`).evidence;
  if (['- ', '1. ', '>', '<pre>'].includes(mark)) expect(() => read('')).toThrow(TOO_INTRICATE);
  else expect(['**Only-Paths: ', '## Only-Paths\n\n'].map(read)).toEqual(['seen', 'seen']);
});

test.each([
  ['quotes that each look ahead to the end', '> # a\nb\n'],
  ['tables whose short rows are filled up', `${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'a\n'.repeat(250)}\n`],
])('a body of %s is refused', (_, part) => {
  expect(() => parseBody(longestBodyOf(part))).toThrow(TOO_INTRICATE);
});

test.each(['Modules: ', 'Only-Paths (', '() ', '[ ', 'a/ - ', '<b>\n```\n\n'])(
  'an unread limit is noticed above the longest body of %j',
  (part) => {
    const body = `> Task-Type: test\n\n## Evidence\n\n${longestBodyOf(part)}`;
    expect(unreadKeys(body, () => false)).toContain('taskTypes');
  },
);
