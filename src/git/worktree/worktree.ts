import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Git } from '../git.js';
import type { Repository } from '../repository.js';
import { gitIn, locateRepository, openRepository } from '../repository.js';

/** A repository with files on disk. Its `git` runs at the top. */
export interface Worktree extends Repository {
  top: string;
  /** The folder that the command was run from, relative to the top: empty, or with a closing slash. */
  prefix: string;
}

export function openWorktree(cwd: string): Promise<Worktree> {
  const here = gitIn(cwd);
  const locating = locateRepository(here, '--show-toplevel', '--show-prefix').then(
    ({ answers: [folder = '', prefix = ''], ...location }) => {
      const top = resolve(folder);
      const pinned = process.env.GIT_DIR !== undefined && process.env.GIT_WORK_TREE !== undefined;
      const git = here.in(top, pinned ? { GIT_DIR: location.gitDir, GIT_WORK_TREE: top } : {});
      return { ...location, git, top, prefix };
    },
  );
  return openRepository(here, locating);
}

/** The top of each worktree that Git has a record of. */
export async function listedWorktrees(git: Git): Promise<string[]> {
  const records = (await git.text(['worktree', 'list', '--porcelain'])).split('\n\n');
  return records
    .filter((record) => !/^bare$/m.test(record))
    .flatMap((record) => /^worktree (.+)$/m.exec(record)?.[1] ?? [])
    .map((folder) => resolve(folder));
}

/** The top of each worktree that is on disk, this one first. */
export async function worktreeTops({ git, top, commonDir }: Worktree): Promise<string[]> {
  const tops = await listedWorktrees(git);
  // For a submodule, Git names the Git directory in place of the main worktree.
  return [...new Set([top, ...tops])].filter((folder) => folder !== commonDir && existsSync(folder));
}

/** The folder that Git takes this worktree's hooks from. It may not exist. */
export const hooksFolderOf = async (git: Git): Promise<string> =>
  resolve(git.cwd, await git.text(['rev-parse', '--git-path', 'hooks']));
