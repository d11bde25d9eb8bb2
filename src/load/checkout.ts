import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../failure.js';
import { nulFields } from '../git/raw-diff.js';
import { openRepository, type Repository } from '../git/repository.js';
import { CONTROL_FOLDER, directoriesOf, REGISTRY_PATH, withoutSlash } from '../model/paths.js';
import { Cache } from './cache.js';

/** Names the project's folder for the hooks, which Git runs from the top of the repository. */
export const ROOT_SETTING = 'writeset.root';

/** A worktree and the project in it. */
export interface Checkout extends Repository {
  /** The project root, from the top of the repository: empty, or with a closing slash. */
  root: string;
  cache: Cache;
}

async function trackedRoots({ git }: Repository): Promise<string[]> {
  const output = await git.run(['ls-files', '-z', '--', `:(glob)**/${REGISTRY_PATH}`]);
  return [...new Set(nulFields(output, 'ls-files'))].map((path) => path.slice(0, -REGISTRY_PATH.length));
}

/** Walks up from the current folder. From outside the project, the setting or the only tracked registry leads to it. */
async function findRoot(repository: Repository): Promise<string> {
  const holds = (folder: string, path: string): boolean => existsSync(join(repository.top, folder, path));
  const above = directoriesOf(repository.prefix).reverse();
  const configured = repository.config.get(ROOT_SETTING);
  const nearest = above.find((folder) => holds(folder, REGISTRY_PATH));
  if (nearest !== undefined) return nearest;
  if (configured !== undefined && (holds(configured, REGISTRY_PATH) || !holds('', REGISTRY_PATH))) {
    return ['', '.'].includes(withoutSlash(configured)) ? '' : `${withoutSlash(configured).replace(/^\.\//, '')}/`;
  }
  if (holds('', REGISTRY_PATH)) return '';
  const roots = await trackedRoots(repository);
  const marked =
    [...above, ''].find((folder) => roots.includes(folder)) ??
    [...above, ''].find((folder) => holds(folder, CONTROL_FOLDER));
  if (marked !== undefined && (roots.length === 0 || roots.includes(marked))) return marked;
  if (roots.length > 1) {
    throw new Failure(
      'usage',
      `This repository holds several projects (${roots.slice(0, 5).join(', ')}). Pass --root DIR, or run \`git config ${ROOT_SETTING} DIR\`.`,
    );
  }
  return roots[0] ?? '';
}

/** `root` is the user's --root. */
export async function openCheckout(cwd: string, root?: string): Promise<Checkout> {
  const repository = await openRepository(resolve(cwd, root ?? '.'));
  const projectRoot = root === undefined ? await findRoot(repository) : repository.prefix;
  const folder = process.env.WRITESET_NO_CACHE ? null : join(repository.commonDir, 'writeset', 'cache');
  return { ...repository, root: projectRoot, cache: new Cache(folder, projectRoot) };
}
