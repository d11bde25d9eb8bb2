import { type Command, Option } from 'commander';
import { checkBranch } from '../../check/branch.js';
import { renderMarkdown } from '../../report/render/markdown.js';
import { renderText } from '../../report/render/text.js';
import { paletteFor } from '../../report/render/text-findings.js';
import { openClone } from '../../sources/local/clone.js';
import {
  type DeclarationOptions,
  declaredFields,
  formatOption,
  newCommand,
  type ReportOptions,
  type Run,
  withDeclarationOptions,
} from '../command.js';
import { EXIT, type ExitCode, print, printJson, usesColour } from '../output.js';

interface CheckFlags extends ReportOptions, DeclarationOptions {
  staged?: true;
  head?: string;
  base?: string;
}

async function check(options: CheckFlags): Promise<ExitCode> {
  const { root, format } = options;
  const cwd = process.cwd();
  const result = await checkBranch(
    await openClone(cwd, options),
    { ...options, flags: declaredFields(options) },
    { cwd, root },
  );
  const report = await result.report();
  if (format === 'json') printJson(report);
  else if (format === 'markdown') print(renderMarkdown(report));
  else print(renderText(report, { palette: paletteFor(usesColour('stdout')), fixContext: await result.fixContext() }));
  return EXIT[report.status];
}

export const checkCommand = (run: Run): Command =>
  withDeclarationOptions(
    newCommand('check', "judge the branch's change, as it stands in the working tree", [
      'check',
      'check --head HEAD --modules cart --format json',
    ])
      .addOption(new Option('--staged', 'judge the index instead').conflicts('head'))
      .option('--head <rev>', 'judge a commit instead, merged into the base')
      .option('--base <rev>', 'the branch that the change lands on'),
  )
    .addOption(formatOption('markdown'))
    .action((options: CheckFlags) => run(() => check(options)));
