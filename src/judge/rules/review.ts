// What a risky change needs on its pull request.
import { unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { isUser, sameName } from '../../model/people.js';
import { botGlobs, modulePolicy } from '../../model/policy.js';
import { listed } from '../../model/words.js';
import { whyNotStanding, whyUnverified } from '../approval/approval.js';
import { approvalScopes, approversOf, authorityOf, operatorsOf } from '../approval/approvers.js';
import type { ApprovalScope, PullRequestFacts } from '../approval/reviews.js';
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
const ON_A_FORK = '; on a fork, a review changes the gate only when a maintainer re-runs it';

const approvalNeeded = (scope: ApprovalScope): Omit<FindingDetails, 'remedies'> =>
  scope === null
    ? { message: "a project-level change needs an operator's approval" }
    : {
        subject: scope,
        modules: [scope],
        message: `${shortName(scope)} has risk high, so one of its reviewers or an operator must approve`,
      };

function unapproved(
  facts: Facts,
  { author, approvals, isFork, codeOwners }: PullRequestFacts,
  scope: ApprovalScope,
): FindingDetails[] {
  const { policy, comparison } = facts;
  const own = policy.selfApprove ? authorityOf(operatorsOf(policy), author, approvals.memberships) : null;
  if (own?.mayApprove) return [];
  const approvers = approversOf(facts, codeOwners, scope);
  const reasons = approvals.reviews
    .filter(({ login }) => !sameName(login, author))
    .map((review) => whyNotStanding(review, scope, approvers, comparison.headCommit, approvals));
  if (reasons.includes(null)) return [];
  if (own?.unverified.length) reasons.unshift(`selfApprove does not apply: ${whyUnverified(own.unverified)}`);

  // A review carries no email address, so an approver who is named by one can never be recognised.
  const others = approvers.filter((approver) => approver.kind !== 'email' && !isUser(approver, author));
  const who = listed(unique(others.map(({ name }) => name))).replace(/ and (?!\d+ more$)/, ' or ');
  const needed = approvalNeeded(scope);
  const message = [
    `${needed.message} (${others.length > 0 ? who : 'the policy names no login or team besides the author'})`,
    ...reasons.slice(0, MOST_EXPLAINED),
  ].join('; ');
  const remedy =
    others.length > 0
      ? `ask ${who} to approve this pull request${isFork ? ON_A_FORK : ''}`
      : 'an author cannot approve their own change: in the base branch, name another operator or set selfApprove';
  return [{ ...needed, message, remedies: [edit(remedy)] }];
}

export const approvalRequired: ChangeRule = {
  id: 'approval.required',
  kind: 'review',
  severity: 'error',
  when: 'A changed Module has risk `high` and no standing approval from one of its reviewers or an operator, or the change is `project` and has none from an operator. Outside the Action it is a note.',
  why: 'An author writes their own declaration, so the widest and riskiest changes need a second person.',
  fix: 'Ask one of the people that the finding names to approve the pull request.',
  check: (facts) =>
    approvalScopes(facts).flatMap((scope): FindingDetails[] =>
      facts.pullRequest
        ? unapproved(facts, facts.pullRequest, scope)
        : [
            {
              ...approvalNeeded(scope),
              severity: 'note',
              remedies: [edit('ask for the approval on the pull request')],
            },
          ],
    ),
};
