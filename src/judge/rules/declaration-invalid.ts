import type { Fields } from '../../declaration/declaration.js';
import type { Problem } from '../../declaration/resolve.js';
import { unique } from '../../model/collections.js';
import { type ChangeRule, type Draft, redraw } from '../rule.js';

/** The fields with each mistyped name replaced, if every one has a likely meaning. */
function corrected(fields: Fields, problems: readonly Problem[]): Fields | null {
  if (problems.some(({ suggestion }) => suggestion === null)) return null;
  const correct = (key: Problem['key'], values: readonly string[]): string[] =>
    unique(
      values.map(
        (value) => problems.find((problem) => problem.key === key && problem.value === value)?.suggestion ?? value,
      ),
    );
  return {
    ...fields,
    ...(fields.modules && { modules: correct('modules', fields.modules) }),
    ...(fields.taskTypes && { taskTypes: correct('taskTypes', fields.taskTypes) }),
  };
}

export function invalidDrafts(problems: readonly Problem[], stated: Fields): Draft[] {
  const fields = corrected(stated, problems);
  return problems.map(({ value, message }) => ({
    subject: value,
    message,
    remedies: [
      fields
        ? { kind: 'declare', text: 'if that was meant, correct the declaration', fields, replace: true }
        : redraw('correct the declaration'),
    ],
  }));
}

export const declarationInvalid: ChangeRule = {
  id: 'declaration.invalid',
  severity: 'error',
  when: 'The declaration names an unknown Module or task type, or a path that is not canonical. The write rules are skipped.',
  why: 'A typo must not pass for a boundary.',
  fix: 'Correct the name. A canonical path is relative to the project root, with forward slashes and no `.` or `..` segment.',
  check: ({ problems, stated }) => invalidDrafts(problems, stated),
};
