// Paths as people type them, and as Git spells them.

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
/** The real location of a folder that may not exist yet. */
export const realFolder = (folder: string): string =>
  existsSync(folder) || dirname(folder) === folder
    ? realpathSync.native(folder)
    : join(realFolder(dirname(folder)), basename(folder));

/**
 * A path that a user typed, as Git spells it from the top of the repository, or null if it is outside. Links are
 * followed in its folders and not in its last segment, since a symlink is a file of its own.
 */
export function repositoryPath(top: string, cwd: string, typed: string): string | null {
  const absolute = resolve(cwd, typed);
  const path = relative(realpathSync.native(top), join(realFolder(dirname(absolute)), basename(absolute)));
  return path === '..' || path.startsWith(`..${sep}`) || isAbsolute(path) ? null : path.replaceAll(sep, '/');
}
