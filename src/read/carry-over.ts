// A base moves with every pull, but little of its specs does.
import { CommitTree } from '../git/commit-tree.js';
import { subtree } from '../git/tree.js';
import { needsSpecs } from '../judge/needs.js';
import { Project } from '../model/project.js';
import { changesSince, isReadable, type ProjectStore } from './commit-project.js';

/** A commit that the cache lacks shares the newest one's parts if its specs are the same, and else has them revised. */
export async function carryCacheOver(
  store: ProjectStore,
  commit: string | null,
  wanted: 'bases' | 'outline',
): Promise<void> {
  const { objects, cache, root } = store;
  if (commit === null || cache.wasWritten(wanted, commit)) return;
  const known = cache.newest('outline');
  if (known === undefined || known === commit) return;
  const [changes, outline] = [await changesSince(store, known, commit), cache.get('outline', known)];
  if (!outline || !changes) return;
  const project = new Project(outline);
  if (!needsSpecs(changes, project)) return cache.set('sameSpecsAs', commit, known);
  if (wanted === 'bases') return;

  const files = cache.getSpecFiles(known);
  const read = await (await import('./head-project.js')).readOutlined(
    subtree(new CommitTree(objects, commit), root),
    new Set(changes.map(({ path }) => path)),
    files ? { project, files } : null,
  );
  if (!isReadable(read)) return;
  cache.setSpecFiles(commit, read.files);
  cache.set('outline', commit, read.project.outline);
}
