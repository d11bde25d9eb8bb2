// What a command that takes paths out of a change must know, so that it loses no work.
import { diffTrees } from '../git/raw-diff.js';
import { readStatus, type Status, workingMode } from '../git/worktree.js';
import { type Change, isSubmodule } from '../judge/comparison.js';
import type { Setting, Venue } from '../judge/setting.js';
import { LONGEST_COMMAND } from '../judge/shell.js';
import { groupBy } from '../model/collections.js';
import type { Checkout } from './checkout.js';
import type { Span } from './span.js';

/** The added paths whose content is that of exactly one deleted path. */
function movesIn(changes: readonly Change[]): Map<string, string> {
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

function statusFor({ git }: Checkout, venue: Venue, strays: readonly string[]): Promise<Status> {
  // The whole status of a large tree takes longer than the hook, and unstaging touches only the strays.
  const isFew = venue === 'index' && strays.join(':(literal) ').length < LONGEST_COMMAND;
  return readStatus(git.in(git.cwd, { GIT_INDEX_FILE: undefined }), isFew ? strays : []);
}

/** The paths of `changes` and `strays` are from the top of the repository. */
export async function withdrawalSetting(
  checkout: Checkout,
  span: Span,
  venue: Venue,
  changes: readonly Change[],
  strays: readonly string[],
): Promise<Partial<Setting>> {
  const { git, emptyTree, top } = checkout;
  const from = span.forkPoint ?? emptyTree;
  const [head] = span.heads;
  const [restoreFrom, committed, status] = await Promise.all([
    span.forkPoint === null ? emptyTree : git.text(['rev-parse', '--short', from]),
    head === undefined ? [] : diffTrees(git, from, head),
    statusFor(checkout, venue, strays),
  ]);
  const pathsOf = (some: readonly Change[]): Set<string> => new Set(some.map(({ path }) => path));
  return {
    restoreFrom,
    committed: pathsOf(committed),
    staged: status.staged,
    unstaged: new Set(status.unstaged.keys()),
    hollow: status.hollow,
    ignored: pathsOf(
      changes.filter(({ path, after }) => !after && !status.unstaged.has(path) && workingMode(top, path) !== null),
    ),
    movedFrom: movesIn(changes),
    submodules: pathsOf(changes.filter(({ before, after }) => isSubmodule(before) || isSubmodule(after))),
  };
}
