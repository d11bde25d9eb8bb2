// Which folder of a repository is the project, when the user did not say.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../failure.js';
import { CommitTree } from '../../git/commit-tree.js';
import type { Repository } from '../../git/repository.js';
import { nulFields } from '../../git/worktree/raw-diff.js';
import { unique } from '../../model/collections.js';
import { CONTROL_FOLDER, directoriesOf, REGISTRY_PATH, withoutSlash } from '../../model/paths.js';
import { usualBase } from './base-branch.js';

/** Names the project's folder for the hooks, which Git runs from the top of the repository. */
export const ROOT_SETTING = 'writeset.root';

function configuredRoot({ config }: Repository): string[] {
  const folder = config.get(ROOT_SETTING);
  if (folder === undefined) return [];
  const bare = withoutSlash(folder).replace(/^\.(?:\/|$)/, '');
  return [bare === '' ? '' : `${bare}/`];
}

/** A change that deletes or moves the registry must be judged in the project that had it. */
async function formerRoot(repository: Repository, folders: readonly string[]): Promise<string | undefined> {
  for (const commit of [repository.head, usualBase(repository)?.tip ?? null]) {
    const found = await new CommitTree(repository.objects, commit).find(
      folders.map((folder) => folder + REGISTRY_PATH),
    );
    const root = folders.find((folder) => found.has(folder + REGISTRY_PATH));
    if (root !== undefined) return root;
  }
  return undefined;
}

async function trackedRoots({ git, head }: Repository): Promise<string[]> {
  const list = async (...flags: string[]): Promise<string[]> =>
    nulFields(await git.run(['ls-files', '-z', ...flags, '--', `:(glob)**/${REGISTRY_PATH}`]), 'ls-files');
  const indexed = await list();
  const paths = indexed.length === 0 && head !== null ? await list(`--with-tree=${head}`) : indexed;
  return unique(paths).map((path) => path.slice(0, -REGISTRY_PATH.length));
}

/** Walks up from the current folder. From outside the project, the setting or the only tracked registry leads to it. */
export async function findRoot(repository: Repository): Promise<string> {
  const holds =
    (path: string) =>
    (folder: string): boolean =>
      existsSync(join(repository.top, folder, path));
  const configured = configuredRoot(repository);
  const folders = [...directoriesOf(repository.prefix).reverse(), ...configured, ''];
  const known = folders.find(holds(REGISTRY_PATH)) ?? (await formerRoot(repository, folders));
  if (known !== undefined) return known;

  const roots = await trackedRoots(repository);
  const [only, other] = roots;
  const tracked = folders.find((folder) => roots.includes(folder));
  if (tracked !== undefined || other === undefined)
    return tracked ?? only ?? configured[0] ?? folders.find(holds(CONTROL_FOLDER)) ?? '';
  throw new Failure(
    'usage',
    `This repository holds several projects (${roots.slice(0, 5).join(', ')}). Pass --root DIR, or run \`git config ${ROOT_SETTING} DIR\`.`,
  );
}
