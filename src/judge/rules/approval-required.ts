import { shortName } from '../../model/identity.js';
import { modulePolicy } from '../../model/policy.js';
import { type ChangeRule, type Draft, edit } from '../rule.js';

export const approvalRequired: ChangeRule = {
  id: 'approval.required',
  severity: 'error',
  when: 'A changed Module has risk `high` and no standing approval from one of its reviewers or an operator, or the change is `project` and has none from an operator. Outside the Action it is a note.',
  why: 'An author writes their own declaration, so the widest and riskiest changes need a second person.',
  fix: 'Ask one of the people that the finding names to approve the pull request.',
  check({ policy, changedModules, isProject, comparison, gate }) {
    if (comparison.situation.kind === 'adoption') return [];
    const severity = gate ? 'error' : 'note';
    const remedies = [edit('ask for the approval on the pull request')];
    const project: Draft[] = isProject
      ? [{ severity, message: "a project-level change needs an operator's approval", remedies }]
      : [];
    const risky = changedModules.filter((module) => modulePolicy(policy, module)?.risk === 'high');
    return [
      ...project,
      ...risky.map(
        (module): Draft => ({
          subject: module,
          modules: [module],
          severity,
          message: `${shortName(module)} has risk high, so one of its reviewers or an operator must approve`,
          remedies,
        }),
      ),
    ];
  },
};
