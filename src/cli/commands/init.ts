import { type Command, Option } from 'commander';
import { formatOption, newCommand, type Run } from '../command.js';
import type { InitOptions } from '../initialise.js';

export const initCommand = (run: Run): Command =>
  newCommand('init', 'derive Modules from the repository, and set up the policy, the workflows and the hooks', [
    'init --dry-run',
    'init --action acme/writeset@v1 --mode warn',
    "init --modules 'src/features/*'",
    'init --update',
  ])
    .option('--dry-run', 'show the plan, and write nothing')
    .option('--modules <glob...>', 'make a Module of each matching directory, from the project root (repeatable)')
    .option('--update', 'add new packages, drop removed ones and refresh "uses"')
    .option('--check', 'exit 1 if --update would change something, and write nothing')
    .addOption(new Option('--action <owner/repo@ref>', "the Action's address (default: where this package came from)"))
    .addOption(
      new Option('--mode <mode>', "set the policy's mode: warn blocks nothing, for a trial").choices([
        'warn',
        'enforce',
      ]),
    )
    .addOption(formatOption())
    .action((options: InitOptions) => run(async () => (await import('../initialise.js')).initialise(options)));
