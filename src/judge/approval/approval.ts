// Whether an approval stands, and if it does not, why.

import { listed, shortCommit } from '../../model/words.js';
import { type Approver, type ApproverGroup, authorityOf } from './approvers.js';
import { differingParts } from './fingerprint.js';
import type { ApprovalScope, Approvals, Review } from './reviews.js';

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
