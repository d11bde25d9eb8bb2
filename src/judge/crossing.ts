// Which Modules a dependency leads from and to, and whether their `uses` say so.
import { unique } from '../model/collections.js';
import type { Dependency } from '../model/dependency.js';
import { isQuiet, type Policy } from '../model/policy.js';
import type { Project } from '../model/project.js';

/** A dependency that leaves its Module. */
export interface Crossing {
  dependency: Dependency;
  user: string;
  /** The Modules that the target is most nearly a part of. Several share it. */
  targets: string[];
  isForTests: boolean;
}

/** The Modules with the narrowest entry for a path. */
export function nearestBinders(project: Project, path: string): string[] {
  const bindings = project.bindingsOf(path);
  const longest = Math.max(...bindings.map(({ entry }) => entry.length));
  return unique(bindings.filter(({ entry }) => entry.length === longest).map(({ module }) => module));
}

/** None leads into the root Module: build files import from it, and through it everything would concern everything. */
export function crossingsOf(project: Project, policy: Policy, dependency: Dependency): Crossing[] {
  const { from, to, kind } = dependency;
  const binders = nearestBinders(project, to);
  const targets = binders.filter((module) => module !== project.outline.rootModule);
  if (targets.length === 0) return [];
  const isForTests = kind === 'development' || isQuiet(policy, from);
  return nearestBinders(project, from)
    .filter((user) => !binders.includes(user))
    .map((user) => ({ dependency, user, targets, isForTests }));
}

/** Whether a change to the target would reach the user, as far as it has to. */
function isDeclared(project: Project, { dependency, user, isForTests }: Crossing): boolean {
  const { uses = [], testUses = [] } = project.modules.get(user) ?? {};
  return project
    .bindingsOf(dependency.to)
    .some(({ module }) => module === user || (uses.includes(module) && (isForTests || !testUses.includes(module))));
}

export const undeclaredCrossings = (project: Project, policy: Policy, dependency: Dependency): Crossing[] =>
  crossingsOf(project, policy, dependency).filter((crossing) => !isDeclared(project, crossing));
