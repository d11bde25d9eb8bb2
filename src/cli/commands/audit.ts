import { type Command, InvalidArgumentError } from 'commander';
import { inspectionReport, readWorkingProject } from '../../check/validate.js';
import { paletteFor } from '../../report/render/text-findings.js';
import { formatOption, newCommand, openForReport, printFindings, type RootOptions, type Run } from '../command.js';
import { EXIT, type ExitCode, print, printJson, usesColour } from '../output.js';
import { withProgress } from '../progress.js';

interface AuditOptions extends RootOptions {
  format: 'text' | 'json' | 'html';
  last: number;
  base?: string;
}

const USUAL_COMMITS = 200;

function commitCount(typed: string): number {
  if (!/^[1-9]\d{0,8}$/.test(typed)) throw new InvalidArgumentError('Give a number of commits, such as 1000.');
  return Number(typed);
}

async function audit(options: AuditOptions): Promise<ExitCode> {
  const { format } = options;
  const { checkout, fixContext } = await openForReport(options);
  const working = await readWorkingProject(checkout, 'specs');
  if (working.unreadable.length > 0) {
    const report = await inspectionReport(working, fixContext, () => []);
    return printFindings(report, fixContext, { format: format === 'json' ? format : 'text' });
  }
  const [{ auditHistory }, { renderAudit }] = await Promise.all([
    import('../../check/audit.js'),
    import('../../report/render/audit.js'),
  ]);
  const report = await withProgress('Replaying', (onProgress) =>
    auditHistory(checkout, working, { ...options, onProgress }, fixContext),
  );
  if (format === 'json') printJson(report);
  else if (format === 'html') await (await import('../page.js')).printPage(working, report);
  else print(renderAudit(report, checkout.root, paletteFor(usesColour('stdout'))));
  return EXIT.ok;
}

export const auditCommand = (run: Run): Command =>
  newCommand(
    'audit',
    "replay the base branch's history on this map and policy, and say what the gate would have cost",
    ['audit', 'audit --last 1000 --format html > audit.html'],
  )
    .option('--last <count>', 'how many commits to replay', commitCount, USUAL_COMMITS)
    .option('--base <rev>', 'the branch to replay (default: the base branch)')
    .addOption(formatOption('html'))
    .action((options: AuditOptions) => run(() => audit(options)));
