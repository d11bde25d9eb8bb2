// A base moves with every pull, but little of its specs does.
import { CommitTree, diffTrees } from '../git/commit-tree.js';
import { changesWithin, subtree } from '../git/tree.js';
import { needsSpecs } from '../judge/needs.js';
import { Project } from '../model/project.js';
import { isReadable, type ProjectStore } from './commit-project.js';

/** A commit that the cache lacks shares the newest one's parts if its specs are the same, and else has them revised. */
export async function carryCacheOver(
  { objects, cache, root }: ProjectStore,
  commit: string | null,
  wanted: 'bases' | 'outline',
): Promise<void> {
  if (commit === null || cache.wasWritten(wanted, commit)) return;
  const known = cache.newest();
  if (known === undefined || known === commit) return;
  // Git may have pruned that commit since, which is only a miss.
  const differences = await diffTrees(objects, known, commit).catch(() => null);
  const outline = cache.get('outline', known);
  if (!outline || !differences) return;
  const [changes, project] = [changesWithin(differences, root), new Project(outline)];
  if (!needsSpecs(changes, project)) return cache.set('sameSpecsAs', commit, known);
  if (wanted === 'bases') return;

  const { readOutlined, reviseReadings } = await import('./head-project.js');
  const [tree, changed] = [subtree(new CommitTree(objects, commit), root), new Set(changes.map(({ path }) => path))];
  const [files, readings] = [cache.getSpecFiles(known), cache.getMap('readings', known)];
  const read = await readOutlined(tree, changed, files ? { project, files } : null);
  if (!isReadable(read)) return;
  cache.setSpecFiles(commit, read.files);
  if (readings)
    cache.setMap('readings', commit, (await reviseReadings(tree, changed, read.project.readings, readings)).readings);
  cache.set('outline', commit, read.project.outline);
}
