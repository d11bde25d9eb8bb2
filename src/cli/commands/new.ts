import { Command, Option } from 'commander';
import type { Role } from '../../authoring/documents.js';
import { formatOption, newCommand, type Run } from '../command.js';
import { type EditOptions, editProject, stageOption } from '../editing.js';

const moduleCommand = (run: Run): Command =>
  newCommand('module', 'create a Module for some directories, which whoever bound them gives up', [
    'new module billing src/billing',
  ])
    .argument('<name>', 'letters, digits and hyphens')
    .argument('<directories...>', 'from the current folder')
    .addOption(stageOption())
    .addOption(formatOption())
    .action((name: string, directories: string[], options: EditOptions) =>
      run(async () => {
        const { planNewModule } = await import('../../authoring/new-module.js');
        return editProject(options, (plan) => planNewModule(plan, name, directories));
      }),
    );

const documentCommand = (run: Run): Command =>
  newCommand('document', "create documents in a Module's folder, or register readings that are there", [
    'new document billing specs/billing/refunds.md',
  ])
    .argument('<module>', 'the Module that owns them')
    .argument('<paths...>', 'their readings, from the current folder')
    .addOption(
      new Option('--role <role>', 'requirements, scenarios and contracts need implementation').choices([
        'module',
        'implementation',
      ]),
    )
    .addOption(stageOption())
    .addOption(formatOption())
    .action((module: string, paths: string[], options: EditOptions & { role?: Role }) =>
      run(async () => {
        const { planNewDocuments } = await import('../../authoring/new-document.js');
        return editProject(options, (plan) => planNewDocuments(plan, module, paths, options.role));
      }),
    );

export const newCommands = (run: Run): Command =>
  new Command('new')
    .description('create a Module or a document, and register it')
    .addHelpText(
      'after',
      '\nExamples:\n  writeset new module billing src/billing\n  writeset new document billing specs/billing/refunds.md',
    )
    .addCommand(moduleCommand(run))
    .addCommand(documentCommand(run));
