// What a commit does to the scope of an approval. Commits that do the same share the approval.

import type { Change } from '../../git/tree.js';
import { changesWithin } from '../../git/tree.js';
import { sortedUnique } from '../../model/collections.js';
import { canonicalJson, sameJson } from '../../model/json-value.js';
import type { Glossary } from '../../model/spec-files.js';
import type { Facts } from '../facts.js';
import { withClaims } from '../ownership/claims.js';
import type { ApprovalScope, Fingerprint, Fingerprints } from './reviews.js';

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
  modules: string[];
}

/** An entry's name as a part. No path has an empty segment, so none can pass for it. */
const entryName = (id: string): string => `//${id}`;

export const differingParts = (a: Fingerprint, b: Fingerprint): string[] =>
  sortedUnique([...a.keys(), ...b.keys()])
    .filter((name) => a.get(name) !== b.get(name))
    .map((name) => name.replace(/^\/\//, ''));

function entryParts({ comparison }: Facts, { before, after }: NonNullable<CommitDiff['glossary']>): ChangedPart[] {
  const sides = [before, after].map(({ concepts }) => new Map(concepts.map((concept) => [concept.id, concept])));
  return sortedUnique(sides.flatMap((side) => [...side.keys()])).flatMap((id) => {
    const [was, is] = sides.map((side) => side.get(id));
    if (sameJson(was?.json, is?.json)) return [];
    const judged = [comparison.base, comparison.head].map(({ specs }) => specs?.concepts.get(id));
    const modules = [was, is, ...judged].flatMap((concept) => concept?.owner ?? []);
    return [{ name: entryName(id), content: canonicalJson([was?.json, is?.json]), modules }];
  });
}

function partsOf(facts: Facts, { changes, glossary }: CommitDiff): ChangedPart[] {
  const { comparison } = facts;
  const { root } = comparison;

  const required = new Map(
    withClaims(comparison, changesWithin(changes, root), []).map(({ change, modules }) => [
      root + change.path,
      modules,
    ]),
  );
  return changes.flatMap(({ path, before, after }) => {
    if (!glossary || path !== root + glossary.after.path)
      return [{ name: path, content: canonicalJson([before, after]), modules: required.get(path) ?? [] }];
    const rests = [glossary.before.rest, glossary.after.rest];
    const content = canonicalJson([before?.mode, after?.mode, sameJson(rests[0], rests[1]) ? null : rests]);
    return [{ name: path, content, modules: [] }, ...entryParts(facts, glossary)];
  });
}

/** The parts through which the judged change requires a Module. */
function judgedParts({ changes, specDifference, comparison }: Facts, module: string): string[] {
  const entries = specDifference.concepts
    .filter(({ before, after }) => before?.owner === module || after?.owner === module)
    .map(({ id }) => entryName(id));
  return changes
    .filter(({ modules }) => modules.includes(module))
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
    return parts.filter(({ name, modules }) => judged.has(name) || modules.includes(scope));
  };
  return new Map(scopes.map((scope) => [scope, new Map(kept(scope).map((part) => [part.name, part.content]))]));
}
