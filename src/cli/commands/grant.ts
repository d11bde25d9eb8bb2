import type { Command } from 'commander';
import { lenientRevisions } from '../../check/branch.js';
import { contentIds } from '../../check/grant.js';
import { isTaskType, TASK_TYPES } from '../../declaration/declaration.js';
import { resolveDeclaration } from '../../declaration/resolve.js';
import { Failure } from '../../failure.js';
import { contextPaths, type Grant, type GrantType, grantOf, grantWritesCode } from '../../judge/ownership/grant.js';
import { edit, findingOf } from '../../judge/rule.js';
import { declarationInvalid } from '../../judge/rules/declaration.js';
import { grantRefusals } from '../../judge/rules/grant.js';
import { counted, names } from '../../model/words.js';
import { printable } from '../../report/render/escape.js';
import { cut } from '../../report/render/groups.js';
import { localDeclaration } from '../../sources/local/declaration.js';
import {
  type DeclarationOptions,
  declaredFields,
  formatOption,
  newCommand,
  printFindings,
  type ReportOptions,
  type Run,
  repeatable,
} from '../command.js';
import { EXIT, type ExitCode, print, printJson } from '../output.js';
import { withWorkingProject } from '../working-project.js';

type GrantOptions = ReportOptions & DeclarationOptions;

const MOST_ROWS = 40;
const TYPES = TASK_TYPES.filter((type) => type !== 'project').join(', ');

function onlyType([type, ...others]: readonly string[] = []): GrantType {
  if (type !== undefined && others.length === 0 && isTaskType(type) && type !== 'project') return type;
  throw new Failure('usage', `A grant is for exactly one task type. Pass --task-type with one of ${TYPES}.`);
}

function renderGrant({ task_type, modules, context_identity, entries, terms }: Grant): string {
  const rows = ['rw', 'ro', 'names'].flatMap((level) =>
    cut(
      entries.filter((entry) => entry.level === level),
      MOST_ROWS,
      ({ path }) => path,
      (rest) => `and ${rest} more`,
    ).map((path) => `  ${level.padEnd(6)}${path}`),
  );
  return `${[`${task_type} grant for ${names(modules)}`, ...rows, `${counted(terms.length, 'glossary term')}; context ${context_identity}`].map(printable).join('\n')}\n`;
}

async function grant(options: GrantOptions): Promise<ExitCode> {
  const given = declaredFields(options);
  const type = onlyType(given.taskTypes);
  return withWorkingProject(options, 'specs', async (checkout, loaded) => {
    const { head } = loaded.comparison;
    const modules =
      given.modules ??
      (await localDeclaration(checkout, await lenientRevisions(checkout, { kind: 'worktree' })))?.fields.modules;
    if (!modules)
      throw new Failure('usage', 'This branch declares no Modules. Pass --modules, or run `writeset declare MODULE…`.');
    const { declaration, problems } = resolveDeclaration(
      { source: 'flags', fields: { modules }, origins: {} },
      new Set(head.project.modules.keys()),
    );
    const refusals = [
      ...problems.map(({ value, message }) =>
        findingOf(declarationInvalid, { subject: value, message, remedies: [edit('correct the name')] }),
      ),
      ...(grantWritesCode(type) ? grantRefusals(head.project, declaration.modules) : []),
    ];
    if (refusals.length > 0) return printFindings(checkout, loaded, refusals, '', options);

    const content = await contentIds(checkout, loaded, contextPaths(head, declaration.modules, type));
    const granted = grantOf(head, declaration.modules, type, content);
    if (options.format === 'json') printJson({ version: 1, status: 'ok', ...granted, root: checkout.root });
    else print(renderGrant(granted));
    return EXIT.ok;
  });
}

export const grantCommand = (run: Run): Command =>
  newCommand('grant', 'list what a task may see and change, for a harness to build its sandbox', [
    'grant --task-type implement --modules cart --format json',
  ])
    .addOption(repeatable('--task-type <type>', `one of ${TYPES}`))
    .addOption(repeatable('--modules <names>', "the task's Modules (default: the branch's)"))
    .addOption(formatOption())
    .action((options: GrantOptions) => run(() => grant(options)));
