// Whom a change to files that are no documents concerns. The base's policy says which are quiet or global.
import { shortName } from '../../model/identity.js';
import { manifestsOf } from '../../model/lockfiles.js';
import { baseNameOf, folderOf } from '../../model/naming.js';
import { isQuiet, matchesAny } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import type { Facts } from '../facts.js';
import { type ClaimedChange, involvesSubmodule } from '../ownership/claims.js';
import type { Concern } from './spec-impact.js';

const MOST_STEPS = 5;

interface Reach {
  module: string;
  distance: number;
  /** The next Module on the way to the binder. Null for the binder itself. */
  through: Reach | null;
  binder: string;
  /** The changed file that the binder binds. */
  path: string;
}

/** The Modules from this one to the binder, cut in the middle when there are many. */
function describeChain(reach: Reach): string {
  const steps: string[] = [];
  for (let step: Reach | null = reach; step && steps.length < MOST_STEPS; step = step.through)
    steps.push(shortName(step.module));
  const skipped = reach.distance + 1 - steps.length;
  const last = skipped > 0 ? `, which through ${skipped} more uses ${shortName(reach.binder)}` : '';
  return `${(skipped > 0 ? steps.slice(0, -1) : steps).join(', which uses ')}${last}, which binds ${reach.path}`;
}

/** Whoever uses a binder, transitively, a step each. A use for tests is the last step. */
export function usersOfBinders(project: Project, binders: ReadonlyMap<string, string>): Concern[] {
  const carriers = new Map<string, Reach>(
    [...binders].map(([module, path]) => [module, { module, distance: 0, through: null, binder: module, path }]),
  );
  const concerns: Concern[] = [];
  // A Map's iterator also visits what is added on the way, which makes this breadth first.
  for (const reach of carriers.values()) {
    const { module: used, binder, path } = reach;
    const distance = reach.distance + 1;
    for (const module of project.usersOf(used)) {
      const known = carriers.get(module);
      if (known && known.distance < distance) continue;
      const isForTests = project.modules.get(module)?.testUses.includes(used) ?? false;
      if (!known && !isForTests) carriers.set(module, { module, distance, through: reach, binder, path });
      const reason = (): string => `${shortName(module)} ${isForTests ? 'tests with' : 'uses'} ${describeChain(reach)}`;
      concerns.push({ module, distance, via: [used], reason });
    }
  }
  return concerns;
}

export function fileConcerns(project: Project, { changes, policy, comparison }: Facts): Concern[] {
  const binders = new Map<string, string>();
  const included = new Map<string, Concern>();
  for (const { change, role } of changes) {
    if (role === 'open' || role === 'registry' || project.documentAt(change.path)) continue;
    if (isQuiet(policy, change.path)) continue;
    const [path, submodule] = [comparison.root + change.path, involvesSubmodule(change)];
    const bound = role === 'glossary' ? [] : project.bindingsOf(change.path, submodule).map(({ module }) => module);
    for (const module of bound) if (!binders.has(module)) binders.set(module, path);
    for (const { module, kind, target } of project.materialAt(change.path, submodule)) {
      const reason = `${shortName(module)} includes ${target} as ${kind === 'bound' ? 'bound code' : 'external material'}`;
      included.set(reason, { module, distance: 1, via: bound, reason: () => reason });
    }
  }
  return [...usersOfBinders(project, binders), ...included.values()];
}

/** A lockfile that changes with one of its manifests only follows it, and the manifest says who is concerned. */
export function isGlobal({ policy, comparison }: Facts, { change, role }: ClaimedChange): boolean {
  if ((role !== 'file' && role !== 'open') || !matchesAny(policy.impact.global, change.path)) return false;
  const manifest = manifestsOf(change.path);
  if (!manifest) return true;
  const folder = folderOf(change.path);
  const isItsOwn = (path: string): boolean =>
    path.startsWith(folder) && manifest.test(baseNameOf(path)) && !isQuiet(policy, path);
  return !comparison.changes.some(({ path }) => isItsOwn(path));
}

/** The changed files that concern every Module, from the top of the repository. */
export const globalPaths = (facts: Facts): string[] =>
  facts.changes.filter((claimed) => isGlobal(facts, claimed)).map(({ change }) => facts.comparison.root + change.path);
