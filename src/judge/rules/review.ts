// What a risky change needs on its pull request.
import { unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { isUser, sameName } from '../../model/people.js';
import { botGlobs, modulePolicy } from '../../model/policy.js';
import { counted, listed } from '../../model/words.js';
import { whyNotStanding, whyUnverified } from '../approval/approval.js';
import {
  type ApprovalNeed,
  type Approver,
  approvalNeeds,
  approvalScopes,
  authorityOf,
  operatorsOf,
} from '../approval/approvers.js';
import { type ApprovalScope, COMPOSITION, type PullRequestFacts, type Review } from '../approval/reviews.js';
import type { Facts } from '../facts.js';
import type { FindingDetails } from '../finding.js';
import { changeBoundary, edit } from '../finding.js';
import type { ChangeRule } from '../rule.js';

export const evidenceMissing: ChangeRule = {
  id: 'evidence.missing',
  kind: 'review',
  severity: 'error',
  when: "A changed Module has risk `mid`, the declaration has no `Evidence`, and the author is not one of the policy's bots. Outside the Action it is a note.",
  why: 'The project asked that changes to this Module say how they were tested.',
  fix: "Add an `Evidence:` line to the pull request's body, or run `writeset declare --add --evidence TEXT`.",
  check({ policy, changedModules, declaration, pullRequest }) {
    if (declaration.evidence !== null || (pullRequest && botGlobs(policy, pullRequest))) return [];
    return changedModules
      .filter((module) => modulePolicy(policy, module)?.risk === 'mid')
      .map((module) => ({
        subject: module,
        modules: [module],
        severity: pullRequest ? 'error' : 'note',
        message: `${shortName(module)} has risk mid, so its pull request needs evidence`,
        remedies: [changeBoundary('add a line "Evidence: " to the description, followed by how the change was tested')],
      }));
  },
};

const MOST_EXPLAINED = 5;
const MOST_NEEDS = 10;
const ON_A_FORK = '; on a fork, if the gate does not run again after the review, a maintainer must re-run it';

function approvalNeeded(scope: ApprovalScope): Omit<FindingDetails, 'remedies'> {
  if (scope === null) return { message: "a project-level change needs an operator's approval" };
  if (scope === COMPOSITION) return { message: "the spec files of a compose change need an operator's approval" };
  return {
    subject: scope,
    modules: [scope],
    message: `${shortName(scope)} has risk high, so one of its reviewers or an operator must approve`,
  };
}

/** Null if nobody can. A review carries no email address, so an approver who is named by one is never recognised. */
function anyOf(approvers: readonly Approver[], author: string): string | null {
  const others = approvers.filter((approver) => approver.kind !== 'email' && !isUser(approver, author));
  return others.length > 0
    ? listed(unique(others.map(({ name }) => name))).replace(/ and (?!\d+ more$)/, ' or ')
    : null;
}

function describeWaiting(
  scope: ApprovalScope,
  waiting: readonly ApprovalNeed[],
  operators: readonly Approver[],
  author: string,
): string {
  const named = (approvers: readonly Approver[]): string =>
    anyOf(approvers, author) ?? 'the policy names no login or team besides the author';
  const [first] = waiting;
  if (scope === null || !first?.paths) return `${approvalNeeded(scope).message} (${named(first?.approvers ?? [])})`;
  const waits = waiting.slice(0, MOST_NEEDS).map(({ owners, paths }) => {
    const who = anyOf(owners, author) ?? 'an operator, having no other owner who can approve';
    return `${listed(paths ?? [], 4)} ${paths?.length === 1 ? 'waits' : 'wait'} for ${who}`;
  });
  const rest = waiting.slice(MOST_NEEDS).flatMap(({ paths }) => paths ?? []).length;
  return [
    `${shortName(scope)} has risk high, so each changed path needs the approval of one of its owners, or of an operator (${named(operators)})`,
    ...waits,
    ...(rest > 0 ? [`and ${counted(rest, 'more path')}`] : []),
  ].join('; ');
}

function askFor(waiting: readonly ApprovalNeed[], { author, isFork }: PullRequestFacts): string {
  const asked = unique(waiting.map(({ approvers }) => anyOf(approvers, author)));
  if (asked.includes(null))
    return 'an author cannot approve their own change: in the base branch, name another operator or set selfApprove';
  const who = asked.length > 1 ? 'an owner of each path, or an operator,' : asked[0];
  return `ask ${who} to approve this pull request${isFork ? ON_A_FORK : ''}`;
}

function unapproved(
  { policy }: Facts,
  pullRequest: PullRequestFacts,
  scope: ApprovalScope,
  needs: readonly ApprovalNeed[],
): FindingDetails[] {
  const { author, approvals } = pullRequest;
  const own = policy.selfApprove ? authorityOf(operatorsOf(policy), author, approvals.memberships) : null;
  if (own?.mayApprove) return [];
  const reviews = approvals.reviews.filter(({ login }) => !sameName(login, author));
  const meets = (review: Review, { approvers }: ApprovalNeed): boolean =>
    whyNotStanding(review, scope, approvers, approvals) === null;
  const waiting = needs.filter((need) => !reviews.some((review) => meets(review, need)));
  if (waiting.length === 0) return [];

  const awaited = waiting.flatMap(({ approvers }) => approvers);
  const reasons = reviews.flatMap((review) => {
    const isForOtherPaths =
      needs.some((need) => meets(review, need)) &&
      authorityOf(awaited, review.login, approvals.memberships).unverified.length === 0;
    return isForOtherPaths ? [] : (whyNotStanding(review, scope, awaited, approvals) ?? []);
  });
  if (own?.unverified.length) reasons.unshift(`selfApprove does not apply: ${whyUnverified(own.unverified)}`);
  const message = [
    describeWaiting(scope, waiting, operatorsOf(policy), author),
    ...reasons.slice(0, MOST_EXPLAINED),
  ].join('; ');
  return [{ ...approvalNeeded(scope), message, remedies: [edit(askFor(waiting, pullRequest))] }];
}

export const approvalRequired: ChangeRule = {
  id: 'approval.required',
  kind: 'review',
  severity: 'error',
  when: 'A changed path of a Module with risk `high` has no standing approval from one of its reviewers or an operator, or the change is `project` or `compose` and has none from an operator. Outside the Action it is a note.',
  why: 'An author writes their own declaration, so the widest and riskiest changes need a second person.',
  fix: 'Ask one of the people that the finding names to approve the pull request.',
  check(facts) {
    const { pullRequest } = facts;
    if (pullRequest) {
      const needs = [...approvalNeeds(facts, pullRequest.codeOwners)];
      return needs.flatMap(([scope, ofScope]) => unapproved(facts, pullRequest, scope, ofScope));
    }
    return approvalScopes(facts).map((scope) => ({
      ...approvalNeeded(scope),
      severity: 'note',
      remedies: [edit('ask for the approval on the pull request')],
    }));
  },
};
