import type { Command } from 'commander';
import { openCheckout } from '../../load/checkout.js';
import { planUninstall } from '../../setup/uninstall.js';
import { newCommand, type RootOptions, type Run } from '../command.js';
import type { ExitCode } from '../output.js';
import { carryOut } from './install.js';

async function uninstall({ root }: RootOptions): Promise<ExitCode> {
  const checkout = await openCheckout(process.cwd(), root);
  return carryOut(checkout, await planUninstall(checkout), "removed writeset's Git hooks");
}

export const uninstallCommand = (run: Run): Command =>
  newCommand('uninstall', "remove writeset's hooks, and put back what was there", ['uninstall']).action(
    (options: RootOptions) => run(() => uninstall(options)),
  );
