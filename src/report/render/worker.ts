// What a run's worker is told. Nobody attends it, so it is never told to ask. Paths are from the project root.
import { writes } from '../../declaration/declaration.js';
import type { Grant } from '../../judge/ownership/grant.js';
import { shortName } from '../../model/identity.js';
import { RESULT_VARIABLE } from '../../model/run.js';
import { listed, names } from '../../model/words.js';
import type { FixContext } from '../fixes/context.js';
import type { Report } from '../report.js';
import { paragraphs } from './agent.js';
import { printable } from './escape.js';
import { cut } from './groups.js';
import { ofSeverity } from './passed.js';
import { findingBlocks, paletteFor } from './text-findings.js';

const MOST_ROWS = 200;

export interface WorkerBrief {
  intent: string;
  grant: Grant;
  /** The policy's, if the task writes anything. */
  open: readonly string[];
  /** The documents and the material of its Modules' Specs, their own first. */
  reading: readonly string[];
  /** For the second worker: what was created for it, and what the first one said. */
  handover: { readings: readonly string[]; summary: string | null; toDelete: readonly string[] } | null;
}

function section(heading: string, rows: readonly string[], { task_type }: Grant): string {
  const lines = cut(
    rows,
    MOST_ROWS,
    (row) => `  ${printable(row)}`,
    (rest) => `  and ${rest} more, which \`writeset grant --task-type ${task_type} --format json\` lists`,
  );
  return lines.length > 0 ? [heading, ...lines].join('\n') : '';
}

function writableSection({ grant, open }: WorkerBrief): string {
  const rows = grant.entries
    .filter(({ level }) => level === 'rw')
    .map(({ path }) =>
      path === grant.glossary ? `${path} (only the entries that ${names(grant.modules)} owns)` : path,
    );
  return section('You may write:', [...rows, ...open], grant) || 'You may write nothing in the project.';
}

function handoverSection({ handover }: WorkerBrief): string {
  if (!handover) return '';
  const doomed = printable(listed(handover.toDelete, MOST_ROWS));
  const deleting = doomed && ` When you end "ok", ${doomed} will be deleted, unless you give another "delete".`;
  const said = handover.summary === null ? '' : ` It said:\n${handover.summary}`;
  return `An earlier worker began this task, and asked for ${printable(listed(handover.readings, MOST_ROWS))}. That has been created and registered. Fill it, and finish the task.${deleting}${said}`;
}

function resultSection({ grant, handover }: WorkerBrief, resultFile: string): string {
  const writesSpecs = writes([grant.task_type], 'spec');
  const example = JSON.stringify([{ module: shortName(grant.modules[0] ?? ''), path: 'FOLDER/NAME.md' }]);
  const creating = handover
    ? 'No more documents can be created.'
    : `You cannot create a document yourself. End "blocked" with "create": ${example}, in the folder of the Module's main document, and another worker will fill it.`;
  return [
    `When you end, write JSON to ${resultFile}, which is $${RESULT_VARIABLE}:`,
    '  {"status": "ok", "summary": "what you did"}',
    'If the task needs more than you may write, or cannot be done, give the status "blocked" and say why.',
    ...(writesSpecs
      ? [creating, 'To have documents removed and unregistered, leave their files, and give their paths in "delete".']
      : []),
  ].join('\n');
}

export function renderWorkerBrief(brief: WorkerBrief, resultFile: string): string {
  const { intent, grant, reading } = brief;
  const terms = grant.terms.map(({ id, title, definition }) => `${title} (${id}): ${definition}`);
  const mirror = writes([grant.task_type], 'spec') ? " The registry's mirror is regenerated for you." : '';
  return paragraphs(
    `Your task (${grant.task_type}, in ${printable(names(grant.modules, MOST_ROWS))}):\n${intent.trim()}`,
    handoverSection(brief),
    `writeset runs this task, and nobody is there to ask. It will compare the working tree with how it is now, and any other write than these fails the task. Do not commit or stash. Leave alone what was there before you, even if \`writeset check\` finds fault with it.${mirror}`,
    writableSection(brief),
    section('Read these first:', reading, grant),
    section('Terms:', terms, grant),
    resultSection(brief, resultFile),
  );
}

export const renderErrors = ({ findings, changes }: Report, fixContext: FixContext): string =>
  paragraphs(
    'writeset checked the work so far, and found new errors.',
    ...findingBlocks(ofSeverity(findings, 'error'), { changes }, { palette: paletteFor(false), fixContext }),
    'Fix them within what you may write. If you cannot, end with the status "blocked".',
  );

/** For a worker that remembers its brief. Each round has a file of its own. */
export const renderResultReminder = (resultFile: string): string =>
  `When you end, write your result to ${resultFile}, which is $${RESULT_VARIABLE} now.`;
