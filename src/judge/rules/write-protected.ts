import { type ChangeRule, DECLARE_PROJECT, WITHDRAW } from '../rule.js';
import { draftsFor } from '../write-table.js';

export const writeProtected: ChangeRule = {
  id: 'write.protected',
  severity: 'error',
  when: "A change that is not `project` writes the policy, anything else under `.concorde/`, an installed or generated file, external material, or the glossary's own settings.",
  why: 'These belong to the project or to a tool. A change that could write the policy could loosen the check that judges it.',
  fix: 'Leave the file out, or declare `Task-Type: project`.',
  check: (judged) =>
    draftsFor(judged, 'write.protected', ({ cause, related }) => ({
      message: cause,
      related,
      remedies: [WITHDRAW, DECLARE_PROJECT],
    })),
};
