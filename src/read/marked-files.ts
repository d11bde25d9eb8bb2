// Which files of a commit may name a scenario. Finding out means reading every source file, so it is remembered.

import { CommitTree, diffTrees } from '../git/commit-tree.js';
import { changesWithin, subtree } from '../git/tree.js';
import { unique } from '../model/collections.js';
import { canVerify } from '../model/verification.js';
import type { ProjectStore } from './commit-project.js';
import { readMarked } from './verifications.js';

/** Those of the commit that was searched last, and whatever differs from it. Null if there is none. */
async function suspectsIn({ objects, root, cache }: ProjectStore, commit: string): Promise<string[] | null> {
  const known = cache.get('markedFiles', cache.newest('markedFiles') ?? null);
  // Git may have pruned that commit since, which is only a miss.
  const changes = known && (await diffTrees(objects, known.commit, commit).catch(() => null));
  return known && changes ? unique([...known.paths, ...changesWithin(changes, root).map(({ path }) => path)]) : null;
}

/** From the project root. */
export async function markedFilesAt(store: ProjectStore, commit: string | null): Promise<string[]> {
  if (commit === null) return [];
  const tree = subtree(new CommitTree(store.objects, commit), store.root);
  const suspects = (await suspectsIn(store, commit)) ?? [...(await tree.list([''])).keys()];
  const paths = [...(await readMarked(tree, suspects.filter(canVerify))).keys()];
  store.cache.set('markedFiles', commit, { commit, paths });
  return paths;
}
