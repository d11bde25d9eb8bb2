import { shortName } from '../../model/identity.js';
import { REGISTRY_PATH } from '../../model/paths.js';
import { blockPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const registryMirror: StructureRule = {
  id: 'CHK.registry.mirror',
  severity: 'error',
  when: "A registry record, less `id` and `entry`, differs from its Module's block. `check` always reports it: as a warning if the change touches neither, and otherwise as an error.",
  why: "Other tools read the registry in place of each Module's metadata, and a stale one misleads them.",
  fix: 'Run `writeset registry --write`.',
  reads: ['listing'],
  inspect: ({ project }) =>
    project.outline.stale.map(({ module, index }) => {
      const entry = project.modules.get(module)?.entry;
      return {
        place: { path: REGISTRY_PATH, at: ['modules', index, 'id'] },
        subject: module,
        modules: [module],
        message: `the registry's record of ${shortName(module)} differs from its block`,
        related: entry === undefined ? [] : [{ ...blockPlace({ entry }), message: 'holds the block' }],
        remedies: [edit('regenerate the mirror', 'registry', '--write')],
      };
    }),
};
