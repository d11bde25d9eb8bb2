import { type Command, Option } from 'commander';
import { formatOption, newCommand, type Run } from '../command.js';
import { type EditOptions, editProject, stageOption } from '../editing.js';
import type { ExitCode } from '../output.js';

interface UsesOptions extends EditOptions {
  remove?: true;
  forTests?: true;
  reliesOn?: string[];
}

async function uses(module: string, targets: readonly string[], options: UsesOptions): Promise<ExitCode> {
  const how = options.remove ? 'remove' : options.forTests ? 'add-for-tests' : 'add';
  const { reliesOn } = options;
  if (reliesOn) {
    const { planReliance } = await import('../../authoring/promises/reliance.js');
    return editProject(options, (plan) => planReliance(plan, module, targets, reliesOn, how));
  }
  const { planUses } = await import('../../authoring/uses.js');
  return editProject(options, (plan) => planUses(plan, module, targets, how));
}

export const usesCommand = (run: Run): Command =>
  newCommand('uses', 'record that a Module depends on others, or that it no longer does', [
    'uses billing cart stock',
    'uses billing cart --relies-on req.cart.total',
    'uses billing cart --remove',
  ])
    .argument('<module>', 'the Module that depends on them')
    .argument('<others...>', 'the Modules that it uses')
    .option('--for-tests', 'only its tests need them, so a change to them goes no further than it')
    .option('--relies-on <ids...>', 'the promises of theirs that it counts on')
    .addOption(
      new Option('--remove', 'take them out of its uses, or with --relies-on only those promises').conflicts(
        'forTests',
      ),
    )
    .addOption(stageOption())
    .addOption(formatOption())
    .action((module: string, targets: string[], options: UsesOptions) => run(() => uses(module, targets, options)));
