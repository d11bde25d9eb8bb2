// Which folders hold a worktree's hooks, and which other repositories share them.

import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { editTo, type FileEdit } from '../edit/file-edit.js';
import { Failure } from '../failure.js';
import { nulFields } from '../git/path-bytes.js';
import { realFolder, repositoryPath } from '../git/worktree/user-path.js';
import { hooksFolderOf, worktreeTops } from '../git/worktree/worktree.js';
import { shellWord } from '../report/fixes/shell.js';
import type { Checkout } from '../sources/local/clone.js';
import { packageManagerOf } from '../sources/local/package-manager.js';
import { markedList, readMarkedList } from './package.js';

export interface HookFolder {
  path: string;
  /** `private` is in the Git directory, `project` in a worktree, and `shared` elsewhere, for other repositories too. */
  kind: 'private' | 'project' | 'shared' | 'husky';
}

export const isCommitted = ({ kind }: HookFolder): boolean => kind === 'project' || kind === 'husky';

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** husky points Git at a generated folder `_`, whose scripts run those in the folder above. */
export function huskyFolderFor(hooks: string): string | null {
  const isGenerated = basename(hooks) === '_';
  const isHuskys = basename(dirname(hooks)) === '.husky' || existsSync(join(hooks, 'h')) || !existsSync(hooks);
  return isGenerated && isHuskys ? dirname(hooks) : null;
}

/** What sets husky up in a worktree. */
export const huskyCommand = (top: string): string => packageManagerOf(top).runHusky;

export async function describeFolder(checkout: Checkout, hooks: string): Promise<HookFolder> {
  const husky = huskyFolderFor(hooks);
  if (husky !== null) return { path: realFolder(husky), kind: 'husky' };
  const path = realFolder(hooks);
  const isIn = (folder: string): boolean => repositoryPath(folder, folder, path) !== null;
  if (isIn(checkout.commonDir)) return { path, kind: 'private' };
  return { path, kind: (await worktreeTops(checkout)).some(isIn) ? 'project' : 'shared' };
}

export const huskyFolders = ({ top, root }: Checkout): HookFolder[] =>
  [...new Set([join(top, '.husky'), join(top, root, '.husky')])]
    .filter(isFolder)
    .map((path) => ({ path: realFolder(path), kind: 'husky' }));

/** Tracked hooks that a sparse checkout leaves off the disk would look absent, and be written over. */
async function refuseIfSparse({ git, top }: Checkout, { path }: HookFolder): Promise<void> {
  const folder = repositoryPath(top, top, path);
  if (!folder) return;
  const listed = nulFields(await git.run(['ls-files', '-z', '-t', '--', `:(literal)${folder}`]), 'ls-files');
  if (listed.some((line) => line.startsWith('S ') && !existsSync(join(top, line.slice(2))))) {
    throw new Failure(
      'setup',
      `This sparse checkout leaves out the hooks in ${folder}. Run \`git sparse-checkout add ${shellWord(folder)}\`, and then this again.`,
    );
  }
}

/** The folder that Git uses now, and then husky's, if the project has one that is yet to be switched on. */
export async function foldersToJoin(checkout: Checkout): Promise<HookFolder[]> {
  const hooks = await hooksFolderOf(checkout.git);
  const configured = checkout.config.get('core.hookspath');
  if (configured === '' || (existsSync(hooks) && !isFolder(hooks))) {
    throw new Failure(
      'setup',
      `Git takes its hooks from "${configured ?? hooks}", which is not a folder. ${configured === undefined ? 'Move it away' : 'Unset core.hooksPath, or point it at a folder,'} and run this again.`,
    );
  }
  const active = await describeFolder(checkout, hooks);
  if (active.kind === 'husky' || active.kind === 'project') await refuseIfSparse(checkout, active);
  return active.kind === 'private' || active.kind === 'shared' ? [active, ...huskyFolders(checkout)] : [active];
}

const sharersPath = ({ path }: HookFolder): string => join(path, 'writeset.repositories');

/** The Git directories of the others that use writeset through a shared folder. Its hooks stay until the last leaves. */
export const otherSharers = ({ commonDir }: Checkout, folder: HookFolder): string[] =>
  readMarkedList(sharersPath(folder)).filter((path) => path !== commonDir && existsSync(path));

export const planSharers = (folder: HookFolder, sharers: readonly string[]): FileEdit[] =>
  editTo(sharersPath(folder), sharers.length > 0 ? markedList(sharers.toSorted()) : null);
