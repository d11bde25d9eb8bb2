// Files that belong to no Module.

import { writes, writesDocuments } from '../../declaration/declaration.js';
import { isSubmodule } from '../../git/tree.js';
import { lazy } from '../../model/collections.js';
import { canWeakenGate } from '../../model/gate-files.js';
import { shortName } from '../../model/identity.js';
import { CONTROL_FOLDER, pathFault } from '../../model/paths.js';
import { profileExcuses } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import type { Facts } from '../facts.js';
import type { Remedy } from '../finding.js';
import { changeBoundary, DECLARE_PROJECT, edit, WITHDRAW } from '../finding.js';
import type { ClaimedChange } from '../ownership/claims.js';
import { composeRemedy } from '../ownership/compose.js';
import { documentRemedies, freeDirectories, ownerRemedies, renameRemedy } from '../ownership/unowned.js';
import type { Unbound } from '../ownership/unowned-write.js';
import { refusalFindings } from '../ownership/write-table.js';
import type { ChangeRule, StructureRule } from '../rule.js';

const CAUSES = {
  unclaimed: 'belongs to no Module',
  existing: 'belongs to no Module in the base',
  planted: 'is new, has a dot segment or configures reviews or hooks, and no entry of the base covers it',
  codeowners: 'is new, and would say who approves the high-risk Modules',
  reserved:
    'adds a pending entry that has a dot segment or configures reviews or hooks, and no entry of the base covers it',
};

const BIND_FIRST = edit(
  'run `writeset bind MODULE PATH` in a change of its own, and edit the file once that has landed',
);

const SET_LOOSE = changeBoundary(
  'to let files in the project root come and go, name a Module as the policy\'s "loose", in a change of its own',
);

const asNewModule = (directory: string | undefined): Remedy[] =>
  directory === undefined
    ? []
    : [
        changeBoundary(
          `if ${directory} is a new or moved package, run \`writeset init --update\` or \`writeset new module NAME DIR\`, and declare its Module with "Task-Type: compose, implement"`,
        ),
      ];

/** A command is offered only where the edit that it makes is itself within the declaration. */
function ownerRemedy(facts: Facts): (path: string) => Remedy {
  const { comparison, declaration, declared } = facts;
  const { modules, taskTypes, onlyPaths } = declaration;
  const asDocument = documentRemedies(comparison.head.project);
  const writesSpecs = writesDocuments(taskTypes) && onlyPaths === null;
  return (path) => {
    if (pathFault(path) !== null) return renameRemedy(path);
    const covering = comparison.base.project.entriesCovering(path).map(({ module }) => module);
    const document = covering.length === 0 ? asDocument(path) : null;
    if (document) {
      return writesSpecs && declared.has(document.module)
        ? document.remedy
        : changeBoundary(
            `declare ${shortName(document.module)}, and register the file with \`writeset new document MODULE PATH\``,
          );
    }
    const module = covering[0] ?? modules[0];
    return module !== undefined && writesSpecs && writes(taskTypes, 'code') && covering.every((id) => declared.has(id))
      ? edit(`bind it to ${shortName(module)}`, 'bind', shortName(module), { path })
      : changeBoundary('give it an owner with `writeset bind MODULE PATH`, and declare that Module');
  };
}

export const writeUnbound: ChangeRule = {
  id: 'write.unbound',
  kind: 'write',
  severity: 'error',
  when: 'A changed file has no Module in either tree, or had none in the base, or is a new dotfile, CODEOWNERS file or hook configuration that no entry of the base covers. A new pending entry for such a file counts as the file. Where a Module has risk `high`, a new `docs/CODEOWNERS` counts too.',
  why: 'A change may create an ordinary file and bind it at once. It may not take over an unowned file or plant a workflow, since nobody would be asked to review that.',
  fix: 'Bind a new file with `writeset bind MODULE PATH`, or register a new reading with `writeset new document MODULE PATH`. Bind an existing one in a change of its own, and edit it once that has landed, or bind it and declare `Task-Type: compose, implement`.',
  check(facts, refusals) {
    const remedyFor = ownerRemedy(facts);
    const freeDirectoryOf = freeDirectories(facts.comparison.head.project);
    const compose = lazy(() => composeRemedy(facts));
    const remediesFor = (why: Unbound, { change, inHead }: ClaimedChange): Remedy[] => {
      const bindFirst = why === 'existing' && change.after ? [BIND_FIRST] : [];
      if (inHead.length > 0) return [...bindFirst, compose()];
      const { project } = facts.comparison.base;
      const isInRoot = !change.path.includes('/') && !canWeakenGate(change.path) && project.policy.loose === null;
      const asLoose = isInRoot ? [SET_LOOSE] : [];
      const asModule = why === 'existing' ? [] : asNewModule(freeDirectoryOf(change.path));
      // A new file needs an owner in a project-level change too, so declaring one would not get it through.
      if (why === 'unclaimed' || (facts.isCompose && change.after))
        return [remedyFor(change.path), ...asModule, ...asLoose];
      return asModule.length > 0 ? asModule : [...bindFirst, DECLARE_PROJECT, ...asLoose];
    };
    return refusalFindings(refusals, 'write.unbound', ({ why, claimed }) => {
      const { change } = claimed;
      const skipped = facts.comparison.base.project.bindings.covering(change.path).length > 0;
      const profile = skipped
        ? ' (under the concorde profile, a directory entry skips dotfiles, logs and build output)'
        : '';
      return { message: CAUSES[why] + profile, remedies: [WITHDRAW, ...remediesFor(why, claimed)] };
    });
  },
};

const ALL_AT_ONCE = changeBoundary(
  'let `writeset init --update` give every such file an owner, or add it to the policy\'s "open" or "generated"',
);

export const isAccountedFor = (project: Project, path: string): boolean =>
  project.bindingsOf(path).length > 0 ||
  project.isSpecFile(path) ||
  path.startsWith(CONTROL_FOLDER) ||
  project.isGenerated(path) ||
  project.externalAt(path) !== undefined ||
  project.matchesOpen(path) ||
  profileExcuses(project.policy.profile, path);

export const bindsUnbound: StructureRule = {
  id: 'CHK.binds.unbound',
  kind: 'structure',
  severity: 'error',
  when: 'A file has no Module, and is not the glossary, under `.concorde/`, generated, external, open or a submodule. The `concorde` profile also excuses top-level `build/` and `dist/`, and any `node_modules` or `__pycache__`.',
  why: 'Nobody can change a file that has no owner, and nobody is asked to review it.',
  fix: "Run `writeset bind MODULE PATH`, `writeset new module NAME DIR`, `writeset new document MODULE PATH` or `writeset init --update`. Or add the path to the policy's `open` or `generated`.",
  reads: ['listing'],
  inspect({ project, listing }) {
    const remediesFor = ownerRemedies(project);
    return [...listing.files]
      .filter(([path, version]) => !isSubmodule(version) && !isAccountedFor(project, path))
      .map(([path]) => ({
        place: { path },
        subject: path,
        isCause: true,
        message: 'belongs to no Module',
        remedies: [...remediesFor(path), ALL_AT_ONCE],
      }));
  },
};
