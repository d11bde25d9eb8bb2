import type { Command } from 'commander';
import { paletteFor } from '../../report/render/text-findings.js';
import { renderDiagnoses } from '../../setup/doctor/diagnosis.js';
import { openCheckout } from '../../sources/local/clone.js';
import { formatOption, newCommand, type ReportOptions, type Run } from '../command.js';
import { EXIT, type ExitCode, print, printJson, usesColour } from '../output.js';
import { type AgentOptions, agentOption } from './install.js';

async function doctor({ root, agent, format }: AgentOptions & ReportOptions): Promise<ExitCode> {
  const checkout = await openCheckout(process.cwd(), root);
  const checks = await (await import('../../setup/doctor/index.js')).diagnose(checkout, agent);
  const status = checks.some((check) => check.status === 'error') ? 'blocked' : 'ok';
  if (format === 'json') printJson({ version: 1, status, checks });
  else print(renderDiagnoses(checks, paletteFor(usesColour('stdout'))));
  return EXIT[status];
}

export const doctorCommand = (run: Run): Command =>
  newCommand('doctor', 'prove that the hooks fire in every worktree, and check the rest of the set-up', [
    'doctor',
    'doctor --agent claude',
  ])
    .addOption(agentOption("check this coding agent's hooks in place of Git's"))
    .addOption(formatOption())
    .action((options: AgentOptions & ReportOptions) => run(() => doctor(options)));
