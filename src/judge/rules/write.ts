// Who may write a changed path. ownership/write-table.ts decides, and these rules put its refusals into words.
import { lazy, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { POLICY_PATH, pathFault } from '../../model/paths.js';
import { listed, names } from '../../model/words.js';
import { specsOf } from '../comparison.js';
import type { Facts } from '../facts.js';
import type { FindingDetails, RelatedPlace, Remedy } from '../finding.js';
import { DECLARE_PROJECT, edit, WITHDRAW } from '../finding.js';
import { type Claim, type ClaimedChange, sourcesOf } from '../ownership/claims.js';
import { composeRemedy, needsCompose } from '../ownership/compose.js';
import { sameFileAs } from '../ownership/protection.js';
import { declareModules, strayConcepts } from '../ownership/undeclared.js';
import { refusalFindings } from '../ownership/write-table.js';
import { conceptPlace } from '../places.js';
import type { ChangeRule } from '../rule.js';

export const registryWrite: ChangeRule = {
  id: 'registry.write',
  kind: 'write',
  severity: 'error',
  when: 'The registry is deleted, a Module is added, removed or moved, or a key beside `modules` changes, in a change that is not `compose` or `project`. Only `project` may delete it.',
  why: 'The set of Modules belongs to no Module. Any change may still refresh the mirror.',
  fix: "Declare `Task-Type: compose, implement`, or leave the registry's list as it was.",
  check: (facts, refusals) =>
    refusalFindings(refusals, 'registry.write', ({ cause }) =>
      facts.comparison.situation.kind === 'removal'
        ? { message: `${cause}, which only a project-level change may do`, remedies: [DECLARE_PROJECT] }
        : {
            message: `${cause}, which only compose or a project-level change may do`,
            remedies: [composeRemedy(facts)],
          },
    ),
};

/** Where the change restructures the project, `compose` clears each refusal that it covers, and one fix serves for all. */
function remediesUnder(facts: Facts): (claimed: ClaimedChange, usual: Remedy) => Remedy[] {
  const compose = lazy(() => (needsCompose(facts) ? composeRemedy(facts) : null));
  return ({ role, change, claims }, usual) => {
    const isCovered =
      change.path === POLICY_PATH || (role === 'document' && claims.every(({ kind }) => kind === 'spec'));
    return [WITHDRAW, (isCovered && compose()) || usual];
  };
}

export const writeProtected: ChangeRule = {
  id: 'write.protected',
  kind: 'write',
  severity: 'error',
  when: "A change that is not `project` writes the policy, anything else under `.concorde/`, an installed or generated file, external material, or the glossary's own settings. `compose` may write the policy.",
  why: 'These belong to the project or to a tool. A change that could write the policy could loosen the check that judges it.',
  fix: 'Leave the file out. Or declare `Task-Type: compose, implement` for the policy, and `project` for the others.',
  check(facts, refusals) {
    const remedies = remediesUnder(facts);
    return refusalFindings(refusals, 'write.protected', ({ cause, related, claimed }) => ({
      message: cause,
      related,
      remedies:
        claimed.change.path === POLICY_PATH
          ? remedies(claimed, {
              ...composeRemedy(facts),
              text: 'if that is meant, declare compose (an operator must approve the policy)',
            })
          : [WITHDRAW, DECLARE_PROJECT],
    }));
  },
};

/** How a path stands to the Modules that are missing, if only through another spelling. */
function throughTwin(claims: readonly Claim[], missing: readonly string[]): string | null {
  const twin = claims.find(({ module }) => missing.includes(module))?.twin;
  return twin === undefined ? null : `${sameFileAs(twin)}. That belongs to`;
}

/** The same, if through an entry that the file adds or removes. */
function throughEntry(claims: readonly Claim[], missing: readonly string[]): string | null {
  const claim = claims.find(({ module }) => missing.includes(module));
  if (claim?.overlappedBy === undefined) return null;
  return claim.isHandedBack
    ? `removes the entry ${claim.overlappedBy}, which hands its place back to`
    : `adds the entry ${claim.overlappedBy} over an entry of`;
}

export const writeUndeclared: ChangeRule = {
  id: 'write.undeclared',
  kind: 'write',
  severity: 'error',
  when: 'A changed file belongs, in the base or the head, only to Modules that are not declared.',
  why: 'Using or containing a Module gives no right to write it. Declaring it brings its reviewers in.',
  fix: 'Leave the file out, or add its Module with `writeset declare --add MODULE`.',
  check(facts, refusals) {
    const remedies = remediesUnder(facts);
    const byClaims = new Map<readonly Claim[], FindingDetails>();
    return refusalFindings(facts.isDeclared ? refusals : [], 'write.undeclared', ({ missing, claimed }) => {
      const details = byClaims.get(claimed.claims) ?? {
        modules: missing,
        message: `${throughTwin(claimed.claims, missing) ?? 'belongs to'} ${names(missing)}, which this change does not declare`,
        related: sourcesOf(claimed.claims, missing),
        remedies: remedies(claimed, declareModules(missing)),
      };
      byClaims.set(claimed.claims, details);
      return details;
    });
  },
};

export const writeShared: ChangeRule = {
  id: 'write.shared',
  kind: 'write',
  severity: 'error',
  when: 'A changed file requires several Modules and only some are declared. Metadata that adds an entry also requires each Module whose entries it overlaps. Under `"nested": "innermost"`, removing an entry requires the Module that it was carved out of.',
  why: "Each Module that binds a file depends on it. Binding another Module's file does not take it.",
  fix: 'Leave the file out, or add the other Modules with `writeset declare --add MODULE`.',
  check(facts, refusals) {
    const remedies = remediesUnder(facts);
    return refusalFindings(refusals, 'write.shared', ({ missing, claimed }) => {
      const { claims } = claimed;
      const relation = throughEntry(claims, missing) ?? throughTwin(claims, missing) ?? 'is shared with';
      return {
        modules: missing,
        message: `${relation} ${names(missing)}, which this change does not declare`,
        related: sourcesOf(claims, missing),
        remedies: remedies(claimed, declareModules(missing)),
      };
    });
  },
};

const WRITERS = { spec: 'specify', code: 'implement' };
const NOUNS = { spec: 'part of the specs', code: 'code' };

export const writeTaskType: ChangeRule = {
  id: 'write.task-type',
  kind: 'write',
  severity: 'error',
  when: 'No declared task type writes this kind of file. `specify` and `code-to-spec` write specs, `implement` writes code, `compose` writes documents but not the glossary, and the others write nothing.',
  why: 'A task that implements a spec must not bend the spec to fit, and a review must change nothing.',
  fix: 'Leave the file out, or add the type with `writeset declare --add --task-type TYPE`.',
  check: (facts, refusals) =>
    refusalFindings(refusals, 'write.task-type', ({ kinds, claimed: { claims, modules } }) => {
      const declared = `no declared task type (${facts.declaration.taskTypes.join(', ')})`;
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

const isListable = (path: string): boolean => pathFault(path) === null && !path.includes(',');

export const writeOnlyPaths: ChangeRule = {
  id: 'write.only-paths',
  kind: 'write',
  severity: 'error',
  when: '`Only-Paths` is given and does not cover a changed file. Naming a reading covers its metadata.',
  why: 'The change promised to be narrower than its Modules.',
  fix: 'Leave the file out, or add it to `Only-Paths`. A directory needs its closing slash.',
  check(facts, refusals) {
    const onlyPaths = facts.declaration.onlyPaths ?? [];
    return refusalFindings(refusals, 'write.only-paths', ({ claimed: { change, modules } }) => {
      const slashless = onlyPaths.find((path) => change.path.startsWith(`${path}/`));
      const hint = slashless === undefined ? '' : `; to name the directory, write ${slashless}/`;
      const path = slashless === undefined ? change.path : `${slashless}/`;
      const widen: Remedy[] = isListable(path)
        ? [{ kind: 'declare', text: 'if the task needs it, widen Only-Paths', fields: { onlyPaths: [path] } }]
        : [];
      return {
        modules,
        message: `is outside Only-Paths (${listed(onlyPaths, 4)})${hint}`,
        remedies: [WITHDRAW, ...widen],
      };
    });
  },
};

export const glossaryOwner: ChangeRule = {
  id: 'glossary.owner',
  kind: 'write',
  severity: 'error',
  when: 'A glossary entry is added, changed or removed, and its owner in the base or the head is not declared.',
  why: 'The glossary is one file that is owned entry by entry. Moving a concept needs both owners.',
  fix: 'Undo the edit to that entry, or add its owner with `writeset declare --add MODULE`.',
  check(facts) {
    const stray = facts.isDeclared ? strayConcepts(facts) : [];
    const { base, head } = facts.comparison;
    // Withdrawing the file would take the change's own entries with it.
    const undo = stray.length === facts.specDifference.concepts.length ? WITHDRAW : edit('undo the edit to that entry');
    return stray.map(({ concept: { id, before, after }, missing }) => {
      const owned: RelatedPlace[] = before
        ? [
            {
              ...conceptPlace(specsOf(base), before.index, 'owner'),
              tree: 'base',
              message: `gives it to ${shortName(before.owner)}`,
            },
          ]
        : [];
      return {
        place: after
          ? conceptPlace(specsOf(head), after.index)
          : { ...conceptPlace(specsOf(base), before?.index ?? 0), tree: 'base' },
        subject: id,
        modules: missing,
        message: `${id} was ${!before ? 'added' : after ? 'changed' : 'removed'}, and belongs to ${names(missing)}, which this change does not declare`,
        related: owned,
        remedies: [undo, declareModules(missing)],
      };
    });
  },
};
