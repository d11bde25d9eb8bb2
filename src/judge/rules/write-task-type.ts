import { unique } from '../../model/collections.js';
import { type ChangeRule, WITHDRAW } from '../rule.js';
import { listed } from '../words.js';
import { draftsFor } from '../write-table.js';

const WRITERS = { spec: 'specify', code: 'implement' };
const NOUNS = { spec: 'part of the specs', code: 'code' };

export const writeTaskType: ChangeRule = {
  id: 'write.task-type',
  severity: 'error',
  when: 'No declared task type writes this kind of file. `specify` and `code-to-spec` write specs, `implement` writes code, and the others write nothing.',
  why: 'A task that implements a spec must not bend the spec to fit, and a review must change nothing.',
  fix: 'Leave the file out, or add the type with `writeset declare --add --task-type TYPE`.',
  check: (judged) =>
    draftsFor(judged, 'write.task-type', ({ kinds, requirement: { claims, modules } }) => {
      const declared = `no declared task type (${judged.declaration.taskTypes.join(', ')})`;
      const needed = kinds.length > 0 ? kinds : unique(claims.map(({ kind }) => kind));
      const taskTypes = needed.length > 0 ? needed.map((kind) => WRITERS[kind]) : [WRITERS.code];
      return {
        modules,
        message:
          kinds.length > 0
            ? `is ${listed(kinds.map((kind) => NOUNS[kind]))}, which ${declared} writes`
            : `is changed, and ${declared} writes anything`,
        remedies: [
          WITHDRAW,
          { kind: 'declare', text: `if the task needs it, add the type ${listed(taskTypes)}`, fields: { taskTypes } },
        ],
      };
    }),
};
