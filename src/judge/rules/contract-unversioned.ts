import { sortedUnique } from '../../model/collections.js';
import { specsOf } from '../comparison.js';
import { participations } from '../joining.js';
import { type ChangeRule, edit } from '../rule.js';
import { names } from '../words.js';

export const contractUnversioned: ChangeRule = {
  id: 'contract.unversioned',
  severity: 'warning',
  when: "A contract's `schema` changed and its `version` did not.",
  why: 'Participants pin a version. With the same number, nothing makes them look at the new schema.',
  fix: 'Raise `version`, and move each participant to it in the same change.',
  check: ({ comparison, specDifference }) =>
    specDifference.definitions.flatMap(({ id, before, after }) => {
      const [was, is] = [before?.contract, after?.contract];
      if (!after || !was || !is || was.version !== is.version || was.schemaDigest === is.schemaDigest) return [];
      const modules = sortedUnique(
        participations(specsOf(comparison.head))
          .filter(({ contract }) => contract === id)
          .map(({ module }) => module),
      );
      return {
        place: { path: after.reading, at: after.line },
        subject: id,
        modules,
        message: `the schema of ${id} changed, and its version is still ${is.version}`,
        remedies: [
          edit(
            `raise its version${modules.length > 0 ? `, here and in the "participates" of ${names(modules, Number.POSITIVE_INFINITY)}` : ''}`,
          ),
        ],
      };
    }),
};
