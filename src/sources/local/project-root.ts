// Which folder of a repository is the project, when the user did not say.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../failure.js';
import { CommitTree } from '../../git/commit-tree.js';
import { resolveCommit } from '../../git/history.js';
import { nulFields } from '../../git/path-bytes.js';
import type { Repository } from '../../git/repository.js';
import type { Worktree } from '../../git/worktree/worktree.js';
import { unique } from '../../model/collections.js';
import { CONTROL_FOLDER, directoriesOf, REGISTRY_PATH, withoutSlash } from '../../model/paths.js';
import { usualBase } from './branches.js';

/** Names the project's folder for the hooks, which Git runs from the top of the repository. */
export const ROOT_SETTING = 'writeset.root';

function asRoot(folder: string): string {
  const bare = withoutSlash(folder).replace(/^\.(?:\/|$)/, '');
  return bare === '' ? '' : `${bare}/`;
}

function configuredRoot({ config }: Repository): string[] {
  const folder = config.get(ROOT_SETTING);
  return folder === undefined ? [] : [asRoot(folder)];
}

const usualCommits = (repository: Repository): string[] =>
  [repository.head, usualBase(repository)?.tip].flatMap((commit) => commit ?? []);

const severalProjects = (roots: readonly string[]): Failure =>
  new Failure(
    'usage',
    `This repository holds several projects (${roots.slice(0, 5).join(', ')}). Pass --root DIR, or run \`git config ${ROOT_SETTING} DIR\`.`,
  );

/** The first of the folders that has a registry in one of the commits. */
async function committedRoot(
  repository: Repository,
  folders: readonly string[],
  commits: readonly string[],
): Promise<string | undefined> {
  for (const commit of commits) {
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
export async function findRoot(repository: Worktree): Promise<string> {
  const holds =
    (path: string) =>
    (folder: string): boolean =>
      existsSync(join(repository.top, folder, path));
  const configured = configuredRoot(repository);
  const folders = [...directoriesOf(repository.prefix).reverse(), ...configured, ''];
  // A change that deletes or moves the registry must be judged in the project that had it.
  const known =
    folders.find(holds(REGISTRY_PATH)) ?? (await committedRoot(repository, folders, usualCommits(repository)));
  if (known !== undefined) return known;

  const roots = await trackedRoots(repository);
  const [only, other] = roots;
  const tracked = folders.find((folder) => roots.includes(folder));
  if (tracked !== undefined || other === undefined)
    return tracked ?? only ?? configured[0] ?? folders.find(holds(CONTROL_FOLDER)) ?? '';
  throw severalProjects(roots);
}

/** With no files on disk, the commits that `revisions` name tell. `given` is the user's --root. */
export async function findBareRoot(
  repository: Repository,
  revisions: readonly string[],
  given?: string,
): Promise<string> {
  if (given !== undefined) return asRoot(given);
  const named = await Promise.all(revisions.map((revision) => resolveCommit(repository.git, revision)));
  const commits = [...named.filter((commit) => commit !== null), ...usualCommits(repository)];
  const known = await committedRoot(repository, [...configuredRoot(repository), ''], commits);
  if (known !== undefined) return known;
  for (const commit of commits) {
    const paths = [...(await new CommitTree(repository.objects, commit).list([''])).keys()];
    const roots = paths.flatMap((path) =>
      path.endsWith(`/${REGISTRY_PATH}`) ? path.slice(0, -REGISTRY_PATH.length) : [],
    );
    if (roots.length > 1) throw severalProjects(roots);
    if (roots[0] !== undefined) return roots[0];
  }
  return '';
}
