import { expect, test } from 'vitest';
import { CodeOwners, parseCodeOwners } from '../../src/model/formats/codeowners.js';
import { scanReading } from '../../src/model/formats/reading.js';
import { isIdentity } from '../../src/model/identity.js';
import { MARKS, megabyteOf } from '../support/oversized.js';

test.each(MARKS)('a megabyte of %j is read to the end as a reading, an identity or CODEOWNERS', (mark) => {
  const run = megabyteOf(mark);
  for (const prefix of ['', '#concept.a ', '## req.b', '<a id="a"></a>', '[a]: ', '## a {#']) {
    expect(scanReading('r.md', Buffer.from(`## req.first — A\n\n${prefix}${run}x`)).promises[0].id).toBe('req.first');
  }
  expect(isIdentity(`a${run}!`)).toBe(false);
  expect(new CodeOwners(parseCodeOwners(`${run}x ${run}\n/a/ @one`)).ownersOf('a/x')).toEqual(['@one']);
});
