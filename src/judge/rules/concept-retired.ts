import { membersOf } from '../../model/paths.js';
import { specsOf } from '../comparison.js';
import { type ChangeRule, edit } from '../rule.js';
import { names } from '../words.js';

export const conceptRetired: ChangeRule = {
  id: 'concept.retired',
  severity: 'error',
  when: 'The change retires a concept, and leaves a document that links it untouched.',
  why: 'The document would go on teaching a term that the project has given up.',
  fix: 'Update each such document in the same change, and declare its Module.',
  check({ comparison, specDifference }) {
    const retired = new Set(
      specDifference.concepts.filter(({ before, after }) => after?.retired && !before?.retired).map(({ id }) => id),
    );
    if (retired.size === 0 || comparison.situation.kind !== 'change') return [];
    const changed = new Set(comparison.changes.map(({ path }) => path));
    const untouched = [...specsOf(comparison.head).readings.values()].filter(
      ({ path }) => !membersOf(path).some((member) => changed.has(member)),
    );
    return untouched.flatMap(({ path, links }) => {
      const modules = comparison.head.project.documentAt(path)?.owners.map(({ id }) => id) ?? [];
      return links
        .filter(({ concept }) => retired.has(concept))
        .map(({ concept, line }) => ({
          place: { path, at: line },
          subject: concept,
          modules,
          message: `${concept} is retired, and ${path} still links it: ${names(modules)} must join the change`,
          remedies: [edit('remove or replace the link in this change')],
        }));
    });
  },
};
