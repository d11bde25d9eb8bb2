// Whether an approval stands, and if it does not, why.

import { unique } from '../../model/collections.js';
import { listed, shortCommit } from '../../model/words.js';
import { type Approver, type ApproverGroup, authorityOf } from './approvers.js';
import { differingParts } from './fingerprint.js';
import type { ApprovalScope, Approvals, Review } from './reviews.js';

export function whyUnverified(groups: readonly ApproverGroup[]): string {
  const teams = unique(groups.filter(({ kind }) => kind === 'team').map(({ name }) => name));
  return teams.length > 0
    ? `membership of ${listed(teams, 3)} cannot be verified with this token; as the team-token input, a GitHub App token with "Members: read" or a personal access token with read:org would verify it, in a run that gets secrets`
    : 'the admin role cannot be verified with this token; a token with "Metadata: read" on this repository would verify it';
}

function whyLapsed({ login, commit }: Review, scope: ApprovalScope, approvals: Approvals): string | null {
  const reviewed = approvals.reviewed.get(login);
  if (reviewed?.kind === 'present') return null;
  if (reviewed?.kind === 'other-base')
    return 'the pull request has had a change of base since, and so shows another diff';
  const [before, now] = [reviewed?.before.get(scope), reviewed?.now.get(scope)];
  if (commit === null || !before || !now) return 'the reviewed commit can no longer be read';
  const parts = differingParts(before, now);
  return parts.length > 0 ? `the change to ${listed(parts, 3)} is not as it was at ${shortCommit(commit)}` : null;
}

/** Why a review is no standing approval of a scope, or null when it is one. */
export function whyNotStanding(
  review: Review,
  scope: ApprovalScope,
  approvers: readonly Approver[],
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
  const lapse = whyLapsed(review, scope, approvals);
  return lapse === null ? null : `the approval of ${who} lapsed: ${lapse}`;
}
