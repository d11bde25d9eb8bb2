import { writes } from '../../declaration/declaration.js';
import { shortName } from '../../model/identity.js';
import { pathFault } from '../../model/paths.js';
import type { Case } from '../case.js';
import { type ChangeRule, DECLARE_PROJECT, edit, type Remedy, redraw, WITHDRAW } from '../rule.js';
import { documentRemedies, freeDirectories, renameRemedy } from '../unowned.js';
import { draftsFor } from '../write-table.js';

const CAUSES = {
  unclaimed: 'belongs to no Module',
  existing: 'belongs to no Module in the base',
  planted: 'is new, has a dot segment or is named CODEOWNERS, and no entry of the base covers it',
};

const BIND_FIRST = edit(
  'run `writeset bind MODULE PATH` in a change of its own, and edit the file once that has landed',
);

const asNewModule = (directory: string | undefined): Remedy[] =>
  directory === undefined
    ? []
    : [
        redraw(
          `if ${directory} is a new or moved package, declare a project-level change, and run \`writeset init --update\` or \`writeset new module NAME DIR\``,
        ),
      ];

/** A command is offered only where the edit that it makes is itself within the declaration. */
function ownerRemedy(judged: Case): (path: string) => Remedy {
  const { comparison, declaration, declared } = judged;
  const { modules, taskTypes, onlyPaths } = declaration;
  const asDocument = documentRemedies(comparison.head.project);
  const writesSpecs = writes(taskTypes, 'spec') && onlyPaths === null;
  return (path) => {
    if (pathFault(path) !== null) return renameRemedy(path);
    const covering = comparison.base.project.entriesCovering(path).map(({ module }) => module);
    const document = covering.length === 0 ? asDocument(path) : null;
    if (document) {
      return writesSpecs && declared.has(document.module)
        ? document.remedy
        : redraw(
            `declare ${shortName(document.module)}, and register the file with \`writeset new document MODULE PATH\``,
          );
    }
    const module = covering[0] ?? modules[0];
    return module !== undefined && writesSpecs && writes(taskTypes, 'code') && covering.every((id) => declared.has(id))
      ? edit(`bind it to ${shortName(module)}`, 'bind', shortName(module), { path })
      : redraw('give it an owner with `writeset bind MODULE PATH`, and declare that Module');
  };
}

export const writeUnbound: ChangeRule = {
  id: 'write.unbound',
  severity: 'error',
  when: 'A changed file has no Module in either tree, or had none in the base, or is a new dotfile or CODEOWNERS file that no entry of the base covers.',
  why: 'A change may create an ordinary file and bind it at once. It may not take over an unowned file or plant a workflow, since nobody would be asked to review that.',
  fix: 'Bind a new file with `writeset bind MODULE PATH`, or register a new reading with `writeset new document MODULE PATH`. Bind an existing one in a change of its own, and edit it once that has landed, or declare `Task-Type: project`.',
  check(judged) {
    const remedyFor = ownerRemedy(judged);
    const freeDirectoryOf = freeDirectories(judged.comparison.head.project);
    return draftsFor(judged, 'write.unbound', ({ why, requirement: { change } }) => {
      const skipped = judged.comparison.base.project.bindings.covering(change.path).length > 0;
      const profile = skipped
        ? ' (under the concorde profile, a directory entry skips dotfiles, logs and build output)'
        : '';
      // A new file needs an owner in a project-level change too, so declaring one would not get it through.
      const remedies =
        why === 'unclaimed'
          ? [remedyFor(change.path), ...asNewModule(freeDirectoryOf(change.path))]
          : [...(why === 'existing' && change.after ? [BIND_FIRST] : []), DECLARE_PROJECT];
      return { message: CAUSES[why] + profile, remedies: [WITHDRAW, ...remedies] };
    });
  },
};
