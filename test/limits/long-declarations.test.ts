import { expect, test } from 'vitest';
import { parseBody } from '../../src/declaration/parse.js';
import { parseTitle } from '../../src/declaration/precedence.js';
import { parseTrailers } from '../../src/declaration/trailers.js';
import { MARKS, megabyteOf } from '../support/oversized.js';

test.each(MARKS)('a megabyte of %j is read to the end as a body, a message or a title', (mark) => {
  const run = megabyteOf(mark);
  for (const prefix of ['', 'Modules: ', '**Only-Paths: ']) {
    expect(parseBody(`Evidence: seen\n\n${prefix}${run}x`).evidence).toBe('seen');
  }
  expect(parseTrailers(`Subject\n\nKey: ${run}x\n\nModules: a`)).toBeTypeOf('object');
  expect(parseTitle(`fix(${run}`, () => true)).toEqual({});
});
