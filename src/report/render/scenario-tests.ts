import { listed } from '../../model/words.js';
import type { PromiseChange } from '../report.js';

const MOST_TESTS = 5;

/** What follows a changed promise on its line. `code` marks up a test's place. */
export function testsClause({ tests, change }: PromiseChange, code: (place: string) => string): string {
  if (tests === undefined) return '';
  if (tests === null) return ': its tests were not searched for, since there are too many files to fetch';
  if (tests.length === 0) return ': no test verifies it';
  const places = tests.map(({ path, line }) => code(`${path}:${line}`));
  return `: ${change === 'removed' ? 'still named' : 'verified'} by ${listed(places, MOST_TESTS)}`;
}
