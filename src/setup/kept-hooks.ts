// A hook that cannot take our line moves, under its own name, to a folder beside the hooks folder. At the same depth,
// its relative paths and links still lead where they did.
import { readdirSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { bytesAt, editTo, type FileEdit, type FileState, sameBytes, stateAt } from '../edit/file-edit.js';
import { rawText } from '../edit/saved-text.js';
import { statOf } from '../git/worktree/files.js';
import { directoriesOf, withoutSlash } from '../model/paths.js';
import { ATTRIBUTES, attributeLines } from './attributes.js';
import { type HookFolder, isCommitted, isFolder } from './hook-folders.js';
import { HOOK_NAMES, isMarked, markedList } from './package.js';

const IGNORE_FILE = '.gitignore';

export const keptFolder = ({ path }: HookFolder): string => `${path}-before-writeset`;

/** The launcher links each neighbour of the hook into the kept folder. */
const isNeighbourLink = (folder: HookFolder, name: string, state: FileState | null): boolean =>
  state !== null && 'link' in state && state.link === `../${basename(folder.path)}/${name}`;

/** Null too for what only stands in for a neighbour: a link, or the copy of our own file that `ln -s` may make. */
export function keptState(folder: HookFolder, name: string): FileState | null {
  const path = join(keptFolder(folder), name);
  const state = stateAt(path);
  return isNeighbourLink(folder, name, state) || isMarked(path, rawText(state)) ? null : state;
}

/** The files below the kept folder, by their paths from it. */
function keptFiles(folder: HookFolder, below = ''): string[] {
  const path = join(keptFolder(folder), below);
  return (isFolder(path) ? readdirSync(path, { withFileTypes: true }) : []).flatMap((found) => {
    const name = join(below, found.name);
    return found.isDirectory() ? keptFiles(folder, name) : found.isFile() || found.isSymbolicLink() ? [name] : [];
  });
}

/** Every folder that `planKeptCleanup` may leave empty. */
export const keptFolders = (folder: HookFolder): string[] => [
  keptFolder(folder),
  ...keptFiles(folder).flatMap((name) =>
    directoriesOf(name.replaceAll(sep, '/')).map((above) => join(keptFolder(folder), withoutSlash(above))),
  ),
];

/** A copy of one of our hooks there would run the user's commands a second time. */
export const planCopiedHooksRemoval = (folder: HookFolder, edits: readonly FileEdit[]): FileEdit[] =>
  HOOK_NAMES.map((name) => join(keptFolder(folder), name))
    .filter((path) => isMarked(path, rawText(stateAt(path))) && !edits.some((edit) => edit.path === path))
    .flatMap((path) => editTo(path, null));

/** In a worktree the kept hooks are committed, and the launcher's links are not. */
export function planKeptGitFiles(folder: HookFolder, edits: readonly FileEdit[]): FileEdit[] {
  const kept = HOOK_NAMES.filter(
    (name) => keptState(folder, name) || edits.some(({ path }) => path === join(keptFolder(folder), name)),
  );
  if (!isCommitted(folder) || kept.length === 0) return [];
  const lines = ['/*', ...[ATTRIBUTES, IGNORE_FILE, ...kept].map((name) => `!/${name}`)];
  const attributes = attributeLines([ATTRIBUTES, IGNORE_FILE, ...kept]);
  return [
    ...editTo(join(keptFolder(folder), IGNORE_FILE), markedList(lines)),
    ...editTo(join(keptFolder(folder), ATTRIBUTES), markedList(attributes)),
  ];
}

/** Removes what writeset put in the kept folder, and brings back the files that a hook wrote beside itself. */
export function planKeptCleanup(folder: HookFolder): FileEdit[] {
  return keptFiles(folder).flatMap((name) => {
    const [path, home] = [join(keptFolder(folder), name), join(folder.path, name)];
    const state = keptState(folder, name);
    if (state === null) return editTo(path, null);
    if (HOOK_NAMES.some((hook) => hook === name)) return [];
    if (!statOf(home)) return [...editTo(home, state), ...editTo(path, null)];
    return 'bytes' in state && sameBytes(bytesAt(home), state.bytes) ? editTo(path, null) : [];
  });
}
