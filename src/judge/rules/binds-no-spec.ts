import { shortName } from '../../model/identity.js';
import { CONTROL_FOLDER, isDirectory, membersOf } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import { bindingPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

/** For each entry that names or contains a file of the specs, one such file. */
function specFilesByEntry(project: Project): Map<string, string> {
  const held = new Map<string, string>();
  for (const path of [
    ...project.readings.flatMap(membersOf),
    ...(project.glossary === null ? [] : [project.glossary]),
  ]) {
    for (const { entry } of project.bindings.covering(path)) if (!held.has(entry)) held.set(entry, path);
  }
  return held;
}

function reservedAs(project: Project, entry: string): string | null {
  if (entry.startsWith(CONTROL_FOLDER)) return `is under ${CONTROL_FOLDER}`;
  // A directory is generated when any file in it would be, whatever its name.
  return project.isGenerated(isDirectory(entry) ? `${entry}\u0001` : entry) ? 'is generated' : null;
}

export const bindsNoSpec: StructureRule = {
  id: 'CHK.binds.no-spec',
  severity: 'error',
  when: 'An entry names or contains a document member or the glossary, or names a generated path or one under `.concorde/`.',
  why: 'A task that may write code would otherwise be able to write specs.',
  fix: 'Bind the code beside the documents, not the folder that holds them.',
  reads: [],
  inspect({ project }) {
    const held = specFilesByEntry(project);
    return project.outline.bindings.flatMap((binding) => {
      const { entry, module } = binding;
      const cause = held.has(entry)
        ? `${isDirectory(entry) ? `holds ${held.get(entry)},` : 'is'} a file of the specs`
        : reservedAs(project, entry);
      if (cause === null) return [];
      const message = `${shortName(module)} binds ${entry}, which ${cause}`;
      return {
        place: bindingPlace(binding),
        subject: entry,
        modules: [module],
        message,
        remedies: [edit('narrow the entry to the code, or remove it')],
      };
    });
  },
};
