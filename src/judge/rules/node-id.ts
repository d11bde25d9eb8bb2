import { isIdentity } from '../../model/identity.js';
import { metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import type { Specs } from '../../model/specs.js';
import { specsOf } from '../comparison.js';
import { conceptPlace } from '../places.js';
import { type Draft, edit, type Place, type StructureRule } from '../rule.js';

const RENAME = edit('use lower-case letters, digits, dots and hyphens, and start with a letter');

/** Visits every definition of an identity. Its place is built only for the few that are reported. */
function eachNode(specs: Specs, visit: (id: string, place: () => Place) => void): void {
  for (const { id, index } of specs.modules.values())
    visit(id, () => ({ path: REGISTRY_PATH, at: ['modules', index, 'id'] }));
  for (const { id, reading, defines } of specs.metadata.values()) {
    visit(id, () => ({ path: metadataPath(reading), at: ['document', 'id'] }));
    for (const [index, defined] of defines.entries())
      visit(defined.id, () => ({ path: metadataPath(reading), at: ['defines', index, 'id'] }));
  }
  for (const { path, promises } of specs.readings.values())
    for (const { id, line } of promises) visit(id, () => ({ path, at: line }));
  for (const { id, index } of specs.concepts.values()) visit(id, () => conceptPlace(specs, index));
}

export const nodeId: StructureRule = {
  id: 'CHK.node.id',
  severity: 'error',
  when: 'An identity is malformed, or is defined twice.',
  why: 'Relations and links find their targets by identity.',
  fix: 'Rename it. An identity has lower-case letters, digits, dots and hyphens, and starts with a letter.',
  reads: ['readings', 'concepts'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const counts = new Map<string, number>();
    let isSound = true;
    eachNode(specs, (id) => {
      const count = (counts.get(id) ?? 0) + 1;
      counts.set(id, count);
      isSound &&= count === 1 && isIdentity(id);
    });
    if (isSound) return [];
    const drafts: Draft[] = [];
    eachNode(specs, (id, place) => {
      const count = counts.get(id) ?? 0;
      if (count > 1)
        drafts.push({
          place: place(),
          subject: id,
          message: `${id} is defined ${count} times`,
          remedies: [edit('give each definition its own identity')],
        });
      else if (!isIdentity(id))
        drafts.push({
          place: place(),
          subject: id,
          message: `"${id}" is not a well-formed identity`,
          remedies: [RENAME],
        });
    });
    return drafts;
  },
};
