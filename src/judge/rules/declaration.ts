// The declaration itself: that there is one, and that it is valid and no wider than it need be.
import { type Fields, KEY_NAMES, type Key } from '../../declaration/declaration.js';
import type { Problem } from '../../declaration/resolve.js';
import { sortedUnique, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { names } from '../../model/words.js';
import type { FindingDetails, Remedy } from '../finding.js';
import { changeBoundary } from '../finding.js';
import { whyNotImplicit } from '../implicit.js';
import { sourcesOf } from '../ownership/claims.js';
import { composeRemedy, needsCompose } from '../ownership/compose.js';
import { strayConcepts } from '../ownership/undeclared.js';
import type { ChangeRule } from '../rule.js';
import { evidenceMissing } from './review.js';

/** The fields with each mistyped name replaced, and without the Modules that are gone. Null if that is not enough. */
function corrected(fields: Fields, problems: readonly Problem[]): Fields | null {
  if (problems.some(({ key, suggestion }) => suggestion === null && key !== 'modules')) return null;
  const suggestions = new Map(problems.map(({ key, value, suggestion }) => [`${key} ${value}`, suggestion ?? []]));
  const correct = (key: Problem['key'], values: readonly string[]): string[] =>
    unique(values.flatMap((value) => suggestions.get(`${key} ${value}`) ?? value));
  const modules = fields.modules && correct('modules', fields.modules);
  if (modules?.length === 0) return null;
  return {
    ...fields,
    ...(modules && { modules }),
    ...(fields.taskTypes && { taskTypes: correct('taskTypes', fields.taskTypes) }),
  };
}

function invalidFindings(problems: readonly Problem[], stated: Fields): FindingDetails[] {
  const fields = corrected(stated, problems);
  return problems.map(({ value, message, suggestion }) => ({
    subject: value,
    message,
    remedies: [
      fields
        ? {
            kind: 'declare',
            text:
              suggestion === null
                ? 'if it was renamed or removed, drop it from the declaration'
                : 'if that was meant, correct the declaration',
            fields,
            replace: true,
          }
        : changeBoundary('correct the declaration; `writeset map` lists the Modules'),
    ],
  }));
}

export const declarationInvalid: ChangeRule = {
  id: 'declaration.invalid',
  kind: 'declaration',
  severity: 'error',
  when: 'The declaration names an unknown Module or task type, or a path that is not canonical. The write rules are skipped.',
  why: 'A typo must not pass for a boundary.',
  fix: 'Correct the name. A canonical path is relative to the project root, with forward slashes and no `.` or `..` segment.',
  check: ({ problems, stated }) => invalidFindings(problems, stated),
};

export const declarationMissing: ChangeRule = {
  id: 'declaration.missing',
  kind: 'write',
  severity: 'error',
  when: 'The change names no Modules, and writes files or glossary entries that belong to some. It replaces each `write.undeclared` and `glossary.owner` finding.',
  why: "A boundary that is inferred from the change cannot catch the change straying, so one is assumed only as far as the policy's `implicit` says, and never for a coding agent.",
  fix: "Run `writeset declare MODULE…`, or put a `Modules:` line in the pull request's body.",
  check(facts, refusals) {
    if (facts.isDeclared) return [];
    const files = refusals.flatMap((refusal) => (refusal.rule === 'write.undeclared' ? [refusal] : []));
    const modules = sortedUnique([...files, ...strayConcepts(facts)].flatMap(({ missing }) => missing));
    if (modules.length === 0) return [];
    const beyondCompose = [...files.filter(({ claimed }) => claimed.role !== 'document'), ...strayConcepts(facts)];
    const declare: Remedy = needsCompose(facts)
      ? composeRemedy(
          facts,
          beyondCompose.flatMap(({ missing }) => missing),
        )
      : {
          kind: 'declare',
          text: 'declare the Modules that the task is for',
          fields: { modules: modules.map(shortName) },
        };
    const lack = facts.isCompose ? 'declares no Modules' : 'has no declaration';
    const whyNot = whyNotImplicit(facts);
    return [
      {
        modules,
        message: `this change ${lack}, and it writes to ${names(modules)}${whyNot === null ? '' : `; ${whyNot}`}`,
        related: sourcesOf(
          files.flatMap(({ claimed }) => claimed.claims),
          modules,
        ),
        remedies: [declare],
      },
    ];
  },
};

export const declarationTooWide: ChangeRule = {
  id: 'declaration.too-wide',
  kind: 'declaration',
  severity: 'error',
  when: "The change declares more Modules than the policy's `maxModules`.",
  why: 'A declaration of everything bounds nothing, and a wide change is hard to review.',
  fix: 'Drop the Modules that the change does not write, or split it.',
  check({ declaration: { modules }, policy: { maxModules }, changedModules, stated }) {
    if (maxModules === null || modules.length <= maxModules) return [];
    const used = modules.filter((module) => changedModules.includes(module)).map(shortName);
    const remedy: Remedy =
      used.length > 0 && used.length <= maxModules
        ? {
            kind: 'declare',
            text: 'declare only the Modules that the change writes',
            fields: { ...stated, modules: used },
            replace: true,
          }
        : changeBoundary('declare fewer Modules, and split the change if it needs them all');
    return [
      {
        modules,
        message: `this change declares ${modules.length} Modules, and the policy's maxModules is ${maxModules}`,
        remedies: [remedy],
      },
    ];
  },
};

const VALUES: Readonly<Record<Key, string>> = {
  modules: 'the names alone, split at commas',
  taskTypes: 'the task types alone, split at commas',
  onlyPaths: 'the paths alone, split at commas',
  changedPromises: '"none" or the promises alone, split at commas',
  evidence: 'how the change was tested',
};

export const declarationUnread: ChangeRule = {
  id: 'declaration.unread',
  kind: 'declaration',
  severity: 'warning',
  when: "A pull request's description seems to give a key, and no value was taken from it. `Modules` and `Evidence` are reported only if the change lacks them.",
  why: 'A reviewer who sees a limit in the description takes it to be checked.',
  fix: 'Write the key and its values on one line, after a blank line and outside any code or quote.',
  check(facts, refusals) {
    const lacksModule = !facts.isDeclared || refusals.some(({ rule }) => rule === 'write.undeclared');
    const isWanted = (key: Key): boolean =>
      key === 'modules' ? lacksModule : key !== 'evidence' || evidenceMissing.check(facts, refusals).length > 0;
    return (facts.pullRequest?.unreadKeys ?? []).filter(isWanted).map((key) => ({
      subject: KEY_NAMES[key],
      message: `the description seems to give ${KEY_NAMES[key]}, but no value was read there, so it has no effect`,
      remedies: [
        changeBoundary(
          `after a blank line, and outside any code or quote, write "${KEY_NAMES[key]}: " followed by ${VALUES[key]}`,
        ),
      ],
    }));
  },
};

export const declarationUnused: ChangeRule = {
  id: 'declaration.unused',
  kind: 'declaration',
  severity: 'note',
  when: 'A declared Module is not one that the change writes.',
  why: 'A declaration that is wider than the change lets a later stray edit through.',
  fix: 'Drop the Module, unless more work is coming.',
  check({ declaration, changedModules, problems }) {
    const changed = new Set(changedModules);
    return declaration.modules
      .filter((module) => problems.length === 0 && !changed.has(module))
      .map((module) => ({
        subject: module,
        modules: [module],
        message: `${shortName(module)} is declared, and the change writes nothing of it`,
        remedies: [changeBoundary('drop it from the declaration, unless more work is coming')],
      }));
  },
};
