import type { Command } from 'commander';
import { underMode } from '../../judge/judge.js';
import { allStructureFindings } from '../../judge/structure.js';
import { counted } from '../../model/words.js';
import { formatOption, newCommand, printFindings, type ReportOptions, type Run } from '../command.js';
import type { ExitCode } from '../output.js';
import { withWorkingProject } from '../working-project.js';

const validate = (options: ReportOptions): Promise<ExitCode> =>
  withWorkingProject(options, 'everything', (checkout, loaded) => {
    const { head } = loaded.comparison;
    const { modules, readings, policy } = head.project;
    const checked = `${counted(modules.size, 'Module')}, ${counted(readings.length, 'document')} and ${counted(head.listing.files.size, 'file')} checked`;
    return printFindings(checkout, loaded, underMode(policy, allStructureFindings(head)), checked, options);
  });

export const validateCommand = (run: Run): Command =>
  newCommand('validate', "report every fault in the working tree's declarations", ['validate'])
    .addOption(formatOption())
    .action((options: ReportOptions) => run(() => validate(options)));
