import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeValues } from '../../../src/authoring/merge/values.js';

const word = fc.constantFrom('a', 'b', 'c', 'd');
const item = fc.record({ id: word, entries: fc.array(word), title: word }, { requiredKeys: ['id'] });
const file = fc.record({ defines: fc.array(item), uses: fc.array(word), risk: word }, { requiredKeys: [] });

test('whether a merge clashes does not depend on which side is ours', () => {
  fc.assert(
    fc.property(file, file, file, (base, ours, theirs) => {
      const swapped = mergeValues({ base, ours: theirs, theirs: ours });
      expect(mergeValues({ base, ours, theirs }).clashes).toHaveLength(swapped.clashes.length);
    }),
    { seed: 1 },
  );
});

test('lists of people, and lists whose order matters, are one value', () => {
  for (const key of ['reviewers', 'operators', 'quiet']) {
    const { clashes } = mergeValues({ base: { [key]: [] }, ours: { [key]: ['a'] }, theirs: { [key]: ['b'] } });
    expect(clashes).toEqual([`${key} is ["a"] on one side and ["b"] on the other`]);
  }
});
