import { specsOf } from '../comparison.js';
import { conceptPlace } from '../places.js';
import { type Draft, edit, type StructureRule } from '../rule.js';

export const glossarySchema: StructureRule = {
  id: 'CHK.glossary.schema',
  severity: 'error',
  when: 'A glossary entry is out of order, lacks a required field, has one of the wrong shape, or names an owner that is not registered.',
  why: 'Sorted entries merge with few conflicts, and an entry with no real owner has nobody to review it.',
  fix: 'Sort the entries by `id`, and give each `id`, `title`, `owner`, `definition` and `explanation`.',
  reads: ['glossary'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const drafts: Draft[] = [];
    let previous = '';
    for (const { id, owner, malformed, index } of specs.concepts.values()) {
      const fault = (field: string, cause: string, remedy: string): void => {
        drafts.push({
          place: conceptPlace(specs, index, field),
          subject: id,
          modules: [owner],
          message: `${id} ${cause}`,
          remedies: [edit(remedy)],
        });
      };
      if (id < previous) fault('id', `is out of order: it follows ${previous}`, 'sort the entries by "id"');
      if (!id.startsWith('concept.')) fault('id', 'does not start with "concept."', 'rename it');
      if (!specs.modules.has(owner))
        fault('owner', `is owned by ${owner}, which is not registered`, 'set "owner" to the identity of a Module');
      for (const field of malformed) fault(field, `has no valid "${field}"`, `add or correct "${field}"`);
      previous = id;
    }
    return drafts;
  },
};
