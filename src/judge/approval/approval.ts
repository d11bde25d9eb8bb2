// Whether an approval stands, and if it does not, why.

import { listed, shortCommit } from '../../model/words.js';
import { type ApprovalScope, type Approver, type ApproverGroup, authorityOf, type Memberships } from './approvers.js';
import { differingParts, type Fingerprints } from './fingerprint.js';

/** The last word of someone who has approved, or whose review was dismissed. */
export interface Review {
  login: string;
  state: 'approved' | 'dismissed' | 'changes-requested';
  commit: string | null;
}

export interface Approvals {
  reviews: readonly Review[];
  /** By commit. One that could not be read is absent. */
  fingerprints: ReadonlyMap<string, Fingerprints>;
  memberships: Memberships;
}

export const NO_APPROVALS: Approvals = { reviews: [], fingerprints: new Map(), memberships: new Map() };

export function whyUnverified(groups: readonly ApproverGroup[]): string {
  const teams = groups.filter(({ kind }) => kind === 'team').map(({ name }) => name);
  return teams.length > 0
    ? `membership of ${listed(teams, 3)} cannot be verified with this token; as the token input, a GitHub App token with "Members: read" or a personal access token with read:org would verify it`
    : 'the admin role cannot be verified with this token; a token with "Metadata: read" on this repository would verify it';
}

function whyLapsed({ commit }: Review, scope: ApprovalScope, head: string | null, approvals: Approvals): string | null {
  if (commit !== null && commit === head) return null;
  const [reviewed, current] = [commit, head].map((id) =>
    id === null ? undefined : approvals.fingerprints.get(id)?.get(scope),
  );
  if (commit === null || !reviewed || !current) return 'the reviewed commit can no longer be read';
  const parts = differingParts(reviewed, current);
  return parts.length > 0 ? `the change to ${listed(parts, 3)} is not as it was at ${shortCommit(commit)}` : null;
}

/** Why a review is no standing approval of a subject, or null when it is one. */
export function whyNotStanding(
  review: Review,
  scope: ApprovalScope,
  approvers: readonly Approver[],
  head: string | null,
  approvals: Approvals,
): string | null {
  const who = `@${review.login}`;
  if (review.state === 'dismissed') return `the review of ${who} was dismissed`;
  if (review.state === 'changes-requested') return `${who} withdrew an approval by requesting changes`;
  const { mayApprove, unverified } = authorityOf(approvers, review.login, approvals.memberships);
  if (!mayApprove) {
    const cause = unverified.length > 0 ? whyUnverified(unverified) : 'they are not among those who can approve this';
    return `the approval of ${who} does not count: ${cause}`;
  }
  const lapse = whyLapsed(review, scope, head, approvals);
  return lapse === null ? null : `the approval of ${who} lapsed: ${lapse}`;
}
