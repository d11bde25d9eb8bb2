// How the user starts writeset in a checkout.
import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { directoriesOf } from '../../model/paths.js';
import type { Checkout } from './clone.js';

/** A project's own copy is not on the user's PATH, and a new worktree has none: there the main one's serves. */
export function programFor({ top, root, commonDir }: Checkout): string[] {
  const copyIn = (worktree: string): string | undefined =>
    ['', ...directoriesOf(root)]
      .map((folder) => join(worktree, folder, 'node_modules', '.bin', 'writeset'))
      .find(existsSync);
  if (copyIn(top)) return ['npx', 'writeset'];
  return [copyIn(dirname(commonDir))?.replaceAll(sep, '/') ?? 'writeset'];
}
