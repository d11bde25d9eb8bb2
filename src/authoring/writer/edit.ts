import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../git/worktree/files.js';
import { directoriesOf, withoutSlash } from '../../model/paths.js';

/** One file's change. A side is null where there is no file. */
export interface Edit {
  /** From the top of the repository. */
  path: string;
  before: Buffer | null;
  after: Buffer | null;
}

export const sameBytes = (a: Buffer | null, b: Buffer | null): boolean => (a && b ? a.equals(b) : a === b);

/** A regular file's content, or null for anything else. */
export const bytesAt = (file: string): Buffer | null => (statOf(file)?.isFile() ? readFileSync(file) : null);

/** Why writing a path would not give this working tree a regular file, or null. No link is ever followed. */
export function obstacleTo(top: string, path: string): string | null {
  for (const step of [...directoriesOf(path).map(withoutSlash), path]) {
    const stats = statOf(join(top, step));
    if (!stats) return null;
    if (stats.isSymbolicLink()) return `${step} is a symbolic link`;
    if (step === path) return stats.isFile() ? null : `${step} is not a regular file`;
    if (!stats.isDirectory()) return `${step} is not a folder`;
    if (statOf(join(top, step, '.git'))) return `${step} is another repository`;
  }
  return null;
}
