import { shortName } from '../../model/identity.js';
import { bindingPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';
import { listed } from '../words.js';

export const bindsInstalled: StructureRule = {
  id: 'CHK.binds.installed',
  severity: 'error',
  when: 'A directory entry binds an installed file.',
  why: "A grant for the directory would make the installer's file writable.",
  fix: "Bind the directory's other contents, and the installed file by its exact path.",
  reads: [],
  inspect: ({ project }) =>
    project.outline.bindings.flatMap((binding) => {
      const installed = project.installedUnder(binding.entry);
      if (installed.length === 0) return [];
      return {
        place: bindingPlace(binding),
        subject: binding.entry,
        modules: [binding.module],
        message: `${shortName(binding.module)} binds ${binding.entry}, which holds the installed ${listed(installed, 3)}`,
        remedies: [edit("list the directory's contents in its place")],
      };
    }),
};
