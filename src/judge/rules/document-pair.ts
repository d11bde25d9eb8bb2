import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { ownerPlace, ownsPlace } from '../places.js';
import { type Draft, edit, type StructureRule } from '../rule.js';

export const documentPair: StructureRule = {
  id: 'CHK.document.pair',
  severity: 'error',
  when: 'An owned reading is missing or is not a regular file, or its metadata names another owner.',
  why: 'A document is a reading and its metadata, under one owner.',
  fix: 'Restore the reading or take it out of `owns`, or correct `document.owner`.',
  reads: ['readings'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const drafts: Draft[] = [];
    for (const module of specs.modules.values()) {
      const name = shortName(module.id);
      for (const reading of module.documents) {
        const about = { subject: reading, modules: [module.id] };
        const owner = specs.metadata.get(reading)?.owner;
        if (!specs.readings.has(reading)) {
          const message = `${name} owns ${reading}, which does not exist as a regular file`;
          drafts.push({
            ...about,
            place: ownsPlace(module, reading),
            message,
            remedies: [edit('restore the reading, or take it out of "owns"')],
          });
        }
        if (owner !== module.id) {
          const message = `${name} owns ${reading}, but its metadata names ${owner}`;
          drafts.push({
            ...about,
            subject: module.id,
            place: ownerPlace(reading),
            message,
            remedies: [edit(`set "owner" to ${module.id}, or take the document out of its "owns"`)],
          });
        }
      }
    }
    return drafts;
  },
};
