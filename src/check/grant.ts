import { SUBMODULE_MODE } from '../git/tree.js';
import { hashWorkingFiles } from '../git/worktree/changes.js';
import { pathsDeciding } from '../judge/needs.js';
import type { Loaded } from '../read/comparison.js';
import type { Checkout } from '../sources/local/clone.js';

/** The object id of each working file at or below some paths. A submodule stands for whatever lies inside it. */
export async function contentIds(
  { git, root }: Checkout,
  { trees }: Loaded,
  paths: readonly string[],
): Promise<Map<string, string | null>> {
  const above = [...(await trees.head.find(paths.flatMap(pathsDeciding)))].filter(
    ([, { mode }]) => mode === SUBMODULE_MODE,
  );
  const files = [...(await trees.head.list(paths)), ...above];
  const unstored = files.filter(([, { oid }]) => oid === null);
  const hashed = await hashWorkingFiles(git, new Map(unstored.map(([path, entry]) => [root + path, entry])));
  return new Map(files.map(([path, { oid }]) => [path, oid ?? hashed.get(root + path) ?? null]));
}
