// Which files of a commit may name a scenario. Finding out means reading every source file, so it is remembered.

import { CommitTree } from '../git/commit-tree.js';
import { subtree } from '../git/tree.js';
import { unique } from '../model/collections.js';
import { canVerify } from '../model/verification.js';
import { changesSince, type ProjectStore } from './commit-project.js';
import { readMarked } from './verifications.js';

/** Those of the commit that was searched last, and whatever differs from it. Null if there is none. */
async function suspectsIn(store: ProjectStore, commit: string): Promise<string[] | null> {
  const known = store.cache.get('markedFiles', store.cache.newest('markedFiles') ?? null);
  const changes = known && (await changesSince(store, known.commit, commit));
  return known && changes ? unique([...known.paths, ...changes.map(({ path }) => path)]) : null;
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
