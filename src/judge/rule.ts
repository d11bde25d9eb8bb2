import type { Change } from '../git/tree.js';
import type { Snapshot } from './comparison.js';
import type { Facts } from './facts.js';
import type { Finding, FindingDetails, RuleKind, Severity } from './finding.js';
import type { SpecPart } from './needs.js';
import type { Refusal } from './ownership/write-table.js';

/** `explain` and the rule reference are made from these fields. */
export interface Rule {
  id: string;
  kind: RuleKind;
  severity: Severity;
  when: string;
  why: string;
  fix: string;
}

/** Judges a change. */
export interface ChangeRule extends Rule {
  /** The changed files whose bytes it needs, for `contentOf`. No others are read. */
  readsContent?(facts: Facts): string[];
  /** The changes whose imports and manifests it needs, as `dependencyChange`. */
  readsDependencies?(facts: Facts): Change[];
  /** Whether it needs `testChange`. */
  readsTests?: true;
  /** Whether it needs `baseProgress`. */
  readsBaseProgress?: true;
  /** `refusals` are the changed paths that the write table refuses. */
  check(facts: Facts, refusals: readonly Refusal[]): FindingDetails[];
}

/** Judges one tree. A change answers only for what its head has and its base does not. */
export interface StructureRule extends Rule {
  /**
   * What it reads besides the metadata. It is skipped for a change that leaves all of that alone. `concepts` is the
   * part of the glossary that says which concepts exist, who owns them, and what their fields point at.
   */
  reads: readonly (Exclude<SpecPart, 'metadata'> | 'concepts' | 'listing')[];
  inspect(snapshot: Snapshot): FindingDetails[];
}

export const findingOf = (rule: Rule, details: FindingDetails): Finding => ({
  rule: rule.id,
  kind: rule.kind,
  ...details,
  severity: details.severity ?? rule.severity,
});
