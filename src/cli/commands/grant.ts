import type { Command } from 'commander';
import { answerGrant, GRANT_TYPES } from '../../check/grant.js';
import { renderGrant } from '../../report/render/boundary.js';
import {
  type DeclarationOptions,
  declaredFields,
  formatOption,
  newCommand,
  openForReport,
  printFindings,
  type ReportOptions,
  type Run,
  repeatable,
} from '../command.js';
import { EXIT, type ExitCode, print, printJson } from '../output.js';

async function grant(options: ReportOptions & DeclarationOptions): Promise<ExitCode> {
  const { checkout, fixContext } = await openForReport(options);
  const report = await answerGrant(checkout, declaredFields(options), fixContext);
  if (report.status === 'blocked') return printFindings(report, fixContext, options);
  if (options.format === 'json') printJson(report);
  else print(renderGrant(report));
  return EXIT.ok;
}

export const grantCommand = (run: Run): Command =>
  newCommand('grant', 'list what a task may see and change, for a harness to build its sandbox', [
    'grant --task-type implement --modules cart --format json',
  ])
    .addOption(repeatable('--task-type <type>', `one of ${GRANT_TYPES}`))
    .addOption(repeatable('--modules <names>', "the task's Modules (default: the branch's)"))
    .addOption(formatOption())
    .action((options: ReportOptions & DeclarationOptions) => run(() => grant(options)));
