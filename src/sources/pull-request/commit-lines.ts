// A report's lines are those of the merge. An annotation's must be those of the commit that it is attached to.
import { CommitTree } from '../../git/commit-tree.js';
import { type BlobPair, type Hunk, hunksBetween, lineAfter } from '../../git/hunks.js';
import type { ScratchRepository } from '../../git/scratch-repository.js';
import { isRegularFile } from '../../git/tree.js';
import { unique } from '../../model/collections.js';
import type { MergeRevisions } from './test-merge.js';

export interface Spot {
  path: string;
  /** In the merge. Null asks for the first changed line. */
  line: number | null;
}

/** These have no lines, and can be large, so they are not fetched. */
const BINARY = /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz|tgz|xz|jar|wasm|woff2?|ttf|mp[34]|mov|so|dll|exe|bin)$/i;

/** Gives the line in `commit` of any of the spots: 1 where that commit lacks the file. */
export async function readCommitLines(
  scratch: ScratchRepository,
  { base, merge }: MergeRevisions,
  commit: string,
  spots: readonly Spot[],
): Promise<(spot: Spot) => number> {
  const paths = unique(spots.map(({ path }) => path)).filter((path) => !BINARY.test(path));
  const blobsIn = async (id: string): Promise<Map<string, string>> => {
    const found = await new CommitTree(scratch.objects, id).find(paths);
    return new Map([...found].filter(([, entry]) => isRegularFile(entry)).map(([path, { oid }]) => [path, oid]));
  };
  const [inBase, inMerge, inCommit] = [await blobsIn(base), await blobsIn(merge), await blobsIn(commit)];
  const differing = (among: readonly string[], from: Map<string, string>, to: Map<string, string>) =>
    among.flatMap((path): { path: string; pair: BlobPair }[] => {
      const [before, after] = [from.get(path), to.get(path)];
      return before && after && before !== after && inCommit.has(path) ? [{ path, pair: [before, after] }] : [];
    });
  const hunksOf = async (files: ReturnType<typeof differing>): Promise<Map<string, Hunk[] | undefined>> => {
    const hunks = await hunksBetween(
      scratch.git,
      files.map(({ pair }) => pair),
    );
    return new Map(files.map(({ path }, index) => [path, hunks[index]]));
  };

  const edited = differing(unique(spots.filter(({ line }) => line === null).map(({ path }) => path)), inBase, inMerge);
  const shifted = differing(paths, inMerge, inCommit);
  await scratch.fetchBlobs([...edited, ...shifted].flatMap(({ pair }) => pair));
  const [edits, shifts] = [await hunksOf(edited), await hunksOf(shifted)];
  return ({ path, line }) => {
    const merged = line ?? edits.get(path)?.[0]?.newStart;
    return merged && inCommit.has(path) ? lineAfter(shifts.get(path) ?? [], merged) : 1;
  };
}
