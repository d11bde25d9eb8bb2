// Which branch a linked worktree was made from. Git does not store that, but its reflogs often tell.
import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { LOCAL_BRANCHES, localBranchName, readState } from '../repository.js';
import { statOf } from './files.js';
import type { Worktree } from './worktree.js';

interface ReflogEntry {
  isFirst: boolean;
  commit: string;
  second: number;
  message: string;
}

/** When and where a worktree began. */
interface Start {
  commit: string;
  second: number;
  /** By the file system's clock, which is finer than a reflog's. */
  millisecond: number;
}

export interface Neighbour {
  gitDir: string;
  /** Null for the main worktree. */
  top: string | null;
}

const textIn = (gitDir: string, name: string): string => readState(gitDir, name) ?? '';

const writtenAt = (gitDir: string, name: string): number => statOf(join(gitDir, name))?.mtimeMs ?? Number.NaN;

/** Oldest first. */
const reflogOf = (gitDir: string, ref: string): ReflogEntry[] =>
  [...textIn(gitDir, `logs/${ref}`).matchAll(/^(\w+) (\w+) [^\t\n]*> (\d+) [+-]\d+\t?(.*)$/gm)].map(
    ([, before = '', commit = '', second, message = '']) => ({
      isFirst: /^0+$/.test(before),
      commit,
      second: Number(second),
      message,
    }),
  );

/** What a worktree had checked out before the `later` entries of its reflog: a branch, or a commit if it was detached. */
function checkedOutBefore(gitDir: string, later: readonly ReflogEntry[]): string {
  const left = later.map(({ message }) => /^checkout: moving from (\S+) to /.exec(message)?.[1]).find(Boolean);
  const head = textIn(gitDir, 'HEAD');
  return left ?? localBranchName(head.replace('ref: ', '')) ?? head;
}

/** What a worktree had checked out at the start, if it was at that commit. Several, if it moved in that very second. */
function checkedOutAt(gitDir: string, { commit, second, millisecond }: Start): string[] {
  const entries = reflogOf(gitDir, 'HEAD');
  if (writtenAt(gitDir, 'logs/HEAD') <= millisecond)
    return entries.at(-1)?.commit === commit ? [checkedOutBefore(gitDir, [])] : [];
  return entries.flatMap((entry, index) => {
    const next = entries[index + 1];
    const wasCurrent = entry.second <= second && (next === undefined ? entry.second < second : second <= next.second);
    return wasCurrent && entry.commit === commit ? [checkedOutBefore(gitDir, entries.slice(index + 1))] : [];
  });
}

/** The other worktrees of the repository. */
export function neighboursOf({ gitDir, commonDir }: Worktree): Neighbour[] {
  const folder = join(commonDir, 'worktrees');
  const linked = readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((each) => each !== gitDir)
    .map((each) => ({ gitDir: each, top: dirname(resolve(each, textIn(each, 'gitdir'))) }));
  return [{ gitDir: commonDir, top: null }, ...linked];
}

export interface Origin {
  /** The start point as `git worktree add` was given it. A commit's id, for a worktree that began detached. */
  startPoint: string;
  /** What another worktree had checked out at the time, if it was at the same commit. */
  checkedOutIn(neighbour: Neighbour): string[];
}

/** Null if the reflogs do not go back that far, or the worktree was made for a branch that had moved on already. */
export function originOf({ gitDir, commonDir }: Worktree): Origin | null {
  const entries = reflogOf(gitDir, 'HEAD');
  if (!entries[0]?.isFirst) return null;
  const { commit, second } = entries[0];
  const start = { commit, second, millisecond: writtenAt(gitDir, 'commondir') };
  const first = checkedOutBefore(gitDir, entries);
  const startPoint = /^[0-9a-f]{40,}$/.test(first)
    ? commit
    : reflogOf(commonDir, LOCAL_BRANCHES + first)
        .filter((entry) => entry.commit === commit && entry.second <= second)
        .map(({ message }) => /^branch: (?:Created from|Reset to) (.+?)(?:\^\{commit\})?$/.exec(message)?.[1])
        .findLast(Boolean);
  if (startPoint === undefined) return null;
  return { startPoint, checkedOutIn: (neighbour) => checkedOutAt(neighbour.gitDir, start) };
}
