import { type Command, Option } from 'commander';
import { openCheckout } from '../../load/checkout.js';
import { judgeSpan } from '../../load/judge-local.js';
import { loadReport } from '../../load/report.js';
import { settingFor } from '../../load/setting.js';
import { chooseSpan, commitTarget, type Target } from '../../load/span.js';
import { renderMarkdown } from '../../render/markdown.js';
import { renderText } from '../../render/text.js';
import { paletteFor } from '../../render/text-findings.js';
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

interface CheckOptions extends ReportOptions, DeclarationOptions {
  staged?: true;
  head?: string;
  base?: string;
}

async function check(options: CheckOptions): Promise<ExitCode> {
  const { staged, head, base, root, format } = options;
  const checkout = await openCheckout(process.cwd(), root);
  const target: Target =
    head === undefined ? { kind: staged ? 'index' : 'worktree' } : await commitTarget(checkout, head);
  const { span, loaded, judgement } = await judgeSpan(
    checkout,
    await chooseSpan(checkout, target, base),
    declaredFields(options),
  );
  const checkArguments = [
    ...(staged ? ['--staged'] : []),
    ...(head === undefined ? [] : ['--head', head]),
    ...(base === undefined ? [] : ['--base', base]),
  ];
  const setting = await settingFor(checkout, span, judgement, { cwd: process.cwd(), root, checkArguments });
  const report = await loadReport(loaded, judgement, setting);
  if (format === 'json') printJson(report);
  else
    print(
      format === 'markdown'
        ? renderMarkdown(report)
        : renderText(report, { palette: paletteFor(usesColour('stdout')), setting }),
    );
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
    .action((options: CheckOptions) => run(() => check(options)));
