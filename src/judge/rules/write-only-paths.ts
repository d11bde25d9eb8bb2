import { pathFault } from '../../model/paths.js';
import { type ChangeRule, type Remedy, WITHDRAW } from '../rule.js';
import { listed } from '../words.js';
import { draftsFor } from '../write-table.js';

const isListable = (path: string): boolean => pathFault(path) === null && !path.includes(',');

export const writeOnlyPaths: ChangeRule = {
  id: 'write.only-paths',
  severity: 'error',
  when: '`Only-Paths` is given and does not cover a changed file. Naming a reading covers its metadata.',
  why: 'The change promised to be narrower than its Modules.',
  fix: 'Leave the file out, or add it to `Only-Paths`. A directory needs its closing slash.',
  check(judged) {
    const onlyPaths = judged.declaration.onlyPaths ?? [];
    return draftsFor(judged, 'write.only-paths', ({ requirement: { change, modules } }) => {
      const slashless = onlyPaths.find((path) => change.path.startsWith(`${path}/`));
      const hint = slashless === undefined ? '' : `; to name the directory, write ${slashless}/`;
      const path = slashless === undefined ? change.path : `${slashless}/`;
      const widen: Remedy[] = isListable(path)
        ? [{ kind: 'declare', text: 'if the task needs it, widen Only-Paths', fields: { onlyPaths: [path] } }]
        : [];
      return {
        modules,
        message: `is outside Only-Paths (${listed(onlyPaths, 4)})${hint}`,
        remedies: [WITHDRAW, ...widen],
      };
    });
  },
};
