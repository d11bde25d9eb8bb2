import { type Command, Option } from 'commander';
import { Failure } from '../../failure.js';
import { AGENT_NAMES, AGENTS, type AgentName } from '../../model/agents.js';
import { printable } from '../../report/render/escape.js';
import type { SetupPlan } from '../../setup/plan.js';
import { type Checkout, openCheckout } from '../../sources/local/clone.js';
import { withProgram } from '../../sources/local/program.js';
import { newCommand, type RootOptions, type Run } from '../command.js';
import { EXIT, type ExitCode, print } from '../output.js';

function printSetup(changes: readonly string[], notes: readonly string[], outcome: string): ExitCode {
  const lines = [...changes.map((line) => `  ${line}`), ...notes.map((note) => `note: ${note}`)];
  lines.push(changes.length > 0 ? outcome : `${outcome} (nothing to change)`);
  print(`${lines.map(printable).join('\n')}\n`);
  return EXIT.ok;
}

/** Applies a plan, and prints its changes, its notes and then `outcome`. */
export async function runSetup(
  checkout: Checkout,
  planner: () => SetupPlan | Promise<SetupPlan>,
  outcome: string,
): Promise<ExitCode> {
  const { applySetup, describeSetup } = await import('../../setup/plan.js');
  const plan = await applySetup(checkout, planner);
  return printSetup(describeSetup(checkout, plan), plan.notes.map(withProgram(checkout)), outcome);
}

/** The same for the user's own settings. It needs no repository. */
export async function runUserSetup(agent: AgentName | undefined, verb: 'installed' | 'removed'): Promise<ExitCode> {
  if (!agent) throw new Failure('usage', '--user is for one coding agent. Name it, as in `--agent claude --user`.');
  const { applyUserSetup, describeSetup } = await import('../../setup/plan.js');
  const { planAgentRemoval, planUserInstall } = await import('../../setup/agent-install.js');
  const { clientFolder, userSite } = await import('../../setup/agent-sites.js');
  const planner = verb === 'installed' ? planUserInstall : planAgentRemoval;
  const plan = await applyUserSetup(clientFolder(agent), () => planner(userSite(agent)));
  return printSetup(describeSetup(null, plan), plan.notes, `${verb} your own hooks for ${AGENTS[agent].title}`);
}

export interface AgentOptions extends RootOptions {
  agent?: AgentName;
}

export interface SetupOptions extends AgentOptions {
  user?: boolean;
}

export const agentOption = (description: string): Option =>
  new Option('--agent <name>', description).choices(AGENT_NAMES);

async function install({ root, agent, user }: SetupOptions): Promise<ExitCode> {
  if (user) return runUserSetup(agent, 'installed');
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
    'install --agent claude --user',
  ])
    .addOption(agentOption("set up this coding agent's hooks instead"))
    .option('--user', 'in your own settings for that agent, which also cover a start from a subfolder')
    .action((options: SetupOptions) => run(() => install(options)));
