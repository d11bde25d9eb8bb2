import { repeats } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { bindingPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const bindsDisjoint: StructureRule = {
  id: 'CHK.binds.disjoint',
  severity: 'error',
  when: 'A Module lists the same entry twice.',
  why: 'Each entry belongs to one realization of its Module.',
  fix: 'Remove one of the two.',
  reads: [],
  inspect: ({ project }) =>
    repeats(project.outline.bindings, ({ module, entry }) => `${module}\0${entry}`).map((binding) => ({
      place: bindingPlace(binding),
      subject: binding.entry,
      modules: [binding.module],
      message: `${shortName(binding.module)} lists ${binding.entry} twice`,
      remedies: [edit('remove one of the two')],
    })),
};
