// Whom a change concerns. Each row is computed in the base and in the head.
import { addTo, compareText, unique } from '../../model/collections.js';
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

/** A Module that the change reaches in another way keeps its distance, since that decides whether it reviews. */
function withEveryModule(reached: ConcernedModule[], facts: Facts): ConcernedModule[] {
  const paths = globalPaths(facts);
  if (paths.length === 0) return reached;
  const reason = `${listed(paths, MOST_PATHS)} ${paths.length === 1 ? 'concerns' : 'concern'} every Module`;
  const known = new Set(reached.map(({ module }) => module));
  const others = [...facts.comparison.head.project.modules.keys()].filter((module) => !known.has(module));
  return [
    ...reached.map((item) => (item.distance === 0 ? item : { ...item, reasons: [...item.reasons, reason] })),
    ...others.map((module): ConcernedModule => ({ module, distance: 1, reasons: [reason], via: [], global: true })),
  ];
}

const nearestFirst = (a: ConcernedModule, b: ConcernedModule): number =>
  a.distance - b.distance || Number(a.global ?? false) - Number(b.global ?? false) || compareText(a.module, b.module);

/** Each concerned Module at its smallest distance, with all its reasons. */
export function impactOf(facts: Facts): ChangeImpact {
  const { base, head } = facts.comparison;
  const concerns = [
    ...changedModules(facts),
    ...unique([base.project, head.project]).flatMap((project) => fileConcerns(project, facts)),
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
  const reached = [...modules].map(([module, { distance, reasons, via }]) => ({
    module,
    distance,
    reasons: [...reasons],
    via: [...via].sort(),
  }));
  return { impact: withEveryModule(reached, facts).sort(nearestFirst), byPromise };
}
