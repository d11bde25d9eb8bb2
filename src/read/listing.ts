import { DIRECTORY_MODE, SUBMODULE_MODE, type Tree, type TreeEntry } from '../git/tree.js';
import type { Listing, PathKind } from '../judge/comparison.js';
import { type ListingNeeds, pathsDeciding } from '../judge/needs.js';
import { compareText, unique } from '../model/collections.js';

export const NO_LISTING: Listing = { files: new Map(), targets: new Set(), kinds: new Map() };

function kindOf(entry: TreeEntry | undefined): PathKind {
  if (!entry) return 'absent';
  return entry.mode === DIRECTORY_MODE ? 'directory' : entry.mode === SUBMODULE_MODE ? 'submodule' : 'file';
}

/** Looks up what the structure rules need of one tree. `changedFiles` are the changed paths that it has. */
export async function readListing(
  tree: Tree,
  { targets, orphaned }: ListingNeeds,
  changedFiles: readonly [string, TreeEntry][],
): Promise<Listing> {
  const deciding = unique(targets.flatMap(pathsDeciding));
  const entries = await tree.find(deciding);
  const listed =
    orphaned.length > 0
      ? [...(await tree.list(orphaned)), ...changedFiles].sort(([a], [b]) => compareText(a, b))
      : changedFiles;
  return {
    files: new Map(listed),
    targets: new Set(targets),
    kinds: new Map(deciding.map((path) => [path, kindOf(entries.get(path))])),
  };
}
