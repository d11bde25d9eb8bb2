import { groupBy } from '../../model/collections.js';
import { specsOf } from '../comparison.js';
import { mustJoin } from '../joining.js';
import { conceptPlace } from '../places.js';
import { edit, type Place, type StructureRule } from '../rule.js';

export const termLink: StructureRule = {
  id: 'CHK.term.link',
  severity: 'error',
  when: 'A term link, in a reading or a definition, names a concept that does not exist.',
  why: 'A concept cannot vanish while documents use it: their Modules must join the change.',
  fix: 'Correct or remove the link, or keep the concept.',
  reads: ['readings', 'glossary'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const broken: { concept: string; from: string; module: string; place: Place }[] = [];
    for (const { path, links } of specs.readings.values()) {
      for (const { concept, line } of links) {
        if (specs.concepts.has(concept)) continue;
        const [owner] = snapshot.project.documentAt(path)?.owners ?? [];
        if (owner) broken.push({ concept, from: path, module: owner.id, place: { path, at: line } });
      }
    }
    for (const { id, owner, links, index } of specs.concepts.values()) {
      for (const concept of links) {
        if (!specs.concepts.has(concept))
          broken.push({
            concept,
            from: `the definition of ${id}`,
            module: owner,
            place: conceptPlace(specs, index, 'definition'),
          });
      }
    }
    return [...groupBy(broken, ({ concept }) => concept).values()].flatMap((group) => {
      const { modules, clause } = mustJoin(group);
      return group.map(({ concept, from, place }) => ({
        place,
        subject: concept,
        modules,
        message: `${from} links ${concept}, which is not in the glossary: ${clause}`,
        remedies: [edit('correct or remove the link, or put the concept in the glossary')],
      }));
    });
  },
};
