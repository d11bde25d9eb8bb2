// How the user starts writeset in a checkout.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join, sep } from 'node:path';
import { realFolder, repositoryPath } from '../../git/worktree/user-path.js';
import { directoriesOf } from '../../model/paths.js';
import { shellLine } from '../../report/fixes/shell.js';
import type { Checkout } from './clone.js';
import { hasWorkspaces, mentions, packageManagerOf, UNPLUGGED, usesPlugAndPlay } from './package-manager.js';

const LINK = 'node_modules/.bin/writeset';

/** The folders of a worktree that may have the project's package.json: the top, and those down to the project. */
export const packageFolders = ({ root }: Checkout, worktree: string): string[] =>
  ['', ...directoriesOf(root)].map((folder) => join(worktree, folder, '.'));

const hasCopy = (folder: string): boolean =>
  usesPlugAndPlay(folder) ? mentions(folder, 'package.json', /"writeset"\s*:/) : existsSync(join(folder, LINK));

/** The copy in a folder, for a user whom its package manager would not serve. */
function byPath(folder: string): string[] {
  const full = (...parts: string[]): string => join(folder, ...parts).replaceAll(sep, '/');
  if (!usesPlugAndPlay(folder)) return [full(LINK)];
  const bundle = (existsSync(full(UNPLUGGED)) ? readdirSync(full(UNPLUGGED)) : [])
    .map((name) => full(UNPLUGGED, name, 'node_modules/writeset/dist/cli/index.js'))
    .find(existsSync);
  return bundle ? ['node', bundle] : ['writeset'];
}

/** A project's own copy is not on the user's PATH, and a new worktree has none: there the main one's serves. */
export function programFor(checkout: Checkout, cwd = process.cwd()): string[] {
  const own = packageFolders(checkout, checkout.top).find(hasCopy);
  if (own === undefined) {
    const main = packageFolders(checkout, dirname(checkout.commonDir)).find(hasCopy);
    return main === undefined ? ['writeset'] : byPath(main);
  }
  const below = repositoryPath(own, realFolder(cwd), '.');
  if (below === null) return byPath(own);
  const isInPackage = directoriesOf(`${below}/.`).some((folder) => existsSync(join(own, folder, 'package.json')));
  if (below !== '' && isInPackage && !hasWorkspaces(own)) return byPath(own);
  const { run, runBelow } = packageManagerOf(own);
  return [...(below === '' ? run : runBelow), 'writeset'];
}

/** Spells each `writeset …` command in a message as the user would type it. */
export function withProgram(checkout: Checkout): (message: string) => string {
  const program = shellLine(programFor(checkout));
  return (message) => message.replaceAll('`writeset ', () => `\`${program} `);
}

const commandBeside = (bundle: string): string => join(dirname(dirname(bundle)), 'cli', 'index.js');

/** An agent runs a withdrawal as it is printed. So where only the hooks know writeset, it names the running copy. */
export function runnable(program: readonly string[]): readonly string[] {
  const isOnPath = (name: string): boolean =>
    (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
  const command = commandBeside(__filename);
  if (program.join(' ') !== 'writeset' || isOnPath('writeset') || !existsSync(command)) return program;
  const node = isOnPath('node') || isOnPath('node.exe') ? 'node' : process.execPath;
  return [node, command].map((path) => path.replaceAll(sep, '/'));
}
