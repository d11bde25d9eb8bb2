import { type Command, Option } from 'commander';
import { loadReport } from '../../read/lines.js';
import { renderMarkdown } from '../../report/render/markdown.js';
import { renderText } from '../../report/render/text.js';
import { paletteFor } from '../../report/render/text-findings.js';
import { openCheckout } from '../../sources/local/clone.js';
import { settingFor } from '../../sources/local/fix-context.js';
import { chooseRevisions, commitHead, type Head } from '../../sources/local/revisions.js';
import { judgeSpan } from '../../sources/local/source.js';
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
  const target: Head = head === undefined ? { kind: staged ? 'index' : 'worktree' } : await commitHead(checkout, head);
  const { revisions, loaded, verdict } = await judgeSpan(
    checkout,
    await chooseRevisions(checkout, target, base),
    declaredFields(options),
  );
  const checkArguments = [
    ...(staged ? ['--staged'] : []),
    ...(head === undefined ? [] : ['--head', head]),
    ...(base === undefined ? [] : ['--base', base]),
  ];
  const fixContext = await settingFor(checkout, revisions, verdict, { cwd: process.cwd(), root, checkArguments });
  const report = await loadReport(loaded, verdict, fixContext);
  if (format === 'json') printJson(report);
  else
    print(
      format === 'markdown'
        ? renderMarkdown(report)
        : renderText(report, { palette: paletteFor(usesColour('stdout')), fixContext }),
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
