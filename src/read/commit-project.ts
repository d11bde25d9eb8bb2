import { CommitTree, diffTrees } from '../git/commit-tree.js';
import type { ObjectReader } from '../git/objects.js';
import type { Tree } from '../git/tree.js';
import { type Change, changesWithin, subtree } from '../git/tree.js';
import { lazy } from '../model/collections.js';
import { type LazyMap, noValues } from '../model/lazy-map.js';
import { outlineOf } from '../model/outline.js';
import { REGISTRY_PATH } from '../model/paths.js';
import type { Glob } from '../model/policy.js';
import { Project } from '../model/project.js';
import type { Reading } from '../model/reading.js';
import type { Fault, SpecFiles } from '../model/spec-files.js';
import type { Cache } from './cache.js';

export interface ParsedProject {
  hasRegistry: boolean;
  faults: Fault[];
  project: Project;
}

export const isReadable = ({ hasRegistry, faults }: Pick<ParsedProject, 'hasRegistry' | 'faults'>): boolean =>
  hasRegistry && faults.length === 0;

/** One commit's project, in parts that are each read from the cache or the tree only when they are needed. */
export class CommitProject {
  private readonly tree: Tree;
  private readonly commit: string | null;
  private readonly store: ProjectStore | undefined;

  /** With no `store`, nothing is cached. */
  constructor(tree: Tree, commit: string | null = null, store?: ProjectStore) {
    this.tree = tree;
    this.commit = commit;
    this.store = store;
  }

  private readonly parsed = lazy(async () => (await import('./spec-files.js')).readSpecFiles(this.tree));

  readonly project = lazy(async (): Promise<ParsedProject> => {
    const cached = this.store?.cache.get('outline', this.commit);
    if (cached) return { hasRegistry: true, faults: [], project: new Project(cached) };
    const read = await this.parsed();
    const outline = outlineOf(read.files);
    if (isReadable(read)) this.store?.cache.set('outline', this.commit, outline);
    return { hasRegistry: read.hasRegistry, faults: read.faults, project: new Project(outline) };
  });

  async specFiles(): Promise<SpecFiles> {
    const cached = this.store?.cache.getSpecFiles(this.commit);
    if (cached) return cached;
    const read = await this.parsed();
    if (isReadable(read)) this.store?.cache.setSpecFiles(this.commit, read.files);
    return read.files;
  }

  /** A reading that is too large is left out, so that the change that shrinks it can be judged. */
  async readings(project: Project): Promise<LazyMap<Reading>> {
    const cached = this.store?.cache.getMap('readings', this.commit);
    if (cached) return cached;
    const { changed, old } = await this.lastReadings();
    const { reviseReadings } = await import('./revised-readings.js');
    const { readings } = await reviseReadings(this.tree, new Set(changed), project.readings, old);
    this.store?.cache.setMap('readings', this.commit, readings);
    return readings;
  }

  /** The readings that were cached last, and the paths that have changed since. */
  private async lastReadings(): Promise<{ changed: string[]; old: LazyMap<Reading> }> {
    const { store, commit } = this;
    const known = store?.cache.newest('readings');
    const changes = store && known && commit && (await changesSince(store, known, commit));
    const old = changes && store.cache.getMap('readings', known);
    return old ? { changed: changes.map(({ path }) => path), old } : { changed: [], old: noValues() };
  }

  /** The policy's `bases`. A policy that cannot be read names none. */
  async bases(): Promise<Glob[]> {
    const cached = this.store?.cache.get('bases', this.commit);
    if (cached) return cached;
    const bases = (await (await import('./spec-files.js')).readPolicy(this.tree))?.bases ?? [];
    this.store?.cache.set('bases', this.commit, bases);
    return bases;
  }
}

/** A project's place in an object store. */
export interface ProjectStore {
  objects: ObjectReader;
  /** The project root, from the top of the repository: empty, or with a closing slash. */
  root: string;
  cache: Cache;
}

export const projectAt = (store: ProjectStore, commit: string): CommitProject =>
  new CommitProject(subtree(new CommitTree(store.objects, commit), store.root), commit, store);

/** How a commit's project differs from that of one in the cache. Null if Git has pruned that one, which is only a miss. */
export async function changesSince(
  { objects, root }: ProjectStore,
  known: string,
  commit: string,
): Promise<Change[] | null> {
  const changes = await diffTrees(objects, known, commit).catch(() => null);
  return changes && changesWithin(changes, root);
}

export async function hasRegistry({ objects, root }: ProjectStore, commit: string | null): Promise<boolean> {
  return (await new CommitTree(objects, commit).find([root + REGISTRY_PATH])).size > 0;
}
