// What a commit does to the scope of an approval. Commits that do the same share the approval.

import type { Change } from '../../git/tree.js';
import { changesWithin } from '../../git/tree.js';
import { sortedUnique } from '../../model/collections.js';
import { canonicalJson, sameJson } from '../../model/json-value.js';
import type { Glossary } from '../../model/spec-files.js';
import type { Facts } from '../facts.js';
import { type ClaimedChange, withClaims } from '../ownership/claims.js';
import { isComposed } from '../ownership/compose.js';
import { type ApprovalScope, COMPOSITION, type Fingerprint, type Fingerprints } from './reviews.js';

/** A commit against its own merge base. */
export interface CommitDiff {
  /** Paths are from the top of the repository. */
  changes: readonly Change[];
  /** Null unless the commit changes the glossary and both versions can be read. */
  glossary: { before: Glossary; after: Glossary } | null;
}

interface ChangedPart {
  name: string;
  content: string;
  scopes: string[];
}

/** An entry's name as a part. No path has an empty segment, so none can pass for it. */
const entryName = (id: string): string => `//${id}`;

export const differingParts = (a: Fingerprint, b: Fingerprint): string[] =>
  sortedUnique([...a.keys(), ...b.keys()])
    .filter((name) => a.get(name) !== b.get(name))
    .map((name) => name.replace(/^\/\//, ''));

function entryParts({ comparison }: Facts, { before, after }: NonNullable<CommitDiff['glossary']>): ChangedPart[] {
  return before.entries
    .differences(after.entries)
    .sort()
    .map((id) => {
      const [was, is] = [before.entries.get(id), after.entries.get(id)];
      const judged = [comparison.base, comparison.head].map(({ specs }) => specs?.concepts.get(id));
      const scopes = [was, is, ...judged].flatMap((concept) => concept?.owner ?? []);
      return { name: entryName(id), content: canonicalJson([was, is]), scopes };
    });
}

const scopesOf = ({ comparison }: Facts, claimed: ClaimedChange): string[] =>
  isComposed(comparison, claimed) ? [COMPOSITION, ...claimed.modules] : claimed.modules;

function partsOf(facts: Facts, { changes, glossary }: CommitDiff): ChangedPart[] {
  const { comparison } = facts;
  const { root } = comparison;

  const required = new Map(
    withClaims(comparison, changesWithin(changes, root), []).map((claimed) => [
      root + claimed.change.path,
      scopesOf(facts, claimed),
    ]),
  );
  return changes.flatMap(({ path, before, after }) => {
    if (!glossary || path !== root + glossary.after.path)
      return [{ name: path, content: canonicalJson([before, after]), scopes: required.get(path) ?? [] }];
    const rests = [glossary.before.rest, glossary.after.rest];
    const content = canonicalJson([before?.mode, after?.mode, sameJson(rests[0], rests[1]) ? null : rests]);
    return [{ name: path, content, scopes: [] }, ...entryParts(facts, glossary)];
  });
}

/** The parts of the judged change that are in a scope. */
function judgedParts(facts: Facts, scope: string): string[] {
  const { changes, specDifference, comparison } = facts;
  const entries = specDifference.concepts
    .filter(({ before, after }) => before?.owner === scope || after?.owner === scope)
    .map(({ id }) => entryName(id));
  return changes
    .filter((claimed) => scopesOf(facts, claimed).includes(scope))
    .flatMap(({ role, change }) => (role === 'glossary' ? entries : [comparison.root + change.path]));
}

export function fingerprintsOf(facts: Facts, scopes: readonly ApprovalScope[], diff: CommitDiff): Fingerprints {
  const parts = partsOf(facts, diff);
  const present = new Set(parts.map(({ name }) => name));
  const kept = (scope: ApprovalScope): ChangedPart[] => {
    if (scope === null) return parts;
    const judged = new Set(judgedParts(facts, scope));
    // The merge carried an edit to another path, so any part of this diff may be the one that lands in the Module.
    if ([...judged].some((name) => !present.has(name))) return parts;
    return parts.filter((part) => judged.has(part.name) || part.scopes.includes(scope));
  };
  return new Map(scopes.map((scope) => [scope, new Map(kept(scope).map((part) => [part.name, part.content]))]));
}
