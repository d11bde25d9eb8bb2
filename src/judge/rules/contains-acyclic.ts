import { stronglyConnected } from '../../model/graph.js';
import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { blockPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const containsAcyclic: StructureRule = {
  id: 'CHK.contains.acyclic',
  severity: 'error',
  when: 'A Module contains itself, directly or through others.',
  why: 'Composition is a forest. Only `uses` may form cycles.',
  fix: 'Remove one `contains` of the cycle, or make it a `uses`.',
  reads: [],
  inspect(snapshot) {
    const { modules } = specsOf(snapshot);
    const componentOf = stronglyConnected(
      new Map([...modules].map(([id, { block }]) => [id, block.contains.map(({ target }) => target)])),
    );
    return [...modules.values()].flatMap((module) =>
      module.block.contains.flatMap(({ target }, index) => {
        if (componentOf.get(target) !== componentOf.get(module.id)) return [];
        const name = shortName(module.id);
        return {
          place: blockPlace(module, 'contains', index, 'target'),
          subject: target,
          modules: [module.id],
          message:
            target === module.id
              ? `${name} contains itself`
              : `${name} contains ${shortName(target)}, which in turn contains ${name}`,
          remedies: [edit('remove one "contains" of the cycle')],
        };
      }),
    );
  },
};
