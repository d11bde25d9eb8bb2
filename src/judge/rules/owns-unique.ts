import { specsOf } from '../comparison.js';
import { ownsPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';
import { names } from '../words.js';

export const ownsUnique: StructureRule = {
  id: 'CHK.owns.unique',
  severity: 'error',
  when: 'A document has two owners.',
  why: 'Whoever owns a document may rewrite its promises, so there must be one.',
  fix: "Keep it in one Module's `owns`. The other can read it through `includes`.",
  reads: [],
  inspect: (snapshot) =>
    [...specsOf(snapshot).modules.values()].flatMap((module) =>
      module.documents.flatMap((reading) => {
        const owners = snapshot.project.documentAt(reading)?.owners.map(({ id }) => id) ?? [];
        if (owners.length < 2) return [];
        const message = `${reading} is owned by ${names(owners)}`;
        return {
          place: ownsPlace(module, reading),
          subject: reading,
          modules: owners,
          message,
          remedies: [edit('keep it in the "owns" of one Module')],
        };
      }),
    ),
};
