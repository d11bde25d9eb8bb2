import type { Command } from 'commander';
import { inspectionReport, readWorkingProject } from '../../check/validate.js';
import { counted } from '../../model/words.js';
import { formatOption, newCommand, openForReport, printFindings, type ReportOptions, type Run } from '../command.js';
import type { ExitCode } from '../output.js';

async function validate(options: ReportOptions): Promise<ExitCode> {
  const { checkout, fixContext } = await openForReport(options);
  const working = await readWorkingProject(checkout, 'everything');
  const { project, listing } = working.head;
  const checked = `${counted(project.modules.size, 'Module')}, ${counted(project.readings.length, 'document')} and ${counted(listing.files.size, 'file')} checked`;
  return printFindings(await inspectionReport(working, fixContext), fixContext, options, checked);
}

export const validateCommand = (run: Run): Command =>
  newCommand('validate', "report every fault in the working tree's spec files", ['validate'])
    .addOption(formatOption())
    .action((options: ReportOptions) => run(() => validate(options)));
