import { repeats } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { blockPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const usesUnique: StructureRule = {
  id: 'CHK.uses.unique',
  severity: 'error',
  when: 'A Module uses the same one twice.',
  why: 'Two relations could disagree on what is relied on.',
  fix: 'Merge them into one, with the `relies_on` of both.',
  reads: [],
  inspect: (snapshot) =>
    [...specsOf(snapshot).modules.values()].flatMap((module) =>
      repeats(module.block.uses.entries(), ([, { target }]) => target).map(([index, { target }]) => ({
        place: blockPlace(module, 'uses', index, 'target'),
        subject: target,
        modules: [module.id],
        message: `${shortName(module.id)} uses ${shortName(target)} twice`,
        remedies: [edit('merge the two relations into one')],
      })),
    ),
};
