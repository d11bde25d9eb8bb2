import type { Command } from 'commander';
import { formatOption, newCommand, type Run } from '../command.js';
import { type EditOptions, editProject, stageOption } from '../editing.js';
import type { ExitCode } from '../output.js';

async function rename(old: string, name: string, options: EditOptions): Promise<ExitCode> {
  const { planRename } = await import('../../authoring/rename/rename.js');
  const { carryDeclaration } = await import('../../authoring/rename/declarations.js');
  return editProject(
    options,
    (plan) => planRename(plan, old, name),
    (checkout, { renaming }) => carryDeclaration(checkout, renaming),
  );
}

export const renameCommand = (run: Run): Command =>
  newCommand('rename', 'give a Module another name, in every spec file and in the policy', ['rename stock inventory'])
    .argument('<old>', 'the Module')
    .argument('<new>', 'letters, digits and hyphens')
    .addOption(stageOption())
    .addOption(formatOption())
    .action((old: string, name: string, options: EditOptions) => run(() => rename(old, name, options)));
