import type { Command } from 'commander';
import { AGENTS } from '../../model/agents.js';
import { openCheckout } from '../../sources/local/clone.js';
import { newCommand, type Run } from '../command.js';
import type { ExitCode } from '../output.js';
import { agentOption, runSetup, runUserSetup, type SetupOptions } from './install.js';

async function uninstall({ root, agent, user }: SetupOptions): Promise<ExitCode> {
  if (user) return runUserSetup(agent, 'removed');
  const checkout = await openCheckout(process.cwd(), root);
  if (agent) {
    const { planAgentRemoval } = await import('../../setup/agent-install.js');
    const site = (await import('../../setup/agent-sites.js')).projectSite(checkout.top, agent);
    return runSetup(checkout, () => planAgentRemoval(site), `removed the hooks for ${AGENTS[agent].title}`);
  }
  const { planUninstall } = await import('../../setup/uninstall.js');
  return runSetup(checkout, () => planUninstall(checkout), "removed writeset's hooks");
}

export const uninstallCommand = (run: Run): Command =>
  newCommand('uninstall', "remove writeset's hooks, Git's and the agents', and put back what was there", [
    'uninstall',
    'uninstall --agent claude',
  ])
    .addOption(agentOption("remove only this coding agent's hooks"))
    .option('--user', 'from your own settings for that agent')
    .action((options: SetupOptions) => run(() => uninstall(options)));
