// Whom a change to a Module concerns. The judge's own code follows the `uses`.

import { usersOfBinders } from '../judge/impact/code-impact.js';
import { compareText } from '../model/collections.js';
import { DEFAULT_POLICY } from '../model/policy.js';
import { Project } from '../model/project.js';
import type { PageModule } from '../report/page-data.js';

export interface Concerned {
  distance: number;
  /** The Modules through which the change reaches this one. */
  via: string[];
}

/** A project that knows only who uses whom. */
export const projectOf = (modules: readonly PageModule[]): Project =>
  new Project({
    policy: DEFAULT_POLICY,
    installed: [],
    outputs: [],
    glossary: null,
    rootModule: null,
    modules: modules.map(({ id, uses, testUses }) => ({ id, mainDocument: '', documents: [], uses, testUses })),
    bindings: [],
    material: [],
    stale: [],
  });

/** Nearest first, with the Module itself at distance 0. */
export function concernedBy(project: Project, { id, origin }: PageModule): Map<string, Concerned> {
  const concerns = [
    { module: id, distance: 0, via: [] },
    ...origin.sharers.map((module) => ({ module, distance: 0, via: [] })),
    ...origin.includers.map((module) => ({ module, distance: 1, via: [id] })),
    ...usersOfBinders(project, new Map(origin.binders.map((module) => [module, '']))),
  ].sort((a, b) => a.distance - b.distance || compareText(a.module, b.module));
  const concerned = new Map<string, Concerned>();
  for (const { module, distance, via } of concerns) {
    const known = concerned.get(module) ?? { distance, via: [] };
    concerned.set(module, known);
    if (distance === known.distance) known.via.push(...via.filter((other) => !known.via.includes(other)));
  }
  return concerned;
}
