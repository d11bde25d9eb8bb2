// Where a file lies in relation to the agent's worktree.
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { worktreeTops } from '../git/worktree/worktree.js';
import { directoriesOf, TASK_BINDING_PATH, withoutSlash } from '../model/paths.js';
import type { Checkout } from '../sources/local/clone.js';

export type Location =
  /** `path` is from the top. For a file in a submodule, it is the submodule's. */
  { kind: 'project'; path: string; isSubmodule: boolean } | { kind: 'forbidden'; reason: string } | { kind: 'outside' };

/** The way from a folder down to a path. Both are real paths. */
export function within(folder: string, path: string): string | null {
  const way = relative(folder, path).replaceAll(sep, '/');
  return /^(?:\.\.(?:\/|$)|[a-z]:\/|\/)/i.test(way) && !path.startsWith(folder + sep) ? null : way;
}

const forbidden = (reason: string): Location => ({ kind: 'forbidden', reason });

export async function locate(checkout: Checkout, file: string): Promise<Location> {
  const { top, root, commonDir } = checkout;
  const path = within(top, file);
  const nested = directoriesOf(path ?? '').find((folder) => existsSync(join(top, folder, '.git')));
  // Worktrees may lie inside one another, or inside the Git directory, so the innermost folder has the file.
  const tops = path === null || nested !== undefined ? await worktreeTops(checkout) : [top];
  const [holder] = [commonDir, ...tops]
    .filter((folder) => within(folder, file) !== null)
    .sort((a, b) => b.length - a.length);
  if (holder === undefined) return { kind: 'outside' };
  const inHolder = within(holder, file) ?? '';
  if (holder === commonDir || /(?:^|\/)\.git(?:\/|$)/i.test(inHolder))
    return forbidden(`${file} is in the repository's Git directory, which no task may edit.`);
  if (holder !== top) {
    return forbidden(
      `${file} is in another worktree of this repository, ${holder}. You work in ${top}, whose copy is ${join(top, inHolder)}.`,
    );
  }
  if (inHolder === root + TASK_BINDING_PATH)
    return forbidden(`${inHolder} sets this task's boundary, which is not yours to change.`);
  if (!inHolder.startsWith(root)) return { kind: 'outside' };
  return { kind: 'project', path: withoutSlash(nested ?? inHolder), isSubmodule: nested !== undefined };
}
