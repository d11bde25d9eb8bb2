import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Git } from '../git.js';
import type { Repository } from '../repository.js';

/** The top of each worktree that is on disk, this one first. */
export async function worktreeTops({ git, top, commonDir }: Repository): Promise<string[]> {
  const records = (await git.text(['worktree', 'list', '--porcelain'])).split('\n\n');
  const tops = records
    .filter((record) => !/^bare$/m.test(record))
    .flatMap((record) => /^worktree (.+)$/m.exec(record)?.[1] ?? [])
    .map((folder) => resolve(folder));
  // For a submodule, Git names the Git directory in place of the main worktree.
  return [...new Set([top, ...tops])].filter((folder) => folder !== commonDir && existsSync(folder));
}

/** The folder that Git takes this worktree's hooks from. It may not exist. */
export const hooksFolderOf = async (git: Git): Promise<string> =>
  resolve(git.cwd, await git.text(['rev-parse', '--git-path', 'hooks']));
