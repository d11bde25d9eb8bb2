// Single working files: what they hold, and what Git would make of them.

import { lstatSync, readFileSync, readlinkSync, type Stats, statSync } from 'node:fs';
import { errorCode } from '../../failure.js';
import { type Git, gitFailure, OUTSIDE_A_HOOK } from '../git.js';
import { encodePath, nulFields } from '../path-bytes.js';
import type { Content, TreeEntry } from '../tree.js';
import { FILE_MODE, isRegularFile, SUBMODULE_MODE, SYMLINK_MODE } from '../tree.js';

/** What is at a path, without following a last link. Below a folder that has become a file there is nothing. */
export function statOf(file: string | Buffer): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

const onDisk = (top: string, path: string): Buffer => encodePath(`${top}/${path}`);

/** Reads a working file, unless it is too large. */
export function readWorkingFile(top: string, path: string, mostBytes: number): Content {
  const { size } = statSync(onDisk(top, path));
  return size > mostBytes ? { size } : { bytes: readFileSync(onDisk(top, path)) };
}

/** The mode that Git would give an untracked path, or null if there is nothing. */
export function workingMode(top: string, path: string): string | null {
  const stats = statOf(onDisk(top, path));
  if (!stats) return null;
  if (stats.isSymbolicLink()) return SYMLINK_MODE;
  if (stats.isDirectory()) return SUBMODULE_MODE;
  return stats.mode & 0o100 ? '100755' : FILE_MODE;
}

/** Git's C-style quoting, so that any name fits on a line. */
const quoted = (path: string): string =>
  `"${[...encodePath(path)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}"`;

/** The object ids that working files would get. */
export async function hashWorkingFiles(
  git: Git,
  files: ReadonlyMap<string, TreeEntry>,
): Promise<Map<string, string | null>> {
  const regular = [...files].filter(([, entry]) => isRegularFile(entry)).map(([path]) => path);
  const input = regular.map((path) => `${quoted(path)}\n`).join('');
  const hashed = regular.length > 0 ? (await git.text(['hash-object', '--stdin-paths'], input)).split('\n') : [];
  const oids = new Map(regular.map((path, index) => [path, hashed[index] ?? null]));
  for (const [path, { mode }] of files) {
    if (mode === SYMLINK_MODE) {
      const file = onDisk(git.cwd, path);
      // Where Git cannot make symlinks, it writes the target in a plain file.
      const target = lstatSync(file).isSymbolicLink() ? readlinkSync(file, 'buffer') : readFileSync(file);
      oids.set(path, await git.text(['hash-object', '--stdin'], target));
    } else if (mode === SUBMODULE_MODE) {
      oids.set(
        path,
        await git.in(`${git.cwd}/${path}`, OUTSIDE_A_HOOK).textOrNull(['rev-parse', '-q', '--verify', 'HEAD']),
      );
    }
  }
  return oids;
}

/** The untracked paths among these that Git ignores. */
export async function ignoredPaths(git: Git, paths: readonly string[]): Promise<string[]> {
  const args = ['check-ignore', '-z', '--stdin'];
  const input = Buffer.concat(paths.map((path) => encodePath(`./${path}\0`)));
  const { code, stdout, stderr } = await git.attempt(args, input);
  if (code > 1) throw gitFailure(args, stderr);
  return nulFields(stdout, 'check-ignore').map((path) => path.slice('./'.length));
}

/** The object id that a file would get with this content, after Git's filters for its path. */
export const hashAs = (git: Git, path: string, content: string): Promise<string> =>
  git.text(['hash-object', `--path=${path}`, '--stdin'], content);
