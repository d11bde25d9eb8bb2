// What a command that takes paths out of a change must know of the index and the working tree.

import type { Git } from '../../git/git.js';
import { nulFields } from '../../git/path-bytes.js';
import { type Change, sameEntry } from '../../git/tree.js';
import { readStatus, type Status } from '../../git/worktree/changes.js';
import { readIndexEntries } from '../../git/worktree/index-entries.js';
import { memoized, unique } from '../../model/collections.js';
import { folderOf } from '../../model/naming.js';
import { directoriesOf, withoutSlash } from '../../model/paths.js';
import { LONGEST_COMMAND } from '../../report/fixes/shell.js';
import type { Revisions } from './revisions.js';

/** Whether two changes leave a path the same. */
export const isSameResult = (one: Change, other: Change | undefined): boolean =>
  other !== undefined && sameEntry(one.after, other.after);

/** Where each added path was moved from, by Git's own judgement. A move that is not staged is unknown to it. */
export async function movesIn(
  git: Git,
  { baseCommit, headTree }: Revisions,
  changes: readonly Change[],
): Promise<Map<string, string>> {
  const deleted = new Set(changes.filter(({ after }) => !after).map(({ path }) => path));
  if (baseCommit === null || deleted.size === 0 || changes.every(({ before }) => before)) return new Map();
  const flags = ['--find-renames', '--diff-filter=R', '--name-status', '-z', baseCommit];
  const args = headTree === null ? ['diff-index', '--cached', ...flags] : ['diff-tree', '-r', ...flags, headTree];
  // A partial clone that is offline cannot compare contents, and the verdict does not depend on it.
  const fields = nulFields((await git.attempt([...args, '--'])).stdout, 'diff');
  const moves = new Map<string, string>();
  for (let at = 0; at < fields.length; at += 3) {
    const [from = '', to = ''] = fields.slice(at + 1, at + 3);
    if (deleted.has(from)) moves.set(to, from);
  }
  return moves;
}

/** The paths that are not committed as they are. */
export const uncommittedPaths = ({ staged, unstaged }: Status): string[] => [...staged, ...unstaged.keys()];

/** Those of `paths` that `git restore --staged` would not serve, or where it would drop the only copy of something. */
export async function fragilePaths(
  git: Git,
  wholeStatus: () => Promise<Status>,
  paths: readonly string[],
  changed: readonly string[],
  committed: ReadonlySet<string>,
): Promise<Set<string>> {
  // The whole status of a large tree takes longer than the hook. A name that is not UTF-8 cannot be an argument.
  const spelled = paths.join(':(literal) ');
  const asked = spelled.length < LONGEST_COMMAND && !/\p{Cs}/u.test(spelled) ? paths : [];
  const [{ staged, unstaged }, entries] = await Promise.all([
    asked.length > 0 ? readStatus(git, asked) : wholeStatus(),
    readIndexEntries(git, asked),
  ]);
  const [files, folders] = [new Set(changed), new Set(unique(changed.map(folderOf)).flatMap(directoriesOf))];
  const isBelowFile = memoized((folder: string) => directoriesOf(folder).some((up) => files.has(withoutSlash(up))));
  return new Set(
    paths.filter((path) => {
      const entry = entries.get(path);
      const mayDifferOnDisk = entry && (unstaged.has(path) || entry.isAssumedUnchanged || entry.skipsWorktree);
      // A hook is not told of an amend, which drops the last commit's version.
      const isOnlyInHead = committed.has(path) && staged.has(path);
      const swapsWithFolder = folders.has(`${path}/`) || isBelowFile(folderOf(path));
      return mayDifferOnDisk || isOnlyInHead || swapsWithFolder;
    }),
  );
}
