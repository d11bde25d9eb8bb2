import { unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { whyNotStanding, whyUnverified } from '../approval.js';
import { approvalSubjects, approversOf, authorityOf, operatorsOf, type Subject } from '../approvers.js';
import type { Facts, Gate } from '../case.js';
import { isUser, sameName } from '../people.js';
import { type ChangeRule, type Draft, edit } from '../rule.js';
import { listed } from '../words.js';

const MOST_EXPLAINED = 5;
const ON_A_FORK = '; on a fork, a review changes the gate only when a maintainer re-runs it';

const requirementOf = (subject: Subject): Omit<Draft, 'remedies'> =>
  subject === null
    ? { message: "a project-level change needs an operator's approval" }
    : {
        subject,
        modules: [subject],
        message: `${shortName(subject)} has risk high, so one of its reviewers or an operator must approve`,
      };

function unapproved(facts: Facts, { author, approvals, isFork }: Gate, subject: Subject): Draft[] {
  const { policy, comparison } = facts;
  const own = policy.selfApprove ? authorityOf(operatorsOf(policy), author, approvals.memberships) : null;
  if (own?.mayApprove) return [];
  const approvers = approversOf(facts, subject);
  const reasons = approvals.reviews
    .filter(({ login }) => !sameName(login, author))
    .map((review) => whyNotStanding(review, subject, approvers, comparison.headCommit, approvals));
  if (reasons.includes(null)) return [];
  if (own?.unverified.length) reasons.unshift(`selfApprove does not apply: ${whyUnverified(own.unverified)}`);

  // A review carries no email address, so an approver who is named by one can never be recognised.
  const others = approvers.filter((approver) => approver.kind !== 'email' && !isUser(approver, author));
  const who = listed(unique(others.map(({ name }) => name))).replace(/ and (?!\d+ more$)/, ' or ');
  const requirement = requirementOf(subject);
  const message = [
    `${requirement.message} (${others.length > 0 ? who : 'the policy names no login or team besides the author'})`,
    ...reasons.slice(0, MOST_EXPLAINED),
  ].join('; ');
  const remedy =
    others.length > 0
      ? `ask ${who} to approve this pull request${isFork ? ON_A_FORK : ''}`
      : 'an author cannot approve their own change: in the base branch, name another operator or set selfApprove';
  return [{ ...requirement, message, remedies: [edit(remedy)] }];
}

export const approvalRequired: ChangeRule = {
  id: 'approval.required',
  severity: 'error',
  when: 'A changed Module has risk `high` and no standing approval from one of its reviewers or an operator, or the change is `project` and has none from an operator. Outside the Action it is a note.',
  why: 'An author writes their own declaration, so the widest and riskiest changes need a second person.',
  fix: 'Ask one of the people that the finding names to approve the pull request.',
  check: (judged) =>
    approvalSubjects(judged).flatMap((subject): Draft[] =>
      judged.gate
        ? unapproved(judged, judged.gate, subject)
        : [
            {
              ...requirementOf(subject),
              severity: 'note',
              remedies: [edit('ask for the approval on the pull request')],
            },
          ],
    ),
};
