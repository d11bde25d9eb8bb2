import { join, resolve } from 'node:path';
import { openRepository, type Repository } from '../../git/repository.js';
import { Cache } from '../../read/cache.js';
import { findRoot } from './project-root.js';

/** A worktree and the project in it. */
export interface Checkout extends Repository {
  /** The project root, from the top of the repository: empty, or with a closing slash. */
  root: string;
  cache: Cache;
}

/** `root` is the user's --root. */
export async function openCheckout(cwd: string, root?: string): Promise<Checkout> {
  const repository = await openRepository(resolve(cwd, root ?? '.'));
  const projectRoot = root === undefined ? await findRoot(repository) : repository.prefix;
  const folder = process.env.WRITESET_NO_CACHE ? null : join(repository.commonDir, 'writeset', 'cache');
  return { ...repository, root: projectRoot, cache: new Cache(folder, projectRoot) };
}
