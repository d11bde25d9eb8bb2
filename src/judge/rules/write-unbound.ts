import { writes } from '../../declaration/declaration.js';
import { shortName } from '../../model/identity.js';
import type { Case } from '../case.js';
import { type ChangeRule, DECLARE_PROJECT, edit, type Remedy, WITHDRAW } from '../rule.js';
import { draftsFor } from '../write-table.js';

const CAUSES = {
  unclaimed: 'belongs to no Module',
  existing: 'belongs to no Module in the base',
  planted: 'is new, has a dot segment or is named CODEOWNERS, and no entry of the base covers it',
};

const BIND_FIRST = edit('bind it to a Module in a change of its own, and edit it once that has landed');

/** The command is offered only where the edit that it makes is itself within the declaration. */
function bindIt({ comparison, declaration: { modules, taskTypes, onlyPaths }, declared }: Case, path: string): Remedy {
  const covering = comparison.base.project.entriesCovering(path).map(({ module }) => module);
  const module = covering[0] ?? modules[0];
  const allowed =
    writes(taskTypes, 'spec') &&
    writes(taskTypes, 'code') &&
    onlyPaths === null &&
    covering.every((id) => declared.has(id));
  if (module === undefined || !allowed)
    return edit("add it to the entries of a Module's metadata, and declare that Module");
  return edit(`bind it to ${shortName(module)}`, 'bind', shortName(module), { path });
}

export const writeUnbound: ChangeRule = {
  id: 'write.unbound',
  severity: 'error',
  when: 'A changed file has no Module in either tree, or had none in the base, or is a new dotfile or CODEOWNERS file that no entry of the base covers.',
  why: 'A change may create an ordinary file and bind it at once. It may not take over an unowned file or plant a workflow, since nobody would be asked to review that.',
  fix: 'Bind a new file with `writeset bind MODULE PATH`. Bind an existing one in a change of its own, and edit it once that has landed. Or declare `Task-Type: project`.',
  check: (judged) =>
    draftsFor(judged, 'write.unbound', ({ why, requirement: { change } }) => {
      const skipped = judged.comparison.base.project.bindings.covering(change.path).length > 0;
      const profile = skipped
        ? ' (under the concorde profile, a directory entry skips dotfiles, logs and build output)'
        : '';
      const binding =
        why === 'unclaimed' ? [bindIt(judged, change.path)] : why === 'existing' && change.after ? [BIND_FIRST] : [];
      return { message: CAUSES[why] + profile, remedies: [WITHDRAW, ...binding, DECLARE_PROJECT] };
    }),
};
