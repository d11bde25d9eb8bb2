// Answers `owner` by judging the smallest change that would write the thing asked about.

import type { Change } from '../../git/tree.js';
import { lazy, sortedUnique } from '../../model/collections.js';
import { moduleNamed, shortName } from '../../model/identity.js';
import { metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import type { PromiseKind } from '../../model/reading.js';
import type { Specs } from '../../model/specs.js';
import { specsOf } from '../comparison.js';
import type { Facts } from '../facts.js';
import { changeFacts } from '../facts.js';
import type { Finding, Place, RelatedPlace } from '../finding.js';
import { forbidsWriting } from '../finding.js';
import { type ChangeImpact, concernsOf, impactOf } from '../impact/impact.js';
import { withImplicit } from '../implicit.js';
import { BOUNDARY_RULES, runRules } from '../judge.js';
import { conceptPlace } from '../places.js';
import { NO_SPEC_DIFFERENCE, type SpecDifference } from '../spec-change.js';
import { type ClaimedChange, sourcesOf } from './claims.js';
import { refusalsOf } from './write-table.js';

export type OwnableKind = 'path' | 'module' | 'document' | 'definition' | PromiseKind;

/** Something that `owner` can be asked about. */
export interface Ownable {
  kind: OwnableKind;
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
  const subject = (kind: OwnableKind, path: string, place: Place, difference?: Partial<SpecDifference>): Ownable => ({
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
  changes: Facts['changes'];
  owners: string[];
  /** The lines that give the ownership, or define the identity. */
  sources: RelatedPlace[];
  isOpen: boolean;
  /** Why this change may not write it. Empty if it may. */
  findings: Finding[];
}

/** `change` is the write to the thing's file, in place of those that `whole` judged. The specs must be loaded. */
export function ownershipOf(whole: Facts, ownable: Ownable, change: Change): Ownership {
  const { comparison } = whole;
  const concepts = ownable.difference.concepts.map((pair) => ({
    ...pair,
    before: specsOf(comparison.base).concepts.get(pair.id),
  }));
  const written = changeFacts(comparison, [change], { ...ownable.difference, concepts });
  const facts = withImplicit(
    { ...whole, ...written },
    sortedUnique([...whole.changedModules, ...written.changedModules]),
  );
  const { changes, changedModules } = facts;
  const defined: RelatedPlace[] =
    ownable.place && ownable.kind !== 'concept'
      ? [{ ...ownable.place, message: `defines it, in ${changedModules.map(shortName).join(', ')}` }]
      : [];
  const refused = lazy(() => new Set(refusalsOf(whole).map(({ claimed }) => claimed)));
  const isAllowed = (claimed: ClaimedChange): boolean => !refused().has(claimed);
  const claims = changes.flatMap((claimed) => claimed.claims);
  return {
    changes,
    owners: [...changedModules],
    sources: [...defined, ...sourcesOf(claims, changedModules)],
    isOpen: changes.some(({ role }) => role === 'open'),
    findings: runRules(
      // Once the branch outgrows `implicit`, it must declare the Modules that it has written so far too.
      whole.isDeclared && !facts.isDeclared
        ? { ...facts, changes: [...whole.changes.filter(isAllowed), ...changes] }
        : facts,
      BOUNDARY_RULES.filter(({ id, kind }) => forbidsWriting({ rule: id, kind })),
    ),
    ...impactOf(concernsOf(facts)),
  };
}
