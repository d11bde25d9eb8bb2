import type { Command } from 'commander';
import { type Checkout, openCheckout } from '../../load/checkout.js';
import { printable } from '../../render/escape.js';
import { planInstall } from '../../setup/install.js';
import { applyPlan, describePlan, type Plan } from '../../setup/plan.js';
import { newCommand, type RootOptions, type Run } from '../command.js';
import { EXIT, type ExitCode, print } from '../output.js';

/** Applies a plan, and prints its changes, its notes and then `outcome`. */
export async function carryOut(checkout: Checkout, plan: Plan, outcome: string): Promise<ExitCode> {
  await applyPlan(checkout, plan);
  const changes = describePlan(checkout, plan).map((line) => `  ${line}`);
  const lines = [...changes, ...plan.notes.map((note) => `note: ${note}`)];
  lines.push(changes.length > 0 ? outcome : `${outcome} (nothing to change)`);
  print(`${lines.map(printable).join('\n')}\n`);
  return EXIT.ok;
}

async function install({ root }: RootOptions): Promise<ExitCode> {
  const checkout = await openCheckout(process.cwd(), root);
  return carryOut(checkout, await planInstall(checkout), 'installed the pre-commit, commit-msg and pre-push hooks');
}

export const installCommand = (run: Run): Command =>
  newCommand('install', 'set up the Git hooks; hooks that are there keep running', ['install']).action(
    (options: RootOptions) => run(() => install(options)),
  );
