import { shortName } from '../../model/identity.js';
import { PathIndex } from '../../model/path-index.js';
import { membersOf } from '../../model/paths.js';
import { materialPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const externalNoOverlap: StructureRule = {
  id: 'CHK.external.no-overlap',
  severity: 'error',
  when: 'External material overlaps an entry or a document.',
  why: "Nobody may write external material, so it cannot also be a Module's own.",
  fix: "Narrow the entry or the inclusion. To read another Module's code, use a `bound` inclusion.",
  reads: [],
  inspect({ project }) {
    const external = project.outline.material.filter(({ kind }) => kind === 'external');
    const members = new PathIndex(external.length > 0 ? project.readings.flatMap(membersOf) : [], (path) => path);
    return external.flatMap((material) => {
      const [binding] = project.bindings.overlapping(material.target);
      const overlapped = binding
        ? `the entry ${binding.entry} of ${shortName(binding.module)}`
        : members.overlapping(material.target)[0];
      if (overlapped === undefined) return [];
      return {
        place: materialPlace(material),
        subject: material.target,
        modules: [material.module],
        message: `${shortName(material.module)} includes ${material.target} as external material, and it overlaps ${overlapped}`,
        remedies: [edit('narrow one of the two, or include the code as "bound"')],
      };
    });
  },
};
