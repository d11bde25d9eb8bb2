// The write rules' order: each changed path gets the first row that applies.
import { type WriteKind, writes, writesAnything } from '../../declaration/declaration.js';
import { memoized, sortedUnique, unique } from '../../model/collections.js';
import { sameJson } from '../../model/json-value.js';
import { PathIndex } from '../../model/path-index.js';
import { POLICY_PATH, spellings } from '../../model/paths.js';
import { botGlobs, matchesAny } from '../../model/policy.js';
import { names } from '../../model/words.js';
import { type Comparison, specsOf } from '../comparison.js';
import type { Facts } from '../facts.js';
import type { FindingDetails } from '../finding.js';
import { type Claim, type ClaimedChange, involvesSubmodule } from './claims.js';
import { isNewlyBound, recomposedModules } from './compose.js';
import { alwaysProtected, type Cause, glossaryProtected, protectedUnlessOpen, twinProtected } from './protection.js';
import { type Unbound, whyUnbound } from './unowned-write.js';

type Grounds =
  | ({ rule: 'registry.write' | 'write.protected' } & Cause)
  | { rule: 'write.unbound'; why: Unbound }
  | { rule: 'write.undeclared' | 'write.shared'; missing: string[] }
  /** `kinds` is empty when the declared types write nothing at all. */
  | { rule: 'write.task-type'; kinds: WriteKind[] }
  | { rule: 'write.only-paths' };

export type Refusal = Grounds & { claimed: ClaimedChange };

/** Whether an entry of the policy's `bots` would lift it. */
export const botsCanAllow = ({ rule, claimed }: Refusal): boolean =>
  claimed.role === 'file' && claimed.twins.length === 0 && rule !== 'write.protected' && rule !== 'write.unbound';

type RefusalBy<Id> = Refusal & { rule: Id };

/** One finding for each path that the table refuses under a rule. */
export function refusalFindings<Id extends Refusal['rule']>(
  refusals: readonly Refusal[],
  rule: Id,
  describe: (refusal: RefusalBy<Id>) => FindingDetails,
): FindingDetails[] {
  return refusals
    .filter((refusal): refusal is RefusalBy<Id> => refusal.rule === rule)
    .map((refusal) => ({ place: { path: refusal.claimed.change.path }, isCause: true, ...describe(refusal) }));
}

function registryEdit(comparison: Comparison): string | null {
  if (comparison.situation.kind === 'removal') return 'is deleted';
  const [before, after] = [specsOf(comparison.base), specsOf(comparison.head)];
  const differing = recomposedModules(comparison);
  if (differing.length > 0) return `adds, removes or moves ${names(differing)}`;
  return sameJson(before.files.registry.rest, after.files.registry.rest) ? null : 'changes a key beside "modules"';
}

export function refusalsOf(facts: Facts): Refusal[] {
  const { comparison, declaration, declared, pullRequest, isCompose } = facts;
  const { taskTypes } = declaration;
  const onlyPaths = declaration.onlyPaths && new PathIndex(declaration.onlyPaths, (path) => path);
  const botPaths = (pullRequest && botGlobs(facts.policy, pullRequest)) ?? [];

  const protect = (cause: Cause | null): Grounds | null => cause && { rule: 'write.protected', ...cause };

  const undeclared = ({ modules }: Pick<ClaimedChange, 'modules'>): Grounds | null => {
    const missing = modules.filter((module) => !declared.has(module));
    if (missing.length === 0) return null;
    return { rule: missing.length === modules.length ? 'write.undeclared' : 'write.shared', missing };
  };

  const wrongKind = (required: readonly WriteKind[]): Grounds | null => {
    const kinds = unique(required).filter((kind) => !writes(taskTypes, kind));
    return kinds.length > 0 ? { rule: 'write.task-type', kinds } : null;
  };

  const beyondDeclaration = memoized(
    (claims: readonly Claim[]) =>
      undeclared({ modules: sortedUnique(claims.map(({ module }) => module)) }) ??
      wrongKind(claims.map(({ kind }) => kind)),
  );

  const outsideOnlyPaths = ({ change }: ClaimedChange): Grounds | null => {
    if (!onlyPaths) return null;
    const readings = [comparison.base, comparison.head].flatMap(
      ({ project }) => project.documentAt(change.path)?.reading ?? [],
    );
    const covered = [...spellings(change.path, involvesSubmodule(change)), ...readings].some(
      (path) => onlyPaths.covering(path).length > 0,
    );
    return covered ? null : { rule: 'write.only-paths' };
  };

  const asItsTwin = (claimed: ClaimedChange): Grounds | null => {
    const kinds = claimed.claims.flatMap(({ kind, twin }) => (twin === undefined ? [] : [kind]));
    return (
      protect(twinProtected(comparison, claimed)) ??
      (kinds.length > 0 ? (undeclared(claimed) ?? wrongKind(kinds)) : null)
    );
  };

  const registry = (): Grounds | null => {
    const cause = registryEdit(comparison);
    return cause === null ? null : { rule: 'registry.write', cause };
  };

  const unbound = (claimed: ClaimedChange): Grounds | null => {
    const why = isCompose && isNewlyBound(comparison, claimed) ? null : whyUnbound(comparison, claimed);
    return why && { rule: 'write.unbound', why };
  };

  const groundsFor = (claimed: ClaimedChange): Grounds | null => {
    const { role, change } = claimed;
    if (facts.isProject) return outsideOnlyPaths(claimed);
    if (comparison.situation.kind === 'removal') return role === 'registry' ? registry() : null;
    if (!writesAnything(taskTypes)) return { rule: 'write.task-type', kinds: [] };
    if (role === 'registry') return isCompose ? registry() && outsideOnlyPaths(claimed) : registry();
    if (isCompose && change.path === POLICY_PATH) return outsideOnlyPaths(claimed);
    if (role === 'glossary') {
      return protect(glossaryProtected(comparison, claimed)) ?? wrongKind(['spec']) ?? outsideOnlyPaths(claimed);
    }
    const always = protect(alwaysProtected(comparison, claimed)) ?? asItsTwin(claimed);
    if (always || role === 'open') return always;
    const unownable = protect(protectedUnlessOpen(comparison, claimed)) ?? unbound(claimed);
    const isBots =
      role === 'file' && spellings(change.path, involvesSubmodule(change)).some((path) => matchesAny(botPaths, path));
    if (unownable || isBots) return unownable;
    // A file that is code in either tree stays code, or calling it a document would be a way round.
    const claims =
      isCompose && role === 'document' ? claimed.claims.filter(({ kind }) => kind === 'code') : claimed.claims;
    return beyondDeclaration(claims) ?? outsideOnlyPaths(claimed);
  };

  if (facts.problems.length > 0) return [];
  return facts.changes.flatMap((claimed) => {
    const grounds = groundsFor(claimed);
    return grounds ? { claimed, ...grounds } : [];
  });
}
