// A base moves with every pull, and with every commit on a base branch, but seldom in its specs.
import { diffTrees } from '../git/raw-diff.js';
import { changedParts } from '../judge/needs.js';
import { Project } from '../model/project.js';
import type { Checkout } from './checkout.js';

/** Lets a commit that the cache lacks share the newest one's parts, if no file that they were read from differs. */
export async function findCacheTwin(
  { git, cache, root }: Checkout,
  commit: string | null,
  wanted: 'bases' | 'outline',
): Promise<void> {
  if (commit === null || cache.wasWritten(wanted, commit)) return;
  const known = cache.newest();
  if (known === undefined || known === commit) return;
  // Git may have pruned that commit since, which is only a miss.
  const differing = diffTrees(git, known, commit).catch(() => null);
  const outline = cache.get('outline', known);
  const paths = (await differing)?.flatMap(({ path }) => (path.startsWith(root) ? path.slice(root.length) : []));
  if (outline && paths && changedParts(paths, new Project(outline)).size === 0) cache.set('twin', commit, known);
}
