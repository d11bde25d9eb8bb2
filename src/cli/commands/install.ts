import { type Command, Option } from 'commander';
import { AGENT_NAMES, AGENTS, type AgentName } from '../../model/agents.js';
import { printable } from '../../report/render/escape.js';
import type { SetupPlan } from '../../setup/plan.js';
import { type Checkout, openCheckout } from '../../sources/local/clone.js';
import { withProgram } from '../../sources/local/program.js';
import { newCommand, type RootOptions, type Run } from '../command.js';
import { EXIT, type ExitCode, print } from '../output.js';

/** Applies a plan, and prints its changes, its notes and then `outcome`. */
export async function runSetup(
  checkout: Checkout,
  planner: () => SetupPlan | Promise<SetupPlan>,
  outcome: string,
): Promise<ExitCode> {
  const { applySetup, describeSetup } = await import('../../setup/plan.js');
  const plan = await applySetup(checkout, planner);
  const changes = describeSetup(checkout, plan).map((line) => `  ${line}`);
  const lines = [...changes, ...plan.notes.map(withProgram(checkout)).map((note) => `note: ${note}`)];
  lines.push(changes.length > 0 ? outcome : `${outcome} (nothing to change)`);
  print(`${lines.map(printable).join('\n')}\n`);
  return EXIT.ok;
}

export interface AgentOptions extends RootOptions {
  agent?: AgentName;
}

export const agentOption = (description: string): Option =>
  new Option('--agent <name>', description).choices(AGENT_NAMES);

async function install({ root, agent }: AgentOptions): Promise<ExitCode> {
  const checkout = await openCheckout(process.cwd(), root);
  if (agent) {
    const { planAgentInstall } = await import('../../setup/agent-install.js');
    return runSetup(
      checkout,
      () => planAgentInstall(checkout, agent),
      `installed the hooks for ${AGENTS[agent].title}`,
    );
  }
  const { planInstall } = await import('../../setup/install.js');
  return runSetup(checkout, () => planInstall(checkout), 'installed the pre-commit, commit-msg and pre-push hooks');
}

export const installCommand = (run: Run): Command =>
  newCommand('install', 'set up the Git hooks; hooks that are there keep running', [
    'install',
    'install --agent claude',
  ])
    .addOption(agentOption("set up this coding agent's hooks instead"))
    .action((options: AgentOptions) => run(() => install(options)));
