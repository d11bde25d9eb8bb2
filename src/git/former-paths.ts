// Where in a branch's history some paths last were.
import { CommitTree } from './commit-tree.js';
import { nulFields } from './path-bytes.js';
import type { Repository } from './repository.js';

const LOG = ['log', '--no-renames', '--no-follow', '--no-show-signature', '--no-relative'];

/** For each file or directory, the newest commit that has it, if any has. At most one process, however many they are. */
export async function lastCommitsHolding(
  { git, objects, head }: Repository,
  paths: readonly string[],
): Promise<Map<string, string>> {
  if (head === null) return new Map();
  const commits = new Map([...(await new CommitTree(objects, head).find(paths)).keys()].map((path) => [path, head]));
  const gone = paths.filter((path) => !commits.has(path));
  if (gone.length === 0) return commits;
  const deletions = ['--diff-filter=D', '--name-only', '-z', '--format=/%P', '--stdin'];
  const input = [head, '--', ...gone.map((path) => `:(top,literal)${path}`), ''].join('\n');
  let parent = '';
  for (const field of nulFields(await git.run([...LOG, ...deletions], input), 'log')) {
    const name = field.replace(/^\n/, '');
    // No path starts with a slash.
    if (name.startsWith('/')) parent = name.slice(1).split(' ', 1).join();
    else
      for (const path of gone) if (!commits.has(path) && `${name}/`.startsWith(`${path}/`)) commits.set(path, parent);
  }
  return commits;
}

/** The newest commit that changed a file which one of some globs matches. */
export async function lastCommitChanging({ git, head }: Repository, globs: readonly string[]): Promise<string | null> {
  if (head === null) return null;
  const pathspecs = globs.map((glob) => `:(top,glob)${glob}`);
  return (await git.text([...LOG, '-1', '--format=%H', '--no-patch', head, '--', ...pathspecs])) || null;
}

/** HEAD, then the parent of each commit that changed a line of a file with one of some identities, newest first. */
export async function commitsBeforeEditing(
  { git, head }: Repository,
  path: string,
  identities: readonly string[],
): Promise<string[]> {
  if (head === null) return [];
  const pattern = `-G"(${identities.join('|').replaceAll('.', '[.]')})"`;
  const parents = await git.text([
    ...LOG,
    '--no-textconv',
    pattern,
    '--format=%P',
    '--no-patch',
    head,
    '--',
    `:(top,literal)${path}`,
  ]);
  return [head, ...parents.split(/\s+/).filter((commit) => commit !== '')];
}
