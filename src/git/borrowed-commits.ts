// Which of a branch's commits are really another branch's. Each question takes a fixed number of processes.

import type { Git } from './git.js';
import { rows } from './history.js';

/** These keep the search for a squashed parent quick, however old the branch is. */
const MOST_OWN_COMMITS = 100;
const MOST_BASE_COMMITS = 200;
const MOST_PATHS = 40;

export interface Parting {
  /** The newest of the branch's commits that the other has too. */
  commit: string;
  /** How many commits the other has gone on since. */
  distance: number;
}

/** For each commit of a graph that descends from any of `own`, which are oldest first, where it parted from them. */
export function partings(graph: readonly string[][], own: readonly string[]): Map<string, Parting> {
  const rank = new Map(own.map((commit, index) => [commit, index]));
  const found = new Map<string, Parting>(own.map((commit) => [commit, { commit, distance: 0 }]));
  for (const [commit = '', ...parents] of graph) {
    const [newest] = parents
      .flatMap((parent) => found.get(parent) ?? [])
      .sort((a, b) => (rank.get(b.commit) ?? 0) - (rank.get(a.commit) ?? 0));
    if (newest && !rank.has(commit)) found.set(commit, { ...newest, distance: newest.distance + 1 });
  }
  return found;
}

export interface BranchLog {
  /** The revision that it was created from, as that was typed. */
  createdFrom: string | null;
  /** The commits that were made on it, and did not arrive from elsewhere. */
  made: Set<string>;
}

/** What a branch's reflog remembers. */
export async function readBranchLog(git: Git, ref: string): Promise<BranchLog> {
  const log = await git.text(['log', '--walk-reflogs', '--no-show-signature', '--format=%H %gs', ref, '--']);
  // A rebase that ends where it was aimed made nothing.
  const making = /^(\S+) (?:commit|cherry-pick|revert|am|rebase.*\(finish\)(?!.* onto \1$))(?!.*fast-forward$)/gm;
  return {
    createdFrom: /^\S+ branch: Created from (.+)$/m.exec(log)?.[1] ?? null,
    made: new Set([...log.matchAll(making)].map(([, commit = '']) => commit)),
  };
}

/** The patch id of each line's commit, against its parent or the commit named after it. */
async function patchIds(git: Git, lines: readonly string[]): Promise<Map<string, string>> {
  const input = lines.map((line) => `${line}\n`).join('');
  // With no context, an edit that the base made nearby does not change the id.
  const patches = await git.run(['diff-tree', '--stdin', '-r', '-p', '-U0', '--full-index', '--no-renames'], input);
  return new Map(rows(await git.text(['patch-id', '--stable'], patches)).map(([id = '', commit = '']) => [commit, id]));
}

/**
 * The newest of `own`, which are oldest first, up to which the base has all their work under other ids: squashed, or
 * rebased one by one. A squash is looked for among the base's commits that change any of `paths`.
 */
export async function newestLanded(
  git: Git,
  own: readonly string[],
  { forkPoint, baseTip }: { forkPoint: string; baseTip: string },
  paths: readonly string[],
): Promise<string | null> {
  const pathspecs = paths.slice(0, MOST_PATHS).map((path) => `:(top,literal)${path}`);
  const listing = ['rev-list', '--reverse', '--no-merges', baseTip, `^${forkPoint}`, '--', ...pathspecs];
  const theirs = rows(await git.text(listing))
    .flat()
    .slice(0, MOST_BASE_COMMITS);
  if (theirs.length === 0) return null;
  const ours = own.slice(0, MOST_OWN_COMMITS);
  const [single, summed] = await Promise.all([
    patchIds(git, [...theirs, ...ours]),
    patchIds(
      git,
      ours.map((commit) => `${commit} ${forkPoint}`),
    ),
  ]);
  const landed = new Set(theirs.flatMap((commit) => single.get(commit) ?? []));
  let newest: string | undefined;
  for (const [index, commit] of ours.entries()) {
    const follows = newest === ours[index - 1] && landed.has(single.get(commit) ?? '');
    if (follows || landed.has(summed.get(commit) ?? '')) newest = commit;
  }
  return newest ?? null;
}
