// What a coding agent is told. It acts on this text literally, so nothing here points at a way round its boundary.
import type { Boundary } from '../../judge/ownership/boundary.js';
import { isAgentSetting } from '../../model/agents.js';
import { listed, names, shortTree } from '../../model/words.js';
import type { FixContext } from '../fixes/context.js';
import { arrivalForAgent, inheritedForAgent } from '../fixes/inherited.js';
import type { Fix, ReportedFinding } from '../report.js';
import { writableLines } from './boundary.js';
import { printable } from './escape.js';
import { cut } from './groups.js';
import { declaredBy } from './summary.js';
import { findingBlocks, paletteFor, type ReportParts } from './text-findings.js';

export const STOP_AND_ASK = 'Stop and ask the user how to go on.';

const ASK_FOR_MODULES = 'ask the user which Modules the task is for';
const SENT_BACK = 'writeset checked the working tree, and a commit of it would be blocked.';
const MOST_DOCUMENTS = 20;
const MOST_MODULES = 30;

export const paragraphs = (...blocks: readonly string[]): string => blocks.filter((block) => block !== '').join('\n\n');

const blocks = (findings: readonly ReportedFinding[], context: ReportParts, fixContext: FixContext): string[] =>
  findingBlocks(findings, context, { palette: paletteFor(false), fixContext });

/** An error about the agent's own hooks is the person's to settle: undoing that file would switch them off. */
export const isForAgent = ({ path }: ReportedFinding): boolean => path === null || !isAgentSetting(path);

function nextStep(findings: readonly ReportedFinding[]): string {
  if (findings.some(({ rule }) => rule === 'project.unreadable'))
    return 'The spec files must stay readable. Correct the file named above first, or stop and ask the user.';
  if (findings.some(({ rule }) => rule === 'declaration.missing')) return `Stop, and ${ASK_FOR_MODULES}.`;
  return 'Do not write it some other way. If the task needs this edit, stop and ask the user.';
}

export const renderDenial = (
  paths: readonly string[],
  findings: readonly ReportedFinding[],
  context: ReportParts,
  fixContext: FixContext,
): string =>
  paragraphs(
    `writeset denied this edit to ${printable(listed(paths))}.`,
    ...blocks(
      findings.map((finding) => ({ ...finding, fixes: [] })),
      context,
      fixContext,
    ),
    nextStep(findings),
  );

function agentsFixes({ path, fixes }: ReportedFinding, fixContext: FixContext): Fix[] {
  const { inheritance, arrivals } = fixContext;
  const own = fixes.filter(({ kind }) => kind !== 'declare');
  if (path === null) return own;
  if (inheritance?.paths.has(path)) return [inheritedForAgent(inheritance, fixContext), ...own];
  const arrival = arrivals.get(path);
  return arrival ? [arrivalForAgent(arrival), ...own] : own;
}

/** Whether a prompt is a message of ours that sent the agent back. */
export const isSendBack = (prompt: string): boolean =>
  prompt.includes(SENT_BACK) || prompt.includes('writeset could not check the working tree.');

export const renderSendBack = (
  errors: readonly ReportedFinding[],
  context: ReportParts,
  fixContext: FixContext,
): string =>
  paragraphs(
    SENT_BACK,
    ...blocks(
      errors.map((finding) => ({ ...finding, fixes: agentsFixes(finding, fixContext) })),
      context,
      fixContext,
    ),
    errors.some(({ rule }) => rule === 'declaration.missing')
      ? `Stop, and ${ASK_FOR_MODULES}.`
      : 'Fix what you caused. If the task needs one of these changes, or you did not make it, leave it as it is: stop and ask the user.',
  );

/** For the person, once the agent has been let go. */
export const renderLeftOver = (errors: readonly ReportedFinding[]): string =>
  [
    'writeset: the turn ended with errors that will block a commit. `writeset check` gives their fixes.',
    ...cut(
      errors,
      10,
      ({ rule, message }) => `  error[${rule}]: ${printable(message)}`,
      (rest) => `  and ${rest} more`,
    ),
  ].join('\n');

/** What a turn did outside the boundary that the working files no longer show. Paths are from the top. */
export interface Traces {
  /** The person's edits there that no commit has, and that the turn undid. */
  undone: string[];
  /** What the turn's commits hold there. */
  committed: string[];
}

/** For the person. Empty if there are none. */
export const renderTraces = ({ undone, committed }: Traces, baseline: string): string =>
  [
    undone.length > 0 &&
      `writeset: the turn undid your uncommitted edits to ${printable(listed(undone, 4))}, outside the boundary. \`git show ${shortTree(baseline)}:PATH\` prints a file as you had it.`,
    committed.length > 0 &&
      `writeset: a commit of this turn changes ${printable(listed(committed, 4))}, outside the boundary. That will block a push, whatever the working files hold now.`,
  ]
    .filter(Boolean)
    .join('\n');

/** For the person. Null if there is no widening. */
export const renderWidening = (widenings: readonly string[], during: string): string | null =>
  widenings.length === 0
    ? null
    : `the declaration was widened during ${during}: it ${printable(widenings.join(', and '))}. If you did not do that, see \`writeset declare\` and review what was written.`;

export interface Brief {
  boundary: Boundary;
  branch: string | null;
  /** Every Module of the project. */
  modules: readonly string[];
  /** What the declared Modules' Specs hold, their own documents first. */
  documents: readonly string[];
}

export function renderBrief({ boundary, branch, modules, documents }: Brief): string {
  const { declaration, problems } = boundary;
  const opening = 'writeset keeps each change in this project inside a boundary of Modules.';
  if (!declaration) {
    return `${opening} This task has no declaration, so edits to a Module's files will be denied. Before you edit, ${ASK_FOR_MODULES}, and wait for them to set it. The Modules are ${printable(names(modules, MOST_MODULES))}.`;
  }
  if (problems.length > 0)
    return `${opening} This task's declaration is invalid: ${printable(problems.join('; '))}. Edits will be denied. ${STOP_AND_ASK}`;
  const reading = cut(
    documents,
    MOST_DOCUMENTS,
    (path) => `  ${printable(path)}`,
    (rest) => `  and ${rest} more`,
  );
  return paragraphs(
    `${opening} For this task, ${printable(declaredBy(declaration, branch))}.`,
    ['You may write:', ...writableLines(boundary)].join('\n'),
    reading.length > 0 ? ['Read these first:', ...reading].join('\n') : '',
    'Other edits are denied, and what the shell writes is checked at the end of each turn. If the task needs more, stop and ask the user.',
  );
}
