// How far some commits are ahead of each of many others, from one walk of the history between them.
import type { Git } from './git.js';
import { commitGraph } from './history.js';

/** As many commit ids as fit on a command line in Windows. */
const IDS_AT_A_TIME = 400;

/** A commit that all of these have, as a list of one or none. */
async function commonAncestor(git: Git, commits: readonly string[]): Promise<string[]> {
  let found: string[] = [];
  for (let at = 0; at < commits.length; at += IDS_AT_A_TIME) {
    const next = await git.textOrNull(['merge-base', '--octopus', ...found, ...commits.slice(at, at + IDS_AT_A_TIME)]);
    if (next === null) return [];
    found = [next];
  }
  return found;
}

/** For each base, the number of commits that the heads have and it lacks. */
export async function countsAhead(git: Git, heads: readonly string[], bases: readonly string[]): Promise<number[]> {
  const graph = await commitGraph(git, [...heads, ...bases], await commonAncestor(git, bases));
  // Who has each commit, as bits: the lowest for the heads, and then one for each base.
  const holders = new Map<string, bigint>();
  const give = (commit: string, bits: bigint): unknown => holders.set(commit, (holders.get(commit) ?? 0n) | bits);
  for (const head of heads) give(head, 1n);
  for (const [index, base] of bases.entries()) give(base, 2n << BigInt(index));
  const tally = new Map<string, number>();
  for (const [commit = '', ...parents] of graph.reverse()) {
    const bits = holders.get(commit) ?? 0n;
    holders.delete(commit);
    for (const parent of parents) give(parent, bits);
    const digits = bits & 1n ? bits.toString(2) : null;
    if (digits !== null) tally.set(digits, (tally.get(digits) ?? 0) + 1);
  }
  const rows = [...tally];
  return bases.map((_, index) =>
    rows.reduce((sum, [digits, count]) => (digits.at(-2 - index) === '1' ? sum : sum + count), 0),
  );
}
