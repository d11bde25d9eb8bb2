// Where Node and the command are on this machine. It lives in the Git directory, since hook files may be committed.
import { existsSync, realpathSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join, resolve, sep } from 'node:path';
import { editTo, type FileEdit } from '../edit/file-edit.js';
import { repositoryPath } from '../git/worktree/user-path.js';
import { directoriesOf } from '../model/paths.js';
import type { Checkout } from '../sources/local/clone.js';
import { markedList, readMarkedList, runningBundle } from './package.js';

export const recordIn = (folder: string): string => join(folder, 'writeset-command');

export const recordPath = ({ commonDir }: Checkout): string => recordIn(commonDir);

const leadsTo = (path: string, file: string): boolean =>
  existsSync(path) && realpathSync.native(path) === realpathSync.native(file);

/** A path from the top comes first: it follows a move of the repository, and gives each worktree its own copy. */
function bundlePaths({ top, root, prefix }: Checkout): string[] {
  const bundle = runningBundle();
  // A package manager's link outlasts the versioned folder that it points at.
  const linked = ['', ...directoriesOf(root), ...directoriesOf(prefix)]
    .map((folder) => `${folder}node_modules/writeset/dist/cli/index.js`)
    .find((path) => leadsTo(join(top, path), bundle));
  const inside = linked ?? repositoryPath(top, top, bundle);
  return inside === null ? [bundle] : [inside, bundle];
}

/** A link on PATH, such as Homebrew's, outlasts an upgrade of the Node that it points at. */
function nodePaths(): string[] {
  const links = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, basename(process.execPath)))
    .filter((path) => leadsTo(path, process.execPath));
  return [process.execPath, ...links];
}

export function recorded(checkout: Checkout, key: 'bundle' | 'node' | 'root'): string[] {
  return readMarkedList(recordPath(checkout))
    .filter((line) => line.startsWith(`${key} `))
    .map((line) => line.slice(key.length + 1));
}

const lines = (key: string, paths: readonly string[]): string[] =>
  [...new Set(paths.map((path) => path.replaceAll(sep, '/')))].map((path) => `${key} ${path}`);

/** For the user's own hooks, which run this copy in every repository. pnpm's link to it outlasts an upgrade. */
export function planUserRecord(folder: string): FileEdit[] {
  const bundles = [resolve(process.argv[1] ?? ''), runningBundle()].filter((path) => path.endsWith('.js'));
  return editTo(recordIn(folder), markedList([...lines('bundle', bundles), ...lines('node', nodePaths())]));
}

/** `root` is the value that `install` gave to the Git setting, which `uninstall` takes back. */
export function planRecord(checkout: Checkout, root: string | null): FileEdit[] {
  // What an earlier install found stays as a fallback, while it exists.
  const earlier = (key: 'bundle' | 'node'): string[] =>
    recorded(checkout, key).filter((path) => isAbsolute(path) && existsSync(path));
  const record = markedList([
    ...lines('bundle', [...bundlePaths(checkout), ...earlier('bundle')]),
    ...lines('node', [...nodePaths(), ...earlier('node')]),
    ...lines('root', root === null ? recorded(checkout, 'root') : [root]),
  ]);
  return editTo(recordPath(checkout), record);
}
