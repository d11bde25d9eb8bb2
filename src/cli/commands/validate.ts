import { type Command, Option } from 'commander';
import { inspectionReport, readWorkingProject, validationReport } from '../../check/validate.js';
import { Failure } from '../../failure.js';
import { registryMirror } from '../../judge/rules/project.js';
import { inspectWith } from '../../judge/structure.js';
import { REGISTRY_PATH } from '../../model/paths.js';
import { counted } from '../../model/words.js';
import { formatOption, newCommand, openForReport, printFindings, type ReportOptions, type Run } from '../command.js';
import type { ExitCode } from '../output.js';

async function validate(options: ReportOptions): Promise<ExitCode> {
  const { checkout, fixContext } = await openForReport(options);
  const working = await readWorkingProject(checkout, 'everything');
  const { project, listing } = working.head;
  const checked = `${counted(project.modules.size, 'Module')}, ${counted(project.readings.length, 'document')} and ${counted(listing.files.size, 'file')} checked`;
  return printFindings(await validationReport(working, fixContext), fixContext, options, checked);
}

export const validateCommand = (run: Run): Command =>
  newCommand('validate', "report every fault in the working tree's spec files", ['validate'])
    .addOption(formatOption())
    .action((options: ReportOptions) => run(() => validate(options)));

interface RegistryOptions extends ReportOptions {
  check?: true;
  write?: true;
  stage?: true;
}

async function registry(options: RegistryOptions): Promise<ExitCode> {
  if (!options.check && !options.write)
    throw new Failure('usage', 'Say what to do: `writeset registry --check`, or `writeset registry --write`.');
  const { checkout, fixContext } = await openForReport(options);
  const working = await readWorkingProject(checkout, 'specs');
  const report = await inspectionReport(working, fixContext, (head) => inspectWith(registryMirror, head));
  const records = counted(working.head.project.modules.size, 'record');
  const { readConflicts } = await import('../../git/worktree/conflicts.js');
  if (options.check || (working.unreadable.length > 0 && (await readConflicts(checkout)).size === 0))
    return printFindings(report, fixContext, options, `${records} checked`);
  const { carryOut } = await import('../../authoring/carry-out.js');
  const { afterResolving } = await import('../../authoring/merge/resolve.js');
  const { planRegistry } = await import('../../authoring/registry.js');
  const { notes } = await carryOut(checkout, options, (plan) =>
    afterResolving(plan, () => planRegistry(plan), options.stage),
  );
  const refreshed = `refreshed ${report.findings.length} of ${records} in ${checkout.root}${REGISTRY_PATH}`;
  return printFindings({ ...report, status: 'ok', findings: [] }, fixContext, options, notes.join('; ') || refreshed);
}

export const registryCommand = (run: Run): Command =>
  newCommand('registry', "check or regenerate the registry's mirror of each Module's block", ['registry --write'])
    .addOption(new Option('--check', 'report stale records').conflicts(['write', 'stage']))
    .option('--write', "regenerate them, and resolve a merge's conflicts in the spec files")
    .option('--stage', 'also stage the files that it writes')
    .addOption(formatOption())
    .action((options: RegistryOptions) => run(() => registry(options)));
