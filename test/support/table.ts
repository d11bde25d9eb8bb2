import { expect, test } from 'vitest';
import { sampleInMemory } from './memory.js';
import { blocked, PASSED, verdictOf } from './verdicts.js';

/** A row changes the sample, after its `base` has landed, and gives the errors under each declaration. */
export function table(rows) {
  for (const { name, base = () => {}, change, errors } of rows) {
    test.each(Object.entries(errors))(`${name}: %j`, async (declaration, expected) => {
      const repo = sampleInMemory();
      repo.inBase(() => base(repo));
      change(repo);
      expect(verdictOf(await repo.check(declaration))).toEqual(expected.length > 0 ? blocked(...expected) : PASSED);
    });
  }
}
