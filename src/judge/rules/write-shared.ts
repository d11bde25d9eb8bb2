import { sourcesOf } from '../claims.js';
import { type ChangeRule, WITHDRAW } from '../rule.js';
import { declareModules } from '../undeclared.js';
import { names } from '../words.js';
import { draftsFor } from '../write-table.js';

export const writeShared: ChangeRule = {
  id: 'write.shared',
  severity: 'error',
  when: 'A changed file requires several Modules and only some are declared. Metadata that adds an entry also requires each Module whose entries it overlaps.',
  why: "Each Module that binds a file depends on it. Binding another Module's file does not take it.",
  fix: 'Leave the file out, or add the other Modules with `writeset declare --add MODULE`.',
  check: (judged) =>
    draftsFor(judged, 'write.shared', ({ missing, requirement: { claims } }) => {
      const overlap = claims.find(({ module }) => missing.includes(module))?.overlappedBy;
      const relation = overlap === undefined ? 'is shared with' : `adds the entry ${overlap} over an entry of`;
      return {
        modules: missing,
        message: `${relation} ${names(missing)}, which this change does not declare`,
        related: sourcesOf(claims, missing),
        remedies: [WITHDRAW, declareModules(missing)],
      };
    }),
};
