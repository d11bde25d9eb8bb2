// What other Modules have carved out of some Modules' entries, and what that leaves them.
import { isSubmodule, type TreeEntry } from '../../git/tree.js';
import { groupBy, sortedUnique, unique } from '../../model/collections.js';
import { directoriesOf, withoutSlash } from '../../model/paths.js';
import type { Project } from '../../model/project.js';

export interface CarvedOut {
  /** The outer entry. */
  entry: string;
  /** The entry inside it, and the Modules that have it. */
  path: string;
  modules: string[];
}

const entriesOf = (project: Project, modules: readonly string[]): string[] =>
  sortedUnique(modules.flatMap((module) => project.entriesOf(module)).map(({ entry }) => entry));

export const carvedOutOf = (project: Project, modules: readonly string[]): CarvedOut[] =>
  entriesOf(project, modules).flatMap((entry) => {
    const inner = groupBy(project.carvedOutOf(entry, modules), (binding) => binding.entry);
    return sortedUnique(inner.keys()).map((path) => ({
      entry,
      path,
      modules: sortedUnique((inner.get(path) ?? []).map(({ module }) => module)),
    }));
  });

/** Those of the Modules' entries that lie inside or around another Module's, so that only the files tell what they bind. */
export const nestedEntriesOf = (project: Project, modules: readonly string[]): string[] =>
  project.carvesOut
    ? entriesOf(project, modules).filter((entry) =>
        project.bindings.overlapping(entry).some(({ module }) => !modules.includes(module)),
      )
    : [];

/** The widest paths that hold the Modules' code and nothing carved out of it. `files` are those of `nestedEntriesOf`. */
export function ownPathsOf(
  project: Project,
  modules: readonly string[],
  files: ReadonlyMap<string, TreeEntry>,
): string[] {
  const nested = new Set(nestedEntriesOf(project, modules));
  const mixedDirectories = new Map(
    [...nested].map((entry) => {
      const inner = project.carvedOutOf(entry, modules);
      return [entry, new Set(inner.flatMap((binding) => directoriesOf(`${withoutSlash(binding.entry)}/`)))];
    }),
  );
  const pieces = [...files].flatMap(([path, version]) =>
    project.bindingsOf(path, isSubmodule(version)).flatMap(({ entry, module }) => {
      const mixed = mixedDirectories.get(entry);
      if (!mixed || !modules.includes(module)) return [];
      if (mixed.size === 0) return [entry];
      return [directoriesOf(path).find((directory) => !mixed.has(directory)) ?? path];
    }),
  );
  // A pending entry has no file to tell by.
  const awaited = modules
    .flatMap((module) => project.entriesOf(module))
    .filter(({ entry, isPending }) => isPending && mixedDirectories.get(entry)?.size === 0)
    .map(({ entry }) => entry);
  return unique([...entriesOf(project, modules).filter((entry) => !nested.has(entry)), ...awaited, ...pieces]);
}
