// A hook that cannot take our line moves, under its own name, to a folder beside the hooks folder. At the same depth,
// its relative paths and links still lead where they did.
import { lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { editTo, type FileEdit, type FileState, stateAt } from '../edit/file-edit.js';
import { type HookFolder, isFolder } from './hook-folders.js';
import { HOOK_NAMES, markedList } from './package.js';

const IGNORE_FILE = '.gitignore';

export const keptFolder = ({ path }: HookFolder): string => `${path}-before-writeset`;

/** The launcher links each neighbour of the hook into the kept folder. */
const isNeighbourLink = (folder: HookFolder, name: string, state: FileState | null): boolean =>
  state !== null && 'link' in state && state.link === `../${basename(folder.path)}/${name}`;

export function keptState(folder: HookFolder, name: string): FileState | null {
  const state = stateAt(join(keptFolder(folder), name));
  return isNeighbourLink(folder, name, state) ? null : state;
}

/** In a worktree the kept hooks are committed, and the launcher's links are not. */
export function planIgnoreFile(folder: HookFolder, edits: readonly FileEdit[]): FileEdit[] {
  const kept = HOOK_NAMES.filter(
    (name) => keptState(folder, name) || edits.some(({ path }) => path === join(keptFolder(folder), name)),
  );
  if (folder.kind === 'private' || folder.kind === 'shared' || kept.length === 0) return [];
  const lines = ['/*', ...[IGNORE_FILE, ...kept].map((name) => `!/${name}`)];
  return editTo(join(keptFolder(folder), IGNORE_FILE), markedList(lines));
}

/** Removes what writeset put in the kept folder, and brings back the files that a hook wrote beside itself. */
export function planKeptCleanup(folder: HookFolder): FileEdit[] {
  const kept = keptFolder(folder);
  if (!isFolder(kept)) return [];
  return readdirSync(kept, { withFileTypes: true })
    .filter((found) => found.isFile() || found.isSymbolicLink())
    .flatMap(({ name }) => {
      const [path, home] = [join(kept, name), join(folder.path, name)];
      const state = keptState(folder, name);
      if (state === null || name === IGNORE_FILE) return editTo(path, null);
      const staysHere = HOOK_NAMES.some((hook) => hook === name) || lstatSync(home, { throwIfNoEntry: false });
      return staysHere ? [] : [...editTo(home, state), ...editTo(path, null)];
    });
}
