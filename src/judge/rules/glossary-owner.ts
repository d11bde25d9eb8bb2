import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { conceptPlace } from '../places.js';
import { type ChangeRule, edit, type Pointed, WITHDRAW } from '../rule.js';
import { declareModules, strayConcepts } from '../undeclared.js';
import { names } from '../words.js';

export const glossaryOwner: ChangeRule = {
  id: 'glossary.owner',
  severity: 'error',
  when: 'A glossary entry is added, changed or removed, and its owner in the base or the head is not declared.',
  why: 'The glossary is one file that is owned entry by entry. Moving a concept needs both owners.',
  fix: 'Undo the edit to that entry, or add its owner with `writeset declare --add MODULE`.',
  check(judged) {
    const stray = judged.isDeclared ? strayConcepts(judged) : [];
    const { base, head } = judged.comparison;
    // Withdrawing the file would take the change's own entries with it.
    const undo =
      stray.length === judged.specDifference.concepts.length ? WITHDRAW : edit('undo the edit to that entry');
    return stray.map(({ concept: { id, before, after }, missing }) => {
      const owned: Pointed[] = before
        ? [
            {
              ...conceptPlace(specsOf(base), before.index, 'owner'),
              tree: 'base',
              message: `gives it to ${shortName(before.owner)}`,
            },
          ]
        : [];
      return {
        place: after
          ? conceptPlace(specsOf(head), after.index)
          : { ...conceptPlace(specsOf(base), before?.index ?? 0), tree: 'base' },
        subject: id,
        modules: missing,
        message: `${id} was ${!before ? 'added' : after ? 'changed' : 'removed'}, and belongs to ${names(missing)}, which this change does not declare`,
        related: owned,
        remedies: [undo, declareModules(missing)],
      };
    });
  },
};
