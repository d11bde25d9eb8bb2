// The commands that take paths out of a change. None may lose work.
import { unique } from '../../model/collections.js';
import { directoriesOf } from '../../model/paths.js';
import type { Fix } from '../report.js';
import { type FixContext, isOnlyCommitted } from './context.js';
import { shellLine, shellWord } from './shell.js';

const MOST_SPELLED_OUT = 10;

/** Git reads wildcards and a leading colon in a path, unless it is told not to. */
const pathspec = (path: string): string => (/^:|[*?[\\]/.test(path) ? `:(literal)${path}` : path);

/** Many paths as the outermost directories that hold no other changed path. */
function asDirectories(paths: readonly string[], changed: readonly string[]): string[] {
  const withdrawn = new Set(paths);
  const mixed = new Set(changed.filter((path) => !withdrawn.has(path)).flatMap(directoriesOf));
  return [...new Set(paths.map((path) => directoriesOf(path).find((directory) => !mixed.has(directory)) ?? path))];
}

/** How to withdraw some paths. `changed` holds all the change's paths, and lets a long list be shortened. */
export function withdrawFix(strays: readonly string[], fixContext: FixContext, changed?: readonly string[]): Fix {
  const { surface, toTop, restoreFrom, committed, staged, unstaged, contentless, ignored, movedFrom, branch } =
    fixContext;
  const paths = unique([...strays, ...strays.flatMap((path) => movedFrom.get(path) ?? [])]);
  const them = strays.length > 1 ? 'them' : paths.length > 1 ? 'the whole move' : 'it';
  const fix = (text: string, ...steps: string[]): Fix => ({
    kind: 'withdraw',
    text,
    command: steps.length > 0 ? steps.join(' && ') : null,
  });
  const git = (...words: string[]): string => shellLine(['git', ...(toTop === '' ? [] : ['-C', toTop]), ...words]);
  const on = (some: readonly string[], ...words: string[]): string[] =>
    some.length > 0 ? [git(...words, '--', ...some.map(pathspec))] : [];
  const source = `--source=${restoreFrom}`;
  // Neither unstaging nor popping a stash keeps a version that only the index has, so it gets a stash of its own.
  const backUp = paths.some((path) => staged.has(path) && unstaged.has(path) && !contentless.has(path))
    ? [`${git('stash', 'store', '-m', 'Staged before writeset')} "$(${git('stash', 'create')})"`]
    : [];
  const stay = `your edits stay in the working tree${backUp.length > 0 ? ', and the staged version in a stash' : ''}`;
  // Only the index is touched by directory: in the working tree that could sweep up files that were not judged.
  const indexed = changed && paths.length > MOST_SPELLED_OUT ? asDirectories(paths, changed) : paths;
  const unstage = [...backUp, ...on(indexed, 'restore', '--staged', source)];
  const inHistory = paths.filter((path) => committed.has(path));
  const isEarlier = paths.every((path) => isOnlyCommitted(fixContext, path));
  const undoEarlier = `undo what this branch's earlier commits did to ${strays.length > 1 ? 'them' : 'it'}`;

  if (surface === 'pull-request') return fix(`take ${them} out of this pull request`);
  if (surface === 'bare') return fix(`in a clone, undo the change to ${them}`);
  if (surface === 'single-commit')
    return fix(`take ${them} out of that commit, with \`git rebase -i\` or \`git commit --amend\``);
  if (surface === 'index')
    return fix(`${isEarlier ? undoEarlier : `leave ${them} out of the commit`}; ${stay}`, ...unstage);
  if (surface === 'commits') {
    if (branch === null || !paths.every((path) => committed.has(path)))
      return fix(`merge the base branch, and undo the change to ${them} in a new commit`);
    const visit = fixContext.isCheckedOut ? [] : [git('switch', branch)];
    // A commit now would take the user's staged work along.
    if (staged.size > 0) return fix(`undo ${them} in the index, then commit`, ...visit, ...unstage);
    const commit = `${git('commit', '-m')} ${shellWord('Undo changes outside the boundary')}`;
    return fix(`undo ${them} in a new commit; ${stay}`, ...visit, ...unstage, commit);
  }
  if (fixContext.isMerging) {
    // Git cannot stash during a merge.
    if (surface === 'worktree') return fix(`undo your change to ${them}, so that the merge brings the base's version`);
    return fix(`unstage ${them}, \`git add\` any other edits by name, and commit without -a; ${stay}`, ...unstage);
  }
  if (paths.some((path) => fixContext.submodules.has(path)))
    return fix(`put ${them} back as at ${restoreFrom}; for a submodule, check out the commit that was recorded there`);

  const dirty = paths.filter((path) => staged.has(path) || unstaged.has(path));
  const untracked = inHistory.filter((path) => ignored.has(path) && !staged.has(path));
  const why = surface === 'working-commit' ? `this commit takes ${them} from the working tree, so ` : '';
  // A stash of later edits no longer applies once the earlier ones are undone.
  const kept =
    inHistory.length > 0
      ? 'your edits stay in a new stash and the earlier commits'
      : 'your edits go to a new stash, and `git stash pop` brings them back';
  return fix(
    isEarlier && untracked.length === 0
      ? `${undoEarlier}; those commits keep the edits`
      : `${why}set ${them} aside; ${kept}`,
    ...backUp,
    // A stash cannot name a path that has no content in the index.
    ...on(
      dirty.filter((path) => contentless.has(path)),
      'reset',
      '-q',
    ),
    ...on(dirty, 'stash', 'push', '-u'),
    ...on(untracked, 'stash', 'push', '--all'),
    ...on(inHistory, 'restore', source, '-SW'),
  );
}
