// The user's own repository, and the project in it.

import { resolve } from 'node:path';
import { cacheFolderOf } from '../../cache-file.js';
import { Failure } from '../../failure.js';
import type { Environment } from '../../git/git.js';
import type { Repository } from '../../git/repository.js';
import { openBareRepository } from '../../git/repository.js';
import type { Worktree } from '../../git/worktree/worktree.js';
import { openWorktree } from '../../git/worktree/worktree.js';
import { Cache } from '../../read/cache.js';
import type { ProjectStore } from '../../read/commit-project.js';
import { findBareRoot, findRoot } from './project-root.js';

/** Enough to judge commits, which a bare repository can. */
export interface Clone extends Repository, ProjectStore {
  /** Where the `WRITESET_*` variables are read from. The library gives none. */
  variables: Environment;
}

export interface Checkout extends Clone, Worktree {}

export const isCheckout = (clone: Clone): clone is Checkout => 'top' in clone;

function withProject<Opened extends Repository>(
  repository: Opened,
  root: string,
  variables: Environment,
): Opened & Clone {
  return { ...repository, root, variables, cache: new Cache(cacheFolderOf(repository.commonDir, variables), root) };
}

/** `root` is the user's --root. */
export async function openCheckout(
  cwd: string,
  root?: string,
  variables: Environment = process.env,
): Promise<Checkout> {
  const worktree = await openWorktree(resolve(cwd, root ?? '.'));
  return withProject(worktree, root === undefined ? await findRoot(worktree) : worktree.prefix, variables);
}

/** A checkout, or a bare repository if `head` names a commit and so no working file is needed. */
export async function openClone(
  cwd: string,
  { root, head, base }: { root?: string; head?: string; base?: string },
  variables: Environment = process.env,
): Promise<Clone> {
  const bare = await openBareRepository(cwd);
  if (!bare) return openCheckout(cwd, root, variables);
  if (head === undefined) {
    throw new Failure(
      'not-a-repository',
      `${cwd} is a bare repository, which has no working tree to judge. Name a commit with --head.`,
    );
  }
  return withProject(bare, await findBareRoot(bare, base === undefined ? [head] : [head, base], root), variables);
}
