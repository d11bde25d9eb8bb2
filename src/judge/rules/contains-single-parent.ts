import { groupBy, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { blockPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';
import { names } from '../words.js';

export const containsSingleParent: StructureRule = {
  id: 'CHK.contains.single-parent',
  severity: 'error',
  when: 'Two Modules contain the same one.',
  why: 'Composition is a forest: a Module has one parent at most.',
  fix: 'Keep one `contains`, and make the other a `uses`.',
  reads: [],
  inspect(snapshot) {
    const edges = [...specsOf(snapshot).modules.values()].flatMap((parent) =>
      parent.block.contains.map(({ target }, index) => ({ parent, target, index })),
    );
    return [...groupBy(edges, ({ target }) => target).values()].flatMap((group) => {
      const parents = unique(group.map(({ parent }) => parent.id));
      if (parents.length < 2) return [];
      return group.map(({ parent, target, index }) => ({
        place: blockPlace(parent, 'contains', index, 'target'),
        subject: target,
        modules: parents,
        message: `${shortName(target)} is contained by ${names(parents)}`,
        remedies: [edit('keep one "contains", and make the other a "uses"')],
      }));
    });
  },
};
