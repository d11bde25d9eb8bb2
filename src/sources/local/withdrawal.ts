// What a command that takes paths out of a change must know of the index and the working tree.

import type { Git } from '../../git/git.js';
import { type Change, sameEntry } from '../../git/tree.js';
import { readStatus } from '../../git/worktree/changes.js';
import { readIndexEntries } from '../../git/worktree/index-entries.js';
import { groupBy } from '../../model/collections.js';
import { directoriesOf, withoutSlash } from '../../model/paths.js';
import { LONGEST_COMMAND } from '../../report/fixes/shell.js';

/** Whether two changes leave a path the same. */
export const isSameResult = (one: Change, other: Change | undefined): boolean =>
  other !== undefined && sameEntry(one.after, other.after);

/** The added paths whose content is that of exactly one deleted path. */
export function movesIn(changes: readonly Change[]): Map<string, string> {
  const deleted = groupBy(
    changes.filter(({ after }) => !after),
    ({ before }) => before?.oid,
  );
  return new Map(
    changes.flatMap(({ path, before, after }) => {
      const sources = !before && after?.oid ? (deleted.get(after.oid) ?? []) : [];
      return sources.length === 1 ? sources.map((source) => [path, source.path]) : [];
    }),
  );
}

/** The paths that are not committed as they are. */
export async function uncommittedPaths(git: Git): Promise<string[]> {
  const { staged, unstaged } = await readStatus(git);
  return [...staged, ...unstaged.keys()];
}

/** Those of `paths` that `git restore --staged` would not serve, or where it would drop the only copy of something. */
export async function fragilePaths(
  git: Git,
  paths: readonly string[],
  changed: readonly string[],
  committed: ReadonlySet<string>,
): Promise<Set<string>> {
  // The whole status of a large tree takes longer than the hook. A name that is not UTF-8 cannot be an argument.
  const spelled = paths.join(':(literal) ');
  const asked = spelled.length < LONGEST_COMMAND && !/\p{Cs}/u.test(spelled) ? paths : [];
  const [{ staged, unstaged }, entries] = await Promise.all([readStatus(git, asked), readIndexEntries(git, asked)]);
  const [files, folders] = [new Set(changed), new Set(changed.flatMap(directoriesOf))];
  return new Set(
    paths.filter((path) => {
      const entry = entries.get(path);
      const mayDifferOnDisk = entry && (unstaged.has(path) || entry.isAssumedUnchanged || entry.skipsWorktree);
      // A hook is not told of an amend, which drops the last commit's version.
      const isOnlyInHead = committed.has(path) && staged.has(path);
      const swapsWithFolder = folders.has(`${path}/`) || directoriesOf(path).some((up) => files.has(withoutSlash(up)));
      return mayDifferOnDisk || isOnlyInHead || swapsWithFolder;
    }),
  );
}
