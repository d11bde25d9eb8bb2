// Answers `owner` by judging the smallest change that would write the thing asked about.
import type { Statement } from '../declaration/declaration.js';
import { sortedUnique } from '../model/collections.js';
import { moduleNamed, shortName } from '../model/identity.js';
import { metadataPath, REGISTRY_PATH } from '../model/paths.js';
import type { Specs } from '../model/specs.js';
import type { Facts } from './case.js';
import { requirementsOf, sourcesOf } from './claims.js';
import { type Change, type Comparison, specsOf } from './comparison.js';
import { impactOf, type Reached } from './impact.js';
import { changeFindings, factsOf } from './judge.js';
import { conceptPlace } from './places.js';
import { isWriteRule } from './report.js';
import type { Found, Place, Pointed } from './rule.js';
import { NO_SPEC_DIFFERENCE, type SpecDifference } from './spec-change.js';

export interface Subject {
  kind: 'path' | 'module' | 'document' | 'definition' | 'requirement' | 'scenario' | 'contract' | 'concept';
  /** The file that a write to it would change. */
  path: string;
  /** Where an identity is defined. */
  place: Place | null;
  difference: SpecDifference;
}

export const pathSubject = (path: string): Subject => ({
  kind: 'path',
  path,
  place: null,
  difference: NO_SPEC_DIFFERENCE,
});

/** What an identity names in a tree, or null. */
export function identitySubject(specs: Specs, id: string): Subject | null {
  const subject = (
    kind: Subject['kind'],
    path: string,
    place: Place,
    difference?: Partial<SpecDifference>,
  ): Subject => ({
    kind,
    path,
    place,
    difference: { ...NO_SPEC_DIFFERENCE, ...difference },
  });
  const concept = specs.concepts.get(id);
  if (concept) {
    const place = conceptPlace(specs, concept.index, 'owner');
    return subject('concept', place.path, place, { concepts: [{ id, before: undefined, after: concept }] });
  }
  const [promise] = specs.definitionsOf(id);
  if (promise) {
    const place = { path: promise.reading, at: promise.line };
    return subject(promise.kind, promise.reading, place, { definitions: [{ id, before: promise, after: promise }] });
  }
  const reading = specs.documentNamed(id);
  if (reading !== undefined)
    return subject('document', reading, { path: metadataPath(reading), at: ['document', 'id'] });
  for (const file of specs.metadata.values()) {
    const [path, index] = [metadataPath(file.reading), file.defines.findIndex((defined) => defined.id === id)];
    if (index !== -1) return subject('definition', path, { path, at: ['defines', index, 'id'] });
  }
  const module = specs.modules.get(moduleNamed(id, (candidate) => specs.modules.has(candidate)) ?? '');
  return module ? subject('module', module.entry, { path: REGISTRY_PATH, at: ['modules', module.index, 'id'] }) : null;
}

export interface Ownership extends Reached {
  owners: string[];
  /** The lines that give the ownership, or define the identity. */
  sources: Pointed[];
  isOpen: boolean;
  /** Why this change may not write it. Empty if it may. */
  findings: Found[];
}

/** `change` is the write to the subject's file. The comparison must have its specs loaded. */
export function ownershipOf(
  whole: Comparison,
  statement: Statement | null,
  subject: Subject,
  change: Change,
): Ownership {
  const comparison = { ...whole, changes: [change] };
  const concepts = subject.difference.concepts.map((pair) => ({
    ...pair,
    before: specsOf(whole.base).concepts.get(pair.id),
  }));
  const requirements = requirementsOf(comparison, concepts);
  const changedModules = sortedUnique(requirements.flatMap(({ modules }) => modules));
  const facts: Facts = {
    ...factsOf(comparison, statement, null),
    requirements,
    changedModules,
    specDifference: { ...subject.difference, concepts },
  };
  const defined: Pointed[] =
    subject.place && subject.kind !== 'concept'
      ? [{ ...subject.place, message: `defines it, in ${changedModules.map(shortName).join(', ')}` }]
      : [];
  return {
    owners: changedModules,
    sources: [
      ...defined,
      ...sourcesOf(
        requirements.flatMap(({ claims }) => claims),
        changedModules,
      ),
    ],
    isOpen: requirements.some(({ role }) => role === 'open'),
    findings: changeFindings(facts).filter(({ rule }) => isWriteRule(rule) || rule === 'declaration.invalid'),
    ...impactOf(facts),
  };
}
