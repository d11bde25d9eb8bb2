import { shortName } from '../../model/identity.js';
import { isDirectory, withoutSlash } from '../../model/paths.js';
import { kindAt, type PathKind } from '../comparison.js';
import { bindingPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const existsAs = (entry: string, kind: PathKind): boolean =>
  kind === 'submodule' || kind === (isDirectory(entry) ? 'directory' : 'file');

export const bindsExists: StructureRule = {
  id: 'CHK.binds.exists',
  severity: 'error',
  when: 'An entry does not exist, as a file or a directory as it is spelled. Git has no empty directories, and an ignored file does not count.',
  why: 'An entry for a path that is not there yet would reserve it in advance.',
  fix: 'Drop the entry with `writeset bind --prune`, or correct its slash with `writeset bind MODULE PATH`.',
  reads: ['listing'],
  inspect: ({ project, listing }) =>
    [...listing.targets].flatMap((entry) => {
      const kind = kindAt(listing, withoutSlash(entry));
      if (existsAs(entry, kind)) return [];
      return project.bindings.exactly(entry).map((binding) => ({
        place: bindingPlace(binding),
        subject: entry,
        modules: [binding.module],
        message: `${shortName(binding.module)} binds ${entry}, which ${kind === 'absent' ? 'does not exist' : `is a ${kind}`}`,
        remedies: [
          kind === 'absent'
            ? edit('drop the entries whose paths are gone', 'bind', '--prune')
            : edit(`${kind === 'file' ? 'remove its' : 'end it with a'} slash`, 'bind', shortName(binding.module), {
                path: withoutSlash(entry),
              }),
        ],
      }));
    }),
};
