import type { Tree } from '../git/tree.js';
import { lazy } from '../model/collections.js';
import type { Declarations, Fault } from '../model/declarations.js';
import { outlineOf } from '../model/outline.js';
import type { Glob } from '../model/policy.js';
import { Project } from '../model/project.js';
import type { Reading } from '../model/reading.js';
import type { Cache } from './cache.js';
import type { ReadDeclarations } from './read-declarations.js';

export interface BaseProject {
  hasRegistry: boolean;
  faults: Fault[];
  project: Project;
}

const isWhole = ({ hasRegistry, faults }: ReadDeclarations): boolean => hasRegistry && faults.length === 0;

/** One commit's project, in parts that are each read from the cache or the tree only when they are needed. */
export class StoredProject {
  private readonly tree: Tree;
  private readonly commit: string | null;
  private readonly cache: Cache;

  constructor(tree: Tree, commit: string | null, cache: Cache) {
    this.tree = tree;
    this.commit = commit;
    this.cache = cache;
  }

  private readonly parsed = lazy(async () => (await import('./read-declarations.js')).readDeclarations(this.tree));

  async project(): Promise<BaseProject> {
    const cached = this.cache.get('outline', this.commit);
    if (cached) return { hasRegistry: true, faults: [], project: new Project(cached) };
    const read = await this.parsed();
    const outline = outlineOf(read.declarations);
    if (isWhole(read)) this.cache.set('outline', this.commit, outline);
    return { hasRegistry: read.hasRegistry, faults: read.faults, project: new Project(outline) };
  }

  async declarations(): Promise<Declarations> {
    const cached = this.cache.get('declarations', this.commit);
    if (cached) return cached;
    const read = await this.parsed();
    if (isWhole(read)) this.cache.set('declarations', this.commit, read.declarations);
    return read.declarations;
  }

  /** A reading that is too large is left out, so that the change that shrinks it can be judged. */
  async readings(project: Project): Promise<Reading[]> {
    const cached = this.cache.get('readings', this.commit);
    if (cached) return cached;
    const { readings } = await (await import('./read-readings.js')).readReadings(this.tree, project.readings);
    this.cache.set('readings', this.commit, readings);
    return readings;
  }

  /** The policy's `bases`. A policy that cannot be read names none. */
  async bases(): Promise<Glob[]> {
    const cached = this.cache.get('bases', this.commit);
    if (cached) return cached;
    const bases = (await (await import('./read-declarations.js')).readPolicy(this.tree))?.bases ?? [];
    this.cache.set('bases', this.commit, bases);
    return bases;
  }
}
