import { type Command, InvalidArgumentError } from 'commander';
import { paletteFor } from '../../report/render/text-findings.js';
import { formatOption, newCommand, type Run } from '../command.js';
import { print, printJson, usesColour } from '../output.js';
import { withProgress } from '../progress.js';
import { type View, type ViewOptions, viewProject } from '../viewing.js';

interface AuditOptions extends ViewOptions {
  last: number;
  base?: string;
}

const USUAL_COMMITS = 200;

function commitCount(typed: string): number {
  if (!/^[1-9]\d{0,8}$/.test(typed)) throw new InvalidArgumentError('Give a number of commits, such as 1000.');
  return Number(typed);
}

async function audit({ checkout, fixContext, working }: View, options: AuditOptions): Promise<void> {
  const { format } = options;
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
    .action((options: AuditOptions) => run(() => viewProject(options, 'specs', (view) => audit(view, options))));
