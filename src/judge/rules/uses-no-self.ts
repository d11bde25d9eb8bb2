import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { blockPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const usesNoSelf: StructureRule = {
  id: 'CHK.uses.no-self',
  severity: 'error',
  when: 'A Module uses itself.',
  why: 'A Module already reads its own documents, so the relation is a mistake for another target.',
  fix: 'Remove the relation, or correct its target.',
  reads: [],
  inspect: (snapshot) =>
    [...specsOf(snapshot).modules.values()].flatMap((module) => {
      const index = module.block.uses.findIndex(({ target }) => target === module.id);
      if (index === -1) return [];
      const message = `${shortName(module.id)} uses itself`;
      return {
        place: blockPlace(module, 'uses', index, 'target'),
        subject: module.id,
        modules: [module.id],
        message,
        remedies: [edit('remove the relation')],
      };
    }),
};
