import type { Command } from 'commander';
import { Failure } from '../../failure.js';
import { formatOption, newCommand, type Run } from '../command.js';
import { type EditOptions, editProject, stageOption } from '../editing.js';
import type { ExitCode } from '../output.js';

interface BindOptions extends EditOptions {
  prune?: true;
}

async function bind(module: string | undefined, paths: readonly string[], options: BindOptions): Promise<ExitCode> {
  const { planBind, planPrune } = await import('../../authoring/bind.js');
  if (options.prune && module === undefined)
    return editProject(options, (plan) => planPrune(plan, options.stage ?? false));
  if (options.prune || module === undefined || paths.length === 0)
    throw new Failure(
      'usage',
      'Run `writeset bind MODULE PATH…`, or `writeset bind --prune` with no Module and no path.',
    );
  return editProject(options, (plan) => planBind(plan, module, paths));
}

export const bindCommand = (run: Run): Command =>
  newCommand('bind', 'give a Module existing files and directories, or drop the entries that are gone', [
    'bind cart src/coupons bin/cart.sh',
    'bind --prune',
  ])
    .argument('[module]', 'the Module that gets them')
    .argument('[paths...]', 'from the current folder')
    .option('--prune', 'drop the entries whose paths are gone; with --stage, gone from the index')
    .addOption(stageOption())
    .addOption(formatOption())
    .action((module: string | undefined, paths: string[], options: BindOptions) =>
      run(() => bind(module, paths, options)),
    );
