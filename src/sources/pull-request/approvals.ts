// Gathers what the judge needs to know about approvals, and nothing when the change needs none.

import type { GitHub } from '../../github/client.js';
import { readMembership } from '../../github/membership.js';
import type { Reviews } from '../../github/reviews.js';
import {
  type Approver,
  approvalNeeds,
  approvalScopes,
  authorityOf,
  decidingGroups,
  operatorsOf,
} from '../../judge/approval/approvers.js';
import { type Approvals, type Membership, NO_APPROVALS } from '../../judge/approval/reviews.js';
import type { Facts } from '../../judge/facts.js';
import type { CodeOwners } from '../../model/formats/codeowners.js';
import { sameName } from '../../model/people.js';
import { readReviewedChanges } from './reviewed-changes.js';
import type { LocatedPull, RemoteProject } from './test-merge.js';

export interface ReviewedProject extends RemoteProject {
  readReviews(): Promise<Reviews>;
}

async function membershipsOf(
  github: GitHub,
  login: string,
  lists: readonly Approver[][],
): Promise<Map<string, Membership>> {
  const found = new Map<string, Membership>();
  for (const group of lists.flatMap((approvers) => decidingGroups(approvers, login)))
    if (!found.has(group.name)) found.set(group.name, await readMembership(github, group, login));
  return found;
}

export async function readApprovals(
  remote: ReviewedProject,
  facts: Facts,
  codeOwners: CodeOwners,
  located: LocatedPull,
): Promise<Approvals> {
  const scopes = approvalScopes(facts);
  if (scopes.length === 0) return NO_APPROVALS;
  const { github } = remote;
  const { author } = located.pull;
  const memberships = new Map<string, Map<string, Membership>>();
  if (facts.policy.selfApprove) {
    const operators = operatorsOf(facts.policy);
    memberships.set(author, await membershipsOf(github, author, [operators]));
    if (authorityOf(operators, author, memberships).mayApprove) return { ...NO_APPROVALS, memberships };
  }

  const reviews = (await remote.readReviews()).lastWords;
  const approving = reviews.filter(({ state, login }) => state === 'approved' && !sameName(login, author));
  const lists = [...approvalNeeds(facts, codeOwners).values()].flat().map(({ approvers }) => approvers);
  for (const { login } of approving) memberships.set(login, await membershipsOf(github, login, lists));
  const counting = approving.filter(({ login }) =>
    lists.some((approvers) => authorityOf(approvers, login, memberships).mayApprove),
  );
  return { reviews, memberships, reviewed: await readReviewedChanges(remote, facts, scopes, located, counting) };
}
