import { sourcesOf } from '../claims.js';
import { type ChangeRule, WITHDRAW } from '../rule.js';
import { declareModules } from '../undeclared.js';
import { names } from '../words.js';
import { draftsFor } from '../write-table.js';

export const writeUndeclared: ChangeRule = {
  id: 'write.undeclared',
  severity: 'error',
  when: 'A changed file belongs, in the base or the head, only to Modules that are not declared.',
  why: 'Using or containing a Module gives no right to write it. Declaring it brings its reviewers in.',
  fix: 'Leave the file out, or add its Module with `writeset declare --add MODULE`.',
  check: (judged) =>
    judged.isDeclared
      ? draftsFor(judged, 'write.undeclared', ({ missing, requirement }) => ({
          modules: missing,
          message: `belongs to ${names(missing)}, which this change does not declare`,
          related: sourcesOf(requirement.claims, missing),
          remedies: [WITHDRAW, declareModules(missing)],
        }))
      : [],
};
