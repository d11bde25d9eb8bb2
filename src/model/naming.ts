// Names and folders for new Modules and documents.
import { groupBy } from './collections.js';
import type { ModuleOutline } from './outline.js';
import { directoriesOf, withoutSlash } from './paths.js';
import type { Project } from './project.js';

const LONGEST_NAME = 64;

/** Any text as a part of an identity that is also a safe folder name and a plain word in a declaration. */
export const slugOf = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, LONGEST_NAME)
    .replace(/^-|-$/g, '') || 'unnamed';

export const baseNameOf = (path: string): string => withoutSlash(path).split('/').at(-1) ?? '';

/** The directory that holds a file: empty, or with a closing slash. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** The first of some names that is free, or else the last with a number. */
export function firstFree(names: readonly string[], isTaken: (name: string) => boolean): string {
  let name = names.find((candidate) => !isTaken(candidate));
  for (let number = 2; name === undefined || isTaken(name); number += 1) name = `${names.at(-1)}-${number}`;
  return name;
}

/** A directory's name, then that name with more and more of the directories above it. */
export function namesForDirectory(directory: string): string[] {
  const segments = withoutSlash(directory).split('/');
  const names = segments.map((_, count) => slugOf(segments.slice(-1 - count).join('-')));
  return directory.startsWith('.') && segments.length === 1 ? [...names, `dot-${slugOf(directory)}`] : names;
}

/** For any path, the Modules whose entry document is in the nearest folder above it that has one. */
export function modulesByFolder({ modules }: Project): (path: string) => ModuleOutline[] {
  const byFolder = groupBy(modules.values(), ({ mainDocument }) => folderOf(mainDocument));
  return (path) => ['', ...directoriesOf(path)].map((folder) => byFolder.get(folder)).findLast((found) => found) ?? [];
}
