import { toFailure } from '../../failure.js';
import { GIT_THAT_MERGES, isAtLeast } from '../../git/git.js';
import { AGENT_NAMES, type AgentName } from '../../model/agents.js';
import type { Checkout } from '../../sources/local/clone.js';
import { withProgram } from '../../sources/local/program.js';
import { diagnoseAgent } from './agents.js';
import { diagnoseBase, diagnoseProject } from './change.js';
import { type Diagnosis, diagnosesOf } from './diagnosis.js';
import { diagnoseHooks } from './hooks.js';
import { diagnoseWorkflow } from './workflow.js';

async function diagnoseGit({ git }: Checkout): Promise<Diagnosis[]> {
  const { ok, warning } = diagnosesOf('git');
  const version = await git.version();
  if (isAtLeast(version, GIT_THAT_MERGES)) return [ok(`Git ${version}`)];
  return [
    warning(
      `Git ${version} judges a push from its merge base, not as it would land`,
      `upgrade to ${GIT_THAT_MERGES} or later`,
    ),
  ];
}

/** A check that fails is a fault like any other, and the rest still run. A failure's message ends with its remedy. */
async function attempt(check: Diagnosis['check'], work: () => Promise<Diagnosis[]>): Promise<Diagnosis[]> {
  try {
    return await work();
  } catch (error) {
    const { message } = toFailure(error);
    const [, cause = message, remedy = 'fix that'] = /^(.+?)\. ([A-Z].+)$/s.exec(message) ?? [];
    return [diagnosesOf(check).error(cause, remedy)];
  }
}

/** With `only`, that agent's hooks take the place of Git's and the workflow, and must be there. */
export async function diagnose(checkout: Checkout, only?: AgentName): Promise<Diagnosis[]> {
  const checks: [Diagnosis['check'], () => Promise<Diagnosis[]>][] = [
    ['git', () => diagnoseGit(checkout)],
    ['project', () => diagnoseProject(checkout)],
    ['base', () => diagnoseBase(checkout)],
  ];
  if (only === undefined)
    checks.push(['hooks', () => diagnoseHooks(checkout)], ['workflow', () => diagnoseWorkflow(checkout.top)]);
  for (const name of only === undefined ? AGENT_NAMES : [only])
    checks.push(['agent', () => diagnoseAgent(checkout, name, name === only)]);
  const diagnoses: Diagnosis[] = [];
  for (const [check, work] of checks) diagnoses.push(...(await attempt(check, work)));
  const spelled = withProgram(checkout);
  return diagnoses.map(({ fix, ...found }) => ({ ...found, fix: fix && spelled(fix) }));
}
