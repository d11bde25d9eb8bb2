import type { Command } from 'commander';
import { answerOwner } from '../../check/owner.js';
import { renderOwners } from '../../report/render/owner.js';
import {
  type DeclarationOptions,
  declaredFields,
  formatOption,
  newCommand,
  openForReport,
  printFindings,
  type ReportOptions,
  type Run,
  withDeclarationOptions,
} from '../command.js';
import { EXIT, type ExitCode, print, printJson } from '../output.js';

interface OwnerFlags extends ReportOptions, DeclarationOptions {
  base?: string;
}

async function owner(queries: readonly string[], options: OwnerFlags): Promise<ExitCode> {
  const { base, root, format } = options;
  const { checkout, fixContext } = await openForReport(options);
  const question = { queries, base, flags: declaredFields(options) };
  const { report, baseCommit } = await answerOwner(checkout, question, { cwd: process.cwd(), root });
  if (report.status === 'blocked') return printFindings(report, fixContext, options);
  if (format === 'json') printJson(report);
  else print(renderOwners(report.results, baseCommit));
  return EXIT.ok;
}

export const ownerCommand = (run: Run): Command =>
  withDeclarationOptions(
    newCommand('owner', 'say who owns something, whether this branch may write it, and whom that would concern', [
      'owner src/cart/total.ts concept.basket',
    ])
      .argument(
        '<path-or-identity...>',
        'a path, which need not exist, or the identity of a Module, document or promise',
      )
      .option('--base <rev>', 'the branch that the change lands on'),
  )
    .addOption(formatOption())
    .action((queries: string[], options: OwnerFlags) => run(() => owner(queries, options)));
