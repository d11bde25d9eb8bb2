// An audit for a terminal: what the gate would have cost, and what to change.
import { shortName } from '../../model/identity.js';
import { POLICY_PATH } from '../../model/paths.js';
import { counted, listed, percentage, shortCommit } from '../../model/words.js';
import type { Advice, AuditReport } from '../audit.js';
import { printable } from './escape.js';
import type { Palette } from './text-findings.js';

const BAR_WIDTH = 24;
const MOST_BUSY = 6;
const LINE_WIDTH = 100;

function costRows({ costs }: AuditReport): string[] {
  const row = ([count, label]: readonly [number, string]): string => {
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * count) / costs.commits));
    const figures = `${String(count).padStart(String(costs.commits).length)} ${percentage(count, costs.commits).padStart(4)}`;
    return `  ${label.padEnd(31)}${figures}  ${bar}`.trimEnd();
  };
  const rows: [number, string][] = [
    [costs.nothing, 'nothing'],
    [costs.oneModule, 'a line naming one Module'],
    [costs.severalModules, 'a line naming several'],
    [costs.upkeep, 'upkeep of the map or policy'],
  ];
  if (costs.gone > 0) rows.push([costs.gone, 'unknown: their paths are gone']);
  return [...rows, [costs.approval, 'besides that, an approval'] as const].map(row);
}

function remarks({ costs, gonePaths, churn, bots }: AuditReport): string[] {
  const busiest = churn.slice(0, MOST_BUSY).map(({ module, commits }) => `${shortName(module)} (${commits})`);
  const botCounts = bots.map(({ author, commits, blocked }) => `${author} ${blocked} of ${commits}`);
  return [
    ...(costs.entries > 0
      ? [
          `${counted(costs.entries, 'commit')} made or removed a path that the map now lists, which then would have taken upkeep too.`,
        ]
      : []),
    ...(gonePaths > 0
      ? [
          `Counted apart: ${counted(gonePaths, 'path')} that no longer ${gonePaths === 1 ? 'exists and has' : 'exist and have'} no place in the map.`,
        ]
      : []),
    ...(busiest.length > 0 ? [`Busiest Modules: ${listed(busiest)}.`] : []),
    ...(bots.length > 0 ? [`Bots' commits that would have been blocked: ${listed(botCounts)}.`] : []),
  ];
}

/** Breaks a paragraph at spaces. */
const wrapped = (text: string): string[] =>
  printable(text).match(new RegExp(`\\S.{0,${LINE_WIDTH - 4}}(?= |$)|\\S+`, 'gu')) ?? [];

function adviceBlock({ text, commands, policy }: Advice, number: number, palette: Palette): string[] {
  const toCopy = [...commands, ...(policy?.split('\n') ?? [])];
  return [
    ...text
      .split('\n')
      .flatMap(wrapped)
      .map((line, index) => (index === 0 ? `${number}.`.padEnd(3) : '   ') + line),
    ...toCopy.map((line) => `        ${palette.cyan(printable(line))}`),
  ];
}

function heading({ branch, last, shallow, commits }: AuditReport): string[] {
  const [newest, oldest] = [commits[0], commits.at(-1)];
  const cutShort = `This clone is shallow, so it could see only ${commits.length} of the ${counted(last, 'commit')} asked for${oldest ? `, back to ${shortCommit(oldest.commit)}` : ''}. \`git fetch --deepen=${last - commits.length}\` gets the rest.`;
  const span = newest && oldest ? ` (${oldest.date.slice(0, 10)} to ${newest.date.slice(0, 10)})` : '';
  return [
    ...(shallow ? [cutShort] : []),
    ...(newest
      ? [`On this map, the last ${counted(commits.length, 'commit')} of ${branch}${span} would have needed:`]
      : []),
  ];
}

/** `root` is the project's folder. */
export function renderAudit(report: AuditReport, root: string, palette: Palette): string {
  const { advice, commits } = report;
  const wherePolicy = advice.some(({ policy }) => policy !== null)
    ? `. Merge each piece of JSON into ${printable(root)}${POLICY_PATH}`
    : '';
  const blocks = [
    [...heading(report).flatMap(wrapped), ...(commits.length > 0 ? costRows(report) : [])],
    remarks(report).flatMap(wrapped),
    advice.length > 0 ? [`${palette.bold('What to change')}${wherePolicy}:`] : [],
    ...advice.map((item, index) => adviceBlock(item, index + 1, palette)),
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
