// Whom a change concerns. Each row is computed in the base and in the head.
import { addTo, compareText, groupBy, sortedUnique, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { listed } from '../../model/words.js';
import type { Facts } from '../facts.js';
import { fileConcerns, globalPaths } from './code-impact.js';
import type { Concern } from './spec-impact.js';
import { hasSameReaders, specConcerns } from './spec-impact.js';

const MOST_PATHS = 3;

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
      reason: () => `${shortName(module)} ${verb} ${listed(unique(items), MOST_PATHS)}`,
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
    ...others.map((module) => ({
      module,
      distance: 0,
      via: [],
      reason: () => `${shortName(module)} binds the glossary`,
    })),
  ];
}

export interface ConcernedModule {
  module: string;
  distance: number;
  reasons: string[];
  /** The Modules through which the change reaches this one. */
  via: string[];
  /** Set where only a file that concerns every Module reaches it. That asks for nobody's review. */
  global?: true;
}

export interface ChangeImpact {
  impact: ConcernedModule[];
  /** The Modules that each changed promise concerns, besides the changed ones. */
  byPromise: Map<string, string[]>;
}

/** Every reason why a change concerns a Module, before any is put into words. */
export interface Concerns {
  /** Nearest first. */
  reasons: Concern[];
  /** The changed files that concern every Module, and the Modules of the head if there is such a file. */
  globalPaths: string[];
  everyModule: string[];
}

export const NO_CONCERNS: Concerns = { reasons: [], globalPaths: [], everyModule: [] };

export function concernsOf(facts: Facts): Concerns {
  const { base, head } = facts.comparison;
  const reasons = [
    ...changedModules(facts),
    ...unique([base.project, head.project]).flatMap((project) => fileConcerns(project, facts)),
    ...(hasSameReaders(facts) ? [base] : [base, head]).flatMap((snapshot) => specConcerns(snapshot, facts)),
  ];
  const paths = globalPaths(facts);
  return {
    reasons: reasons.sort((a, b) => a.distance - b.distance),
    globalPaths: paths,
    everyModule: paths.length > 0 ? [...head.project.modules.keys()] : [],
  };
}

/** A Module at its smallest distance. */
export type Reached = Pick<ConcernedModule, 'module' | 'distance' | 'global'>;

const nearestFirst = (a: Reached, b: Reached): number =>
  a.distance - b.distance || Number(a.global ?? false) - Number(b.global ?? false) || compareText(a.module, b.module);

/** A Module that the change reaches in another way than a global file keeps its distance, since that decides whether it reviews. */
export function reachedBy({ reasons, everyModule }: Concerns): Reached[] {
  const reached = new Map<string, Reached>();
  for (const { module, distance } of reasons) if (!reached.has(module)) reached.set(module, { module, distance });
  for (const module of everyModule)
    if (!reached.has(module)) reached.set(module, { module, distance: 1, global: true });
  return [...reached.values()].sort(nearestFirst);
}

/** Each concerned Module with all its reasons. */
export function impactOf(concerns: Concerns): ChangeImpact {
  const { reasons, globalPaths: paths } = concerns;
  const everywhere =
    paths.length === 0
      ? []
      : [`${listed(paths, MOST_PATHS)} ${paths.length === 1 ? 'concerns' : 'concern'} every Module`];
  const byModule = groupBy(reasons, ({ module }) => module);
  const byPromise = new Map<string, string[]>();
  const impact = reachedBy(concerns).map(({ module, distance, global }): ConcernedModule => {
    const own = byModule.get(module) ?? [];
    if (distance > 0)
      for (const promise of own.flatMap(({ promises = [] }) => promises)) addTo(byPromise, promise, module);
    const via = own.flatMap((concern) => (concern.distance === distance ? concern.via : []));
    return {
      module,
      distance,
      reasons: [...unique(own.map(({ reason }) => reason())), ...(distance > 0 ? everywhere : [])],
      via: sortedUnique(via).filter((other) => other !== module),
      ...(global && { global }),
    };
  });
  return { impact, byPromise };
}
