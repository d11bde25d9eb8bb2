// What every command shares: its options, its help, and how it reports findings.

import { Command, Option } from 'commander';
import type { Fields } from '../declaration/declaration.js';
import { fieldsFromArguments } from '../declaration/values.js';
import type { FixContext } from '../report/fixes/context.js';
import { renderFindings } from '../report/render/text.js';
import { paletteFor } from '../report/render/text-findings.js';
import type { FindingsReport } from '../report/report.js';
import type { Checkout } from '../sources/local/clone.js';
import { openCheckout } from '../sources/local/clone.js';
import { plainFixContext } from '../sources/local/fix-context.js';
import { EXIT, type ExitCode, print, printJson, usesColour } from './output.js';

/** Hands the program a command's work, whose result is the exit code. */
export type Run = (work: () => Promise<ExitCode>) => void;

export interface RootOptions {
  root?: string;
}

export interface ReportOptions extends RootOptions {
  format: 'text' | 'json' | 'markdown';
}

export interface DeclarationOptions {
  modules?: string[];
  taskType?: string[];
  onlyPaths?: string[];
  changedPromises?: string[];
  evidence?: string[];
}

/** A command with `--root`, and examples in its help. */
export function newCommand(name: string, description: string, examples: readonly string[]): Command {
  return new Command(name)
    .description(description)
    .option('--root <dir>', 'the project root (default: found by walking up)')
    .addHelpText(
      'after',
      `\nExample${examples.length > 1 ? 's' : ''}:\n${examples.map((example) => `  writeset ${example}`).join('\n')}`,
    );
}

export const formatOption = (...more: string[]): Option =>
  new Option('--format <format>', 'how to print the result').choices(['text', 'json', ...more]).default('text');

/** A flag that is given twice keeps both values. */
export const repeatable = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((value: string, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    value,
  ]);

export const withDeclarationOptions = (command: Command): Command =>
  command
    .addOption(repeatable('--modules <names>', 'the Modules that the change writes, split at commas'))
    .addOption(repeatable('--task-type <types>', 'its task types (default: specify, implement)'))
    .addOption(repeatable('--only-paths <paths>', 'narrow it to these files and directories/, from the project root'))
    .addOption(repeatable('--changed-promises <ids>', 'the promises that it changes, or "none"'))
    .addOption(repeatable('--evidence <text>', 'how it was tested'));

export const declaredFields = ({
  modules,
  taskType,
  onlyPaths,
  changedPromises,
  evidence,
}: DeclarationOptions): Fields =>
  fieldsFromArguments({ modules, taskTypes: taskType, onlyPaths, changedPromises, evidence });

/** The checkout that a command was run in, and what its suggested commands must know. */
export async function openForReport({ root }: RootOptions): Promise<{ checkout: Checkout; fixContext: FixContext }> {
  const cwd = process.cwd();
  const checkout = await openCheckout(cwd, root);
  return { checkout, fixContext: plainFixContext(checkout, { cwd, root }) };
}

/** Prints findings that belong to no change. `checked` says what a pass covered. */
export function printFindings(
  report: FindingsReport,
  fixContext: FixContext,
  { format }: ReportOptions,
  checked = '',
): ExitCode {
  if (format === 'json') printJson(report);
  else print(renderFindings(report, checked, { palette: paletteFor(usesColour('stdout')), fixContext }));
  return EXIT[report.status];
}
