// A change to one file, as data. Planners make these, and only the writer applies them.

import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod/mini';
import { Failure } from '../failure.js';
import { statOf } from '../git/worktree/files.js';
import { parseJsonFile } from '../model/formats/json-file.js';
import { directoriesOf, withoutSlash } from '../model/paths.js';

/** With no `mode`, a file keeps the one that it has. */
export type FileState = { bytes: Buffer; mode?: number } | { link: string };

/** A side is null where there is no file. */
export interface FileEdit {
  /** Absolute, or from the top of the repository. */
  path: string;
  before: FileState | null;
  after: FileState | null;
}

export const verbOf = ({ before, after }: FileEdit): 'create' | 'update' | 'remove' =>
  !before ? 'create' : after ? 'update' : 'remove';

/** A request that is wrong in some part, so that none of it is done. */
export const refusal = (reason: string): Failure => new Failure('refused', `Nothing was written: ${reason}`);

export const bytesOf = (state: FileState | null): Buffer | null => (state && 'bytes' in state ? state.bytes : null);

export const sameBytes = (a: Buffer | null, b: Buffer | null): boolean => (a && b ? a.equals(b) : a === b);

/** A regular file's content, or null for anything else. */
export const bytesAt = (file: string): Buffer | null => (statOf(file)?.isFile() ? readFileSync(file) : null);

/** Undefined if the file is absent or faulty. */
export function jsonAt<T>(file: string, schema: z.core.$ZodType<T>): T | undefined {
  const bytes = bytesAt(file);
  const parsed = bytes && parseJsonFile(file, bytes, schema);
  return parsed && 'value' in parsed ? parsed.value : undefined;
}

export function stateAt(file: string): FileState | null {
  const stats = statOf(file);
  if (!stats) return null;
  if (stats.isSymbolicLink()) return { link: readlinkSync(file) };
  if (!stats.isFile()) throw new Failure('setup', `${file} is not a file. Move it away and run this again.`);
  return { bytes: readFileSync(file), mode: stats.mode & 0o7777 };
}

export const isExecutable = ({ mode = 0 }: { mode?: number }): boolean =>
  process.platform === 'win32' || (mode & 0o100) !== 0;

export function sameState(a: FileState | null, b: FileState | null): boolean {
  if (a === null || b === null) return a === b;
  if ('link' in a) return 'link' in b && a.link === b.link;
  return 'bytes' in b && a.bytes.equals(b.bytes) && isExecutable(a) === isExecutable(b);
}

/** The edit that puts `after` at an absolute path, or none if it is there already. */
export const editTo = (path: string, after: FileState | null, before = stateAt(path)): FileEdit[] =>
  sameState(before, after) ? [] : [{ path, before, after }];

/** Why writing a path would not give this working tree a regular file, or null. No link is ever followed. */
export function obstacleTo(top: string, path: string): string | null {
  for (const above of [...directoriesOf(path).map(withoutSlash), path]) {
    const stats = statOf(join(top, above));
    if (!stats) return null;
    if (stats.isSymbolicLink()) return `${above} is a symbolic link`;
    if (above === path) return stats.isFile() ? null : `${above} is not a regular file`;
    if (!stats.isDirectory()) return `${above} is not a folder`;
    if (statOf(join(top, above, '.git'))) return `${above} is another repository`;
  }
  return null;
}
