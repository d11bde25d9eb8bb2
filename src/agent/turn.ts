// At the end of a turn: the whole working tree, and so what the shell wrote too.
import { checkBranch } from '../check/branch.js';

import { isForAgent, renderLeftOver, renderSendBack } from '../report/render/agent.js';
import { ofSeverity } from '../report/render/passed.js';
import type { Checkout } from '../sources/local/clone.js';
import { askAbout, uncheckable } from './messages.js';
import { openIfRepository, unlessNotSetUp } from './project.js';
import { sendsBack, type Turn } from './returns.js';

interface Trouble {
  /** Null if none of it is the agent's to fix. */
  forAgent: string | null;
  forPerson: string;
}

async function troubleIn(checkout: Checkout, cwd: string, root?: string): Promise<Trouble | null> {
  const result = await checkBranch(checkout, { flags: {}, isForAgent: true }, { cwd, root });
  if (result.status === 'ok') return null;
  const [report, fixContext] = [await result.report(), await result.fixContext()];
  const errors = ofSeverity(report.findings, 'error');
  const agents = errors.filter(isForAgent);
  return {
    forAgent: agents.length > 0 ? renderSendBack(agents, report, fixContext) : null,
    forPerson: renderLeftOver(errors),
  };
}

/** The three agents share the shape of this reply. Null lets the turn end in silence. */
export async function endTurn(cwd: string, turn: Turn, root?: string): Promise<object | null> {
  let gitDir: string | undefined;
  let trouble: Trouble | null;
  try {
    const checkout = await openIfRepository(cwd, root);
    gitDir = checkout?.gitDir;
    trouble = checkout && (await unlessNotSetUp(checkout, () => troubleIn(checkout, cwd, root)));
  } catch (error) {
    trouble = { forAgent: askAbout('the working tree', error), forPerson: uncheckable('the working tree', error) };
  }
  const reason = trouble?.forAgent ?? null;
  if (sendsBack(gitDir, turn, reason !== null)) return { decision: 'block', reason };
  return trouble && { systemMessage: trouble.forPerson };
}
