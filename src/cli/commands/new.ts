import { Command, Option } from 'commander';
import type { Role } from '../../authoring/documents.js';
import type { PromiseRequest } from '../../authoring/promises/new-promise.js';
import { formatOption, newCommand, type Run } from '../command.js';
import { type EditOptions, editProject, stageOption } from '../editing.js';
import type { ExitCode } from '../output.js';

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

interface PromiseOptions extends EditOptions {
  in?: string;
}

/** A command that adds a promise to one of a Module's documents. */
const promiseCommand = (name: string, description: string, example: string): Command =>
  newCommand(name, description, [example])
    .argument('<module>', 'the Module that owns it')
    .option('--in <path>', "which of the Module's readings takes it, from the current folder")
    .addOption(stageOption())
    .addOption(formatOption());

const termCommand = (run: Run): Command =>
  promiseCommand(
    'term',
    'add a term to the glossary, and a place to explain it',
    'new term cart Coupon --definition "A code that lowers a total."',
  )
    .argument('<title>', 'the term')
    .requiredOption('--definition <text>', 'what it means, in one sentence')
    .option('--id <id>', 'its identity (default: made from the title)')
    .action((module: string, title: string, options: PromiseOptions & { definition: string; id?: string }) =>
      run(async () => {
        const { planNewTerm } = await import('../../authoring/promises/new-term.js');
        const { definition, id, in: document } = options;
        return editProject(options, (plan) => planNewTerm(plan, module, { title, definition, id, document }));
      }),
    );

async function addPromise(module: string, request: PromiseRequest, options: PromiseOptions): Promise<ExitCode> {
  const { planNewPromise } = await import('../../authoring/promises/new-promise.js');
  return editProject(options, (plan) => planNewPromise(plan, module, { ...request, document: options.in }));
}

const titledCommand = (run: Run, kind: 'requirement' | 'scenario', description: string, example: string): Command =>
  promiseCommand(kind, description, `new ${kind} ${example}`)
    .argument('<id>', 'its identity, whose prefix may be left out')
    .requiredOption('--title <text>', 'a few words for its heading')
    .action((module: string, id: string, options: PromiseOptions & { title: string }) =>
      run(() => addPromise(module, { kind, id, title: options.title }, options)),
    );

const requirementCommand = (run: Run): Command =>
  titledCommand(run, 'requirement', 'add something that must hold', 'cart req.cart.total --title "Never negative"');

const scenarioCommand = (run: Run): Command =>
  titledCommand(run, 'scenario', 'add what happens in one situation', 'cart scenario.cart.empty --title "No items"');

const contractCommand = (run: Run): Command =>
  promiseCommand('contract', 'add the shape of data that Modules exchange', 'new contract cart contract.cart.order')
    .argument('<id>', 'its identity, whose prefix may be left out')
    .action((module: string, id: string, options: PromiseOptions) =>
      run(() => addPromise(module, { kind: 'contract', id }, options)),
    );

const EXAMPLES = `
Examples:
  writeset new module billing src/billing
  writeset new document billing specs/billing/refunds.md
  writeset new requirement billing req.billing.once --title "One charge for an order"`;

export const newCommands = (run: Run): Command =>
  new Command('new')
    .description('create a Module, a document, a term or another promise')
    .addHelpText('after', EXAMPLES)
    .addCommand(moduleCommand(run))
    .addCommand(documentCommand(run))
    .addCommand(termCommand(run))
    .addCommand(requirementCommand(run))
    .addCommand(scenarioCommand(run))
    .addCommand(contractCommand(run));
