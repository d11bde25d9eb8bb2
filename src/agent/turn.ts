// A turn's start records the working tree, and its end judges what changed since, and so what the shell wrote too.
import { checkTurn, tracesOfTurn } from '../check/turn.js';
import { unlessFailing } from '../failure.js';
import { diffTrees } from '../git/commit-tree.js';
import { captureWorktree } from '../git/worktree/capture.js';
import { treeWith } from '../git/worktree/index-entries.js';
import {
  isForAgent,
  isSendBack,
  renderLeftOver,
  renderSendBack,
  renderTraces,
  renderWidening,
} from '../report/render/agent.js';
import type { Checkout } from '../sources/local/clone.js';
import { type Declared, readDeclared, wideningsBetween } from '../sources/local/declared.js';
import type { Invocation } from '../sources/local/fix-context.js';
import { askAbout, uncheckable } from './messages.js';
import { type Opening, unlessNotSetUp } from './project.js';
import { NEW_SESSION, readSession, type Session, saveSession } from './session.js';

const MOST_RETURNS = 2;

export interface TurnStart {
  session: string;
  /** Undefined at the start of a session. */
  prompt?: string;
}

export interface TurnEnd {
  session: string;
  /** Undefined if the client does not say, or cannot be believed. */
  wasSentBack: boolean | undefined;
  /** The client's own count, over all turns. */
  sessionReturns: number;
}

export interface Ending {
  /** For the agent, which must go on. */
  sendBack: string | null;
  /** For the person. */
  tell: string | null;
}

/** What the person changed since the agent stopped joins the baseline. Errors that the agent left stay its own. */
async function nextBaseline({ git, objects, emptyTree }: Checkout, { baseline, left }: Session): Promise<string> {
  const now = await captureWorktree(git, emptyTree);
  if (baseline === null || left === null) return now;
  const carried = diffTrees(objects, left, now).then((changes) => treeWith(git, baseline, changes, emptyTree));
  return (await unlessFailing(carried)) ?? now;
}

/** It never throws: with nothing recorded, the turn's end judges the whole change and says what is wrong. */
export async function startTurn(checkout: Checkout, { session: name, prompt }: TurnStart): Promise<void> {
  // Some clients hand our own reason to the agent as a new prompt.
  if (prompt !== undefined && isSendBack(prompt)) return;
  const session = readSession(checkout.gitDir, name);
  const [baseline, declared] = await Promise.all([
    nextBaseline(checkout, session).catch(() => null),
    readDeclared(checkout).catch(() => null),
  ]);
  const tellsOfPrompts = session.tellsOfPrompts || prompt !== undefined;
  saveSession(checkout.gitDir, name, { ...NEW_SESSION, baseline, head: checkout.head, declared, tellsOfPrompts });
}

interface Trouble extends Ending {
  left: string | null;
}

const NO_TROUBLE: Trouble = { sendBack: null, tell: null, left: null };

const unchecked = (error: unknown): Trouble => ({
  sendBack: askAbout('the working tree', error),
  tell: uncheckable('the working tree', error),
  left: null,
});

async function troubleIn(checkout: Checkout, { baseline }: Session, invocation: Invocation): Promise<Trouble> {
  const errors = await unlessNotSetUp(checkout, () => checkTurn(checkout, baseline, invocation));
  if (!errors) return NO_TROUBLE;
  const { report, fixContext, areOld, left } = errors;
  const agents = areOld ? [] : report.findings.filter(isForAgent);
  return {
    sendBack: agents.length > 0 ? renderSendBack(agents, report, fixContext) : null,
    tell: renderLeftOver(report.findings),
    left,
  };
}

/** Another hook may keep a turn going after we let it go, so only a sign of a new turn clears the count. */
function returnsSoFar(session: Session, { wasSentBack, sessionReturns }: TurnEnd, { left }: Trouble): number {
  if (wasSentBack !== undefined) return wasSentBack ? Math.max(session.returns, 1) : 0;
  if (session.tellsOfPrompts) return session.returns;
  return Math.max(sessionReturns, session.wasLetGo && left !== session.left ? 0 : session.returns);
}

function widening(before: Declared | null, after: Declared | null): string | null {
  const words = before && after && renderWidening(wideningsBetween(before, after), 'this turn');
  return words && `writeset: ${words}`;
}

async function tracesOf(checkout: Checkout, { baseline, head }: Session): Promise<string> {
  if (baseline === null) return '';
  const traces = await unlessFailing(tracesOfTurn(checkout, { baseline, head }));
  return traces ? renderTraces(traces, baseline) : '';
}

/** Where no count can be kept, the agent goes back once. */
const uncounted = ({ sendBack, tell }: Trouble, { wasSentBack }: TurnEnd): Ending =>
  sendBack !== null && wasSentBack === false ? { sendBack, tell: null } : { sendBack: null, tell };

async function endTurnIn(checkout: Checkout, turn: TurnEnd, invocation: Invocation): Promise<Ending> {
  const session = readSession(checkout.gitDir, turn.session);
  const trouble = await troubleIn(checkout, session, invocation).catch(unchecked);
  const { sendBack, left } = trouble;
  const returns = returnsSoFar(session, turn, trouble);
  const save = (changed: Partial<Session>): boolean =>
    saveSession(checkout.gitDir, turn.session, { ...session, left, ...changed });
  if (sendBack !== null && returns < MOST_RETURNS)
    return save({ returns: returns + 1, wasLetGo: false }) ? { sendBack, tell: null } : uncounted(trouble, turn);

  const declared = session.declared && (await unlessFailing(readDeclared(checkout)));
  const traces = await tracesOf(checkout, session);
  if (session !== NEW_SESSION) save({ returns, wasLetGo: true, declared, traces });
  const told = [widening(session.declared, declared), traces !== session.traces && traces, trouble.tell].filter(
    Boolean,
  );
  return { sendBack: null, tell: told.length > 0 ? told.join('\n') : null };
}

export async function endTurn(opening: Opening, turn: TurnEnd, invocation: Invocation): Promise<Ending> {
  try {
    const checkout = await opening;
    return checkout ? await endTurnIn(checkout, turn, invocation) : { sendBack: null, tell: null };
  } catch (error) {
    return uncounted(unchecked(error), turn);
  }
}
