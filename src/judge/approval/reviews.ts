// What only a pull request knows: its author, and who has reviewed what.
import type { Key } from '../../declaration/declaration.js';
import type { CodeOwners } from '../../model/formats/codeowners.js';
import type { Proposer } from '../../model/policy.js';

/** A Module of risk `high`, `COMPOSITION`, or null for a project-level change as a whole. */
export type ApprovalScope = string | null;

/** The files that `compose` may write. No identity has a space, so none can pass for it. */
export const COMPOSITION = 'the composition';

export const isModuleScope = (scope: ApprovalScope): scope is string => scope !== null && scope !== COMPOSITION;

export type Membership = 'member' | 'outsider' | 'unverified';

/** By login, then by the group's name. */
export type Memberships = ReadonlyMap<string, ReadonlyMap<string, Membership>>;

/** Each path or glossary entry, with what it was and what it became. */
export type Fingerprint = ReadonlyMap<string, string>;

export type Fingerprints = ReadonlyMap<ApprovalScope, Fingerprint>;

/** The last word of someone who has approved, or whose review was dismissed. */
export interface Review {
  login: string;
  state: 'approved' | 'dismissed' | 'changes-requested';
  commit: string | null;
  /** In milliseconds. */
  time: number;
}

/** What an approver saw. */
export type ReviewedChange =
  | { kind: 'present' }
  /** The pull request had another base, so its diff cannot be told. */
  | { kind: 'other-base' }
  | { kind: 'earlier'; before: Fingerprints; now: Fingerprints };

export interface Approvals {
  reviews: readonly Review[];
  /** By login. One whose commit could not be read is absent. */
  reviewed: ReadonlyMap<string, ReviewedChange>;
  memberships: Memberships;
}

export const NO_APPROVALS: Approvals = { reviews: [], reviewed: new Map(), memberships: new Map() };

/** Without these, evidence and approvals are notes. */
export interface PullRequestFacts extends Proposer {
  /** A fork's run gets no secrets. */
  isFork: boolean;
  /** The base's. */
  codeOwners: CodeOwners;
  approvals: Approvals;
  /** The keys that its description seems to give, and that were not read. */
  unreadKeys?: readonly Key[];
}
