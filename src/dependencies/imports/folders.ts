// A folder is empty, for the project root, or has a closing slash.

import { posix } from 'node:path';
import { directoriesOf, withoutSlash } from '../../model/paths.js';

/** Nearest first, down to the project root. A folder is among its own. */
export const foldersAbove = (path: string): string[] => ['', ...directoriesOf(path)].reverse();

export const asFolder = (path: string): string => (path === '' ? '' : `${path}/`);

/** A relative path as one from the project root, with no closing slash. Null when it leads out of the project. */
export function pathAt(folder: string, spelled: string): string | null {
  const path = withoutSlash(posix.join(folder, spelled.replaceAll('\\', '/')));
  if (spelled.startsWith('/') || path === '..' || path.startsWith('../')) return null;
  return path === '.' ? '' : path;
}

export function folderAt(folder: string, spelled: string): string | null {
  const path = pathAt(folder, spelled);
  return path === null ? null : asFolder(path);
}

/** The innermost folder that holds both. */
export const sharedFolder = (a: string, b: string): string =>
  foldersAbove(a).find((above) => b.startsWith(above)) ?? '';

/** The candidates that have the most folders in common with a file. */
export function nearestTo<T>(from: string, candidates: readonly T[], pathOf: (candidate: T) => string): T[] {
  for (const folder of foldersAbove(from)) {
    const within = candidates.filter((candidate) => pathOf(candidate).startsWith(folder));
    if (within.length > 0) return within;
  }
  return [];
}
