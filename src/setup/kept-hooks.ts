// A hook that cannot take our line moves, under its own name, to a folder beside the hooks folder. At the same depth,
// its relative paths and links still lead where they did.
import { lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Item, readItem, type Step, stepTo } from './files.js';
import { MARK } from './format.js';
import { type HookFolder, isFolder } from './hook-folders.js';
import { HOOK_NAMES } from './package.js';

const IGNORE_FILE = '.gitignore';

export const keptFolder = ({ path }: HookFolder): string => `${path}-before-writeset`;

/** The launcher links each neighbour of the hook into the kept folder. */
const isNeighbourLink = (folder: HookFolder, name: string, item: Item | null): boolean =>
  item !== null && 'link' in item && item.link === `../${basename(folder.path)}/${name}`;

export function keptItem(folder: HookFolder, name: string): Item | null {
  const item = readItem(join(keptFolder(folder), name));
  return isNeighbourLink(folder, name, item) ? null : item;
}

/** In a worktree the kept hooks are committed, and the launcher's links are not. */
export function planIgnoreFile(folder: HookFolder, steps: readonly Step[]): Step[] {
  const kept = HOOK_NAMES.filter(
    (name) => keptItem(folder, name) || steps.some(({ path }) => path === join(keptFolder(folder), name)),
  );
  if (folder.kind === 'private' || folder.kind === 'shared' || kept.length === 0) return [];
  const lines = [MARK, '/*', ...[IGNORE_FILE, ...kept].map((name) => `!/${name}`)];
  return stepTo(join(keptFolder(folder), IGNORE_FILE), { text: `${lines.join('\n')}\n`, mode: 0o644 });
}

/** Removes what writeset put in the kept folder, and brings back the files that a hook wrote beside itself. */
export function planKeptCleanup(folder: HookFolder): Step[] {
  const kept = keptFolder(folder);
  if (!isFolder(kept)) return [];
  return readdirSync(kept, { withFileTypes: true })
    .filter((entry) => entry.isFile() || entry.isSymbolicLink())
    .flatMap(({ name }) => {
      const [path, home] = [join(kept, name), join(folder.path, name)];
      const item = keptItem(folder, name);
      if (item === null || name === IGNORE_FILE) return stepTo(path, null);
      const staysHere = HOOK_NAMES.some((hook) => hook === name) || lstatSync(home, { throwIfNoEntry: false });
      return staysHere ? [] : [...stepTo(home, item), ...stepTo(path, null)];
    });
}
