// The entries by which a Module binds code.
import { repeats, uniqueBy } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { folderOf } from '../../model/naming.js';
import type { Binding } from '../../model/outline.js';
import { CONTROL_FOLDER, directoriesOf, isDirectory, withoutSlash } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import { listed } from '../../model/words.js';
import { focusOf, kindAt, type PathKind } from '../comparison.js';
import { edit } from '../finding.js';
import { bindingPlace } from '../places.js';
import type { StructureRule } from '../rule.js';

export const existsAs = (entry: string, kind: PathKind): boolean =>
  kind === 'submodule' || kind === (isDirectory(entry) ? 'directory' : 'file');

/** The entry of a loose file that was deleted reserves nothing: its Module would claim that path without it. */
export const isSpare = (project: Project, { module, entry }: Binding, kind: PathKind): boolean =>
  kind === 'absent' && module === project.looseModule && project.canBeLoose(entry);

export const isAwaited = ({ isPending }: Binding, kind: PathKind): boolean => kind === 'absent' && isPending === true;

export const bindsExists: StructureRule = {
  id: 'CHK.binds.exists',
  kind: 'structure',
  severity: 'error',
  when: "An entry does not exist, as a file or a directory as it is spelled. Git has no empty directories, and an ignored file does not count. The Module that the policy's `loose` names may keep the entry of a loose file that is gone, and an entry that its realization also lists under `pending` need not exist yet.",
  why: 'An entry for a path that is not there yet would reserve it in advance, without saying so.',
  fix: 'Drop the entry with `writeset bind --prune`, or correct its slash with `writeset bind MODULE PATH`.',
  reads: ['listing'],
  inspect: ({ project, listing }) =>
    [...listing.targets].flatMap((entry) => {
      const kind = kindAt(listing, withoutSlash(entry));
      if (existsAs(entry, kind)) return [];
      const dead = project.bindings
        .exactly(entry)
        .filter((binding) => !isAwaited(binding, kind) && !isSpare(project, binding, kind));
      return dead.map((binding) => ({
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

export const bindsDisjoint: StructureRule = {
  id: 'CHK.binds.disjoint',
  kind: 'structure',
  severity: 'error',
  when: 'A Module lists the same entry twice.',
  why: 'Each entry belongs to one realization of its Module.',
  fix: 'Remove one of the two.',
  reads: [],
  inspect: (snapshot) =>
    repeats(focusOf(snapshot).bindings, ({ module, entry }) => `${module}\0${entry}`).map((binding) => ({
      place: bindingPlace(binding),
      subject: binding.entry,
      modules: [binding.module],
      message: `${shortName(binding.module)} lists ${binding.entry} twice`,
      remedies: [edit('remove one of the two')],
    })),
};

/** For each entry that names or contains a file of the specs, one such file. */
function specFilesByEntry(project: Project, bindings: readonly Binding[]): Map<string, string> {
  const held = new Map<string, string>();
  const folders = new Set(bindings.map(({ entry }) => entry).filter(isDirectory));
  for (const { entry } of bindings) if (project.documentAt(entry) || entry === project.glossary) held.set(entry, entry);
  // Documents share folders, and a document's metadata lies beside its reading.
  const files = uniqueBy([...project.readings, ...(project.glossary === null ? [] : [project.glossary])], folderOf);
  for (const path of folders.size > 0 ? files : [])
    for (const folder of directoriesOf(path)) if (folders.has(folder) && !held.has(folder)) held.set(folder, path);
  return held;
}

function reservedAs(project: Project, entry: string): string | null {
  if (entry.startsWith(CONTROL_FOLDER)) return `is under ${CONTROL_FOLDER}`;
  return project.isGeneratedEntry(entry) ? 'is generated' : null;
}

export const bindsNoSpec: StructureRule = {
  id: 'CHK.binds.no-spec',
  kind: 'structure',
  severity: 'error',
  when: 'An entry names or contains a document member or the glossary, or names a generated path or one under `.concorde/`.',
  why: 'A task that may write code would otherwise be able to write specs.',
  fix: 'Bind the code beside the documents, not the folder that holds them.',
  reads: [],
  inspect(snapshot) {
    const { project } = snapshot;
    const { bindings } = focusOf(snapshot);
    const held = specFilesByEntry(project, bindings);
    return bindings.flatMap((binding) => {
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

export const bindsInstalled: StructureRule = {
  id: 'CHK.binds.installed',
  kind: 'structure',
  severity: 'error',
  when: 'A directory entry binds an installed file.',
  why: "A grant for the directory would make the installer's file writable.",
  fix: "Bind the directory's other contents, and the installed file by its exact path.",
  reads: [],
  inspect: (snapshot) =>
    focusOf(snapshot).bindings.flatMap((binding) => {
      const installed = snapshot.project.installedUnder(binding.entry);
      if (installed.length === 0) return [];
      return {
        place: bindingPlace(binding),
        subject: binding.entry,
        faults: installed,
        modules: [binding.module],
        message: `${shortName(binding.module)} binds ${binding.entry}, which holds the installed ${listed(installed, 3)}`,
        remedies: [edit("list the directory's contents in its place")],
      };
    }),
};
