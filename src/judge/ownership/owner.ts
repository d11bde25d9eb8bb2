// Answers `owner` by judging the smallest change that would write the thing asked about.
import type { RawDeclaration } from '../../declaration/declaration.js';
import { sortedUnique } from '../../model/collections.js';
import { moduleNamed, shortName } from '../../model/identity.js';
import { metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import type { Specs } from '../../model/specs.js';
import { isWriteRule } from '../../report/report.js';
import { type Change, type Comparison, specsOf } from '../comparison.js';
import type { Facts } from '../facts.js';
import { type ChangeImpact, impactOf } from '../impact/impact.js';
import { changeFindings, factsOf } from '../judge.js';
import { conceptPlace } from '../places.js';
import type { Finding, Place, RelatedPlace } from '../rule.js';
import { NO_SPEC_DIFFERENCE, type SpecDifference } from '../spec-change.js';
import { sourcesOf, withClaims } from './claims.js';

export interface Ownable {
  kind: 'path' | 'module' | 'document' | 'definition' | 'requirement' | 'scenario' | 'contract' | 'concept';
  /** The file that a write to it would change. */
  path: string;
  /** Where an identity is defined. */
  place: Place | null;
  difference: SpecDifference;
}

export const ownablePath = (path: string): Ownable => ({
  kind: 'path',
  path,
  place: null,
  difference: NO_SPEC_DIFFERENCE,
});

/** What an identity names in a tree, or null. */
export function ownableNamed(specs: Specs, id: string): Ownable | null {
  const subject = (
    kind: Ownable['kind'],
    path: string,
    place: Place,
    difference?: Partial<SpecDifference>,
  ): Ownable => ({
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
  return module
    ? subject('module', module.mainDocument, { path: REGISTRY_PATH, at: ['modules', module.index, 'id'] })
    : null;
}

export interface Ownership extends ChangeImpact {
  owners: string[];
  /** The lines that give the ownership, or define the identity. */
  sources: RelatedPlace[];
  isOpen: boolean;
  /** Why this change may not write it. Empty if it may. */
  findings: Finding[];
}

/** `change` is the write to the subject's file. The comparison must have its specs loaded. */
export function ownershipOf(
  whole: Comparison,
  rawDeclaration: RawDeclaration | null,
  subject: Ownable,
  change: Change,
): Ownership {
  const comparison = { ...whole, changes: [change] };
  const concepts = subject.difference.concepts.map((pair) => ({
    ...pair,
    before: specsOf(whole.base).concepts.get(pair.id),
  }));
  const changes = withClaims(comparison, concepts);
  const changedModules = sortedUnique(changes.flatMap(({ modules }) => modules));
  const facts: Facts = {
    ...factsOf(comparison, rawDeclaration, null),
    changes,
    changedModules,
    specDifference: { ...subject.difference, concepts },
  };
  const defined: RelatedPlace[] =
    subject.place && subject.kind !== 'concept'
      ? [{ ...subject.place, message: `defines it, in ${changedModules.map(shortName).join(', ')}` }]
      : [];
  return {
    owners: changedModules,
    sources: [
      ...defined,
      ...sourcesOf(
        changes.flatMap(({ claims }) => claims),
        changedModules,
      ),
    ],
    isOpen: changes.some(({ role }) => role === 'open'),
    findings: changeFindings(facts).filter(({ rule }) => isWriteRule(rule) || rule === 'declaration.invalid'),
    ...impactOf(facts),
  };
}
