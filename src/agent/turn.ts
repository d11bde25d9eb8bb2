// At the end of a turn: the whole working tree, and so what the shell wrote too.
import type { Checkout } from '../load/checkout.js';
import { judgeSpan } from '../load/judge-local.js';
import { loadReport } from '../load/report.js';
import { settingFor } from '../load/setting.js';
import { chooseSpan } from '../load/span.js';
import { isForAgent, renderLeftOver, renderSendBack } from '../render/agent.js';
import { ofSeverity } from '../render/verdict.js';
import { askAbout, uncheckable } from './messages.js';
import { openIfRepository, unlessNotSetUp } from './project.js';
import { sendsBack, type Turn } from './returns.js';

interface Trouble {
  /** Null if none of it is the agent's to fix. */
  forAgent: string | null;
  forPerson: string;
}

async function troubleIn(checkout: Checkout, cwd: string, root?: string): Promise<Trouble | null> {
  const { span, loaded, judgement } = await judgeSpan(checkout, await chooseSpan(checkout, { kind: 'worktree' }));
  if (judgement.status === 'ok') return null;
  const setting = await settingFor(checkout, span, judgement, { cwd, root });
  const report = await loadReport(loaded, judgement, setting);
  const errors = ofSeverity(report.findings, 'error');
  const agents = errors.filter(isForAgent);
  return {
    forAgent: agents.length > 0 ? renderSendBack(agents, report, setting) : null,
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
