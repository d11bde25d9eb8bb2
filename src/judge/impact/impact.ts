// Whom a change concerns. Each row is computed in the base and in the head.
import { addTo, compareText, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import type { Project } from '../../model/project.js';
import { listed } from '../../model/words.js';
import type { Facts } from '../facts.js';
import { type ClaimedChange, involvesSubmodule } from '../ownership/claims.js';
import type { Concern } from './spec-impact.js';
import { hasSameReaders, specConcerns } from './spec-impact.js';

const MOST_PATHS = 3;
const MOST_STEPS = 5;

function changedModules({ changes, specDifference, comparison }: Facts): Concern[] {
  const written = {
    binds: new Map<string, string[]>(),
    owns: new Map<string, string[]>(),
    overlaps: new Map<string, string[]>(),
  };
  for (const { change, role, claims } of changes) {
    if (role === 'glossary' || change.path === comparison.head.project.glossary) continue;
    for (const { module, kind, overlappedBy } of claims) {
      if (overlappedBy !== undefined) addTo(written.overlaps, module, overlappedBy);
      else addTo(kind === 'code' ? written.binds : written.owns, module, comparison.root + change.path);
    }
  }
  const required = new Set(changes.flatMap(({ modules }) => modules));
  for (const { id, before, after } of specDifference.concepts) {
    for (const concept of [before, after])
      if (concept && required.has(concept.owner)) addTo(written.owns, concept.owner, id);
  }
  const concerns = (verb: string, byModule: Map<string, string[]>): Concern[] =>
    [...byModule].map(([module, items]) => ({
      module,
      distance: 0,
      via: [],
      reason: `${shortName(module)} ${verb} ${listed(unique(items), MOST_PATHS)}`,
    }));
  const concerned = [
    ...concerns('binds', written.binds),
    ...concerns('owns', written.owns),
    ...concerns('has an entry that overlaps the new', written.overlaps),
  ];
  const explained = new Set(concerned.map(({ module }) => module));
  const others = [...required].filter((module) => !explained.has(module));
  return [
    ...concerned,
    ...others.map((module) => ({ module, distance: 0, via: [], reason: `${shortName(module)} binds the glossary` })),
  ];
}

interface Reach {
  distance: number;
  /** The Modules from this one to the binder, cut in the middle when there are many. */
  chain: string[];
  /** The changed file that the binder binds. */
  path: string;
}

function describe(user: string, { chain, distance, path }: Reach): string {
  const steps = chain.map(shortName);
  const skipped = distance + 1 - chain.length;
  const last = skipped > 0 ? `, which through ${skipped} more uses ${steps.pop()}` : '';
  return `${shortName(user)} uses ${steps.join(', which uses ')}${last}, which binds ${path}`;
}

/** Whoever uses a binder, transitively, a step each. */
function usersOfBinders(project: Project, binders: ReadonlyMap<string, string>): Concern[] {
  const reached = new Map<string, Reach>(
    [...binders].map(([module, path]) => [module, { distance: 0, chain: [module], path }]),
  );
  const concerns: Concern[] = [];
  // A Map's iterator also visits what is added on the way, which makes this breadth first.
  for (const [used, reach] of reached) {
    const distance = reach.distance + 1;
    for (const user of project.usersOf(used)) {
      const known = reached.get(user);
      if (!known)
        reached.set(user, {
          distance,
          chain: [user, ...reach.chain.toSpliced(MOST_STEPS - 2, reach.chain.length - MOST_STEPS + 1)],
          path: reach.path,
        });
      if (!known || known.distance === distance)
        concerns.push({ module: user, distance, via: [used], reason: describe(user, reach) });
    }
  }
  return concerns;
}

function fileConcerns(project: Project, changes: readonly ClaimedChange[], root: string): Concern[] {
  const binders = new Map<string, string>();
  const included = new Map<string, Concern>();
  for (const { change, role } of changes) {
    if (role === 'open' || role === 'registry' || project.documentAt(change.path)) continue;
    const [path, submodule] = [root + change.path, involvesSubmodule(change)];
    const bound = role === 'glossary' ? [] : project.bindingsOf(change.path, submodule).map(({ module }) => module);
    for (const module of bound) if (!binders.has(module)) binders.set(module, path);
    for (const { module, kind, target } of project.materialAt(change.path, submodule)) {
      const reason = `${shortName(module)} includes ${target} as ${kind === 'bound' ? 'bound code' : 'external material'}`;
      included.set(reason, { module, distance: 1, via: bound, reason });
    }
  }
  return [...usersOfBinders(project, binders), ...included.values()];
}

export interface ConcernedModule {
  module: string;
  distance: number;
  reasons: string[];
  /** The Modules through which the change reaches this one. */
  via: string[];
}

export interface ChangeImpact {
  impact: ConcernedModule[];
  /** The Modules that each changed promise concerns, besides the changed ones. */
  byPromise: Map<string, string[]>;
}

/** Each concerned Module at its smallest distance, with all its reasons. */
export function impactOf(facts: Facts): ChangeImpact {
  const { base, head, root } = facts.comparison;
  const concerns = [
    ...changedModules(facts),
    ...unique([base.project, head.project]).flatMap((project) => fileConcerns(project, facts.changes, root)),
    ...(hasSameReaders(facts) ? [head.specs] : [base.specs, head.specs]).flatMap((specs) =>
      specs ? specConcerns(specs, facts) : [],
    ),
  ];
  const modules = new Map<string, { distance: number; reasons: Set<string>; via: Set<string> }>();
  const byPromise = new Map<string, string[]>();
  for (const { module, distance, reason, via, promises = [] } of concerns.sort((a, b) => a.distance - b.distance)) {
    const known = modules.get(module) ?? { distance, reasons: new Set(), via: new Set() };
    modules.set(module, known);
    known.reasons.add(reason);
    if (distance === known.distance) for (const other of via) if (other !== module) known.via.add(other);
    if (known.distance > 0) for (const promise of promises) addTo(byPromise, promise, module);
  }
  const impact = [...modules].map(([module, { distance, reasons, via }]) => ({
    module,
    distance,
    reasons: [...reasons],
    via: [...via].sort(),
  }));
  return { impact: impact.sort((a, b) => a.distance - b.distance || compareText(a.module, b.module)), byPromise };
}
