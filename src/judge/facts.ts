import type { Declaration, Fields } from '../declaration/declaration.js';
import type { Problem } from '../declaration/resolve.js';
import type { Policy } from '../model/policy.js';
import type { Approvals } from './approval/approval.js';
import type { Comparison } from './comparison.js';
import type { ClaimedChange } from './ownership/claims.js';
import type { Refusal } from './ownership/write-table.js';
import type { SpecDifference } from './spec-change.js';

/** What only a pull request knows. Without it, evidence and approvals are notes. */
export interface PullRequestFacts {
  /** The author's login. */
  author: string;
  /** A review of a fork's pull request cannot re-run the gate. */
  isFork: boolean;
  approvals: Approvals;
}

/** Everything that the rules share, worked out once. */
export interface Facts {
  comparison: Comparison;
  /** The base's. */
  policy: Policy;
  /** With no declaration: no Modules and the default types. */
  declaration: Declaration;
  /** The same, as its author spelled it. */
  stated: Fields;
  declared: ReadonlySet<string>;
  /** Whether the declaration names a Module or `project`. */
  isDeclared: boolean;
  /** Declared as `project`, or an adoption. */
  isProject: boolean;
  problems: readonly Problem[];
  /** One for each changed path. */
  changes: readonly ClaimedChange[];
  changedModules: readonly string[];
  specDifference: SpecDifference;
  pullRequest: PullRequestFacts | null;
}

export interface Case extends Facts {
  /** The changed paths that the write table refuses. */
  refusals: readonly Refusal[];
}
