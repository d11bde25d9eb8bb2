import parseDiff from 'parse-diff';
import type { Git } from './git.js';

/** Where a side has no lines, its start is the line before. */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
}

export type BlobPair = readonly [before: string, after: string];

/**
 * The hunks between each pair of blobs; none for a binary or very large file. The blobs are filed by number in two
 * throwaway trees, so one process diffs them all and no file's name has to be passed or parsed.
 */
export async function hunksBetween(git: Git, pairs: readonly BlobPair[]): Promise<Hunk[][]> {
  if (pairs.length === 0) return [];
  const treeOf = (side: 0 | 1): Promise<string> =>
    git.text(['mktree'], pairs.map((pair, index) => `100644 blob ${pair[side]}\t${index}\n`).join(''));
  const trees = [await treeOf(0), await treeOf(1)];
  const patch = await git.run(['-c', 'core.bigFileThreshold=8m', 'diff-tree', '-p', '-U0', '--no-renames', ...trees]);
  const files = new Map(parseDiff(patch.toString('latin1')).map(({ to, chunks }) => [to, chunks]));
  return pairs.map((_, index) => files.get(String(index)) ?? []);
}

/** Where a line of the old side is in the new one. A line that is gone goes to what replaced it. */
export function lineAfter(hunks: readonly Hunk[], line: number): number {
  let shift = 0;
  for (const { oldStart, oldLines, newStart, newLines } of hunks) {
    if (line < oldStart + (oldLines === 0 ? 1 : 0)) break;
    if (line < oldStart + oldLines) return Math.max(1, newStart);
    shift += newLines - oldLines;
  }
  return line + shift;
}
