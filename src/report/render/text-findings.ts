// Findings for a terminal: what, why and what next.

import picocolors from 'picocolors';
import { kindOf } from '../../judge/rules/index.js';
import { groupBy, unique, uniqueBy } from '../../model/collections.js';
import { counted, shortCommit } from '../../model/words.js';
import { commandFor, type FixContext } from '../fixes/context.js';
import { isInherited } from '../fixes/inherited.js';
import { LONGEST_COMMAND } from '../fixes/shell.js';
import { withdrawFix } from '../fixes/withdraw.js';
import type { Fix, Related, Report, ReportedFinding } from '../report.js';
import { printable } from './escape.js';
import { cut, type FindingGroup, groupFindings } from './groups.js';
import { declaredBy } from './summary.js';

export type Palette = ReturnType<typeof picocolors.createColors>;

export const paletteFor = (colour: boolean): Palette => picocolors.createColors(colour);

export interface TextOptions {
  palette: Palette;
  fixContext: FixContext;
}

/** The parts of a report that give its findings their context. `validate` has none. */
export type ReportParts = Partial<Pick<Report, 'base' | 'changes' | 'declaration'>>;

const MOST_GROUPS = 20;
const MOST_FILES = 10;
const MOST_PLACES = 4;
const MOST_COMMANDS = 10;
const PATHS_AT_A_TIME = 20;

const stackedHint = (fixContext: FixContext): string =>
  `if the earlier commits are those of a parent branch, name it with \`${printable(commandFor(fixContext, ['declare', '--base', 'PARENT']))}\``;

const placeOf = ({ path, line }: Pick<Related, 'path' | 'line'>): string =>
  printable(line === null ? path : `${path}:${line}`);

export const relatedLine = (related: Related, base: string | null | undefined): string =>
  `${placeOf(related)}${related.tree === 'base' && base ? ` (base ${shortCommit(base)})` : ''} ${printable(related.message)}`;

function withdrawAll(paths: readonly string[], fixContext: FixContext): Fix {
  const fix = withdrawFix(paths, fixContext);
  if ((fix.command?.length ?? 0) <= LONGEST_COMMAND) return fix;
  const some = withdrawFix(paths.slice(0, PATHS_AT_A_TIME), fixContext);
  return { ...some, text: `${some.text} (${PATHS_AT_A_TIME} at a time; --format json has a command for each)` };
}

function helpLines({ findings }: FindingGroup, { palette, fixContext }: TextOptions): string[] {
  const paths = findings.flatMap(({ path }) => path ?? []);
  const all = findings.flatMap(({ fixes }) => fixes);
  const withdrawing = all.some(({ kind }) => kind === 'withdraw') ? [withdrawAll(paths, fixContext)] : [];
  const fixes = [...withdrawing, ...all.filter(({ kind }) => kind !== 'withdraw')];
  return [...groupBy(fixes, ({ text }) => text)].slice(0, MOST_PLACES).flatMap(([text, same], index) => {
    const commands = [...new Set(same.flatMap(({ command }) => command ?? []))];
    return [
      `  ${palette.cyan('help')}: ${index > 0 ? 'or, ' : ''}${printable(text)}${commands.length > 0 ? ':' : ''}`,
      ...cut(
        commands,
        MOST_COMMANDS,
        (command) => `          ${palette.bold(command)}`,
        (rest) => `        and so on for ${rest} more`,
      ),
    ];
  });
}

/** The changed files that a group is about. */
function filesOf({ first, findings }: FindingGroup, changes: Report['changes']): string[] {
  if (first.cause !== null) return findings.flatMap(({ path }) => path ?? []);
  const missing = new Set(first.rule === 'declaration.missing' ? first.modules : []);
  return changes.filter(({ modules }) => modules.some((module) => missing.has(module))).map(({ path }) => path);
}

/** Whether to hint at a parent branch. Whoever is offered no `declare` command, such as an agent, gets no hint. */
const isFromEarlierCommits = ({ findings }: FindingGroup, fixContext: FixContext): boolean =>
  fixContext.surface !== 'commits' &&
  findings.every(
    ({ path, fixes }) =>
      path !== null &&
      fixContext.onlyCommitted.has(path) &&
      !isInherited(fixContext, path) &&
      fixes.some(({ kind, command }) => kind === 'declare' && command !== null),
  );

function groupLines(group: FindingGroup, context: ReportParts, options: TextOptions): string[] {
  const { first, findings, headline, isPlaced } = group;
  const { palette, fixContext } = options;
  const { changes = [], declaration, base } = context;
  const colour = { error: palette.red, warning: palette.yellow, note: palette.cyan }[first.severity];
  const heading = `${palette.bold(colour(`${first.severity}[${first.rule}]`))}: ${printable(headline)}`;
  if (first.severity === 'note') return [heading];

  const statusOf = (path: string): string => changes.find((change) => change.path === path)?.status.padEnd(10) ?? '';
  const arrow = (text: string): string => `  ${palette.blue('-->')} ${text}`;
  const related = uniqueBy(unique(findings.map((finding) => finding.related)).flat(), (item) =>
    relatedLine(item, base),
  );
  const bounded = kindOf(first) === 'write' || kindOf(first) === 'declaration';
  return [
    heading,
    ...cut(
      isPlaced ? [] : filesOf(group, changes),
      MOST_FILES,
      (path) => `    ${statusOf(path)}${printable(path)}`,
      (rest) => `    and ${rest} more`,
    ),
    ...(first.cause === null && first.path !== null ? [arrow(placeOf({ path: first.path, line: first.line }))] : []),
    ...cut(
      related,
      isPlaced ? MOST_FILES : MOST_PLACES,
      (item) => arrow(relatedLine(item, base)),
      (rest) => `      and ${rest} more`,
    ),
    ...(declaration && bounded
      ? [`  ${palette.cyan('note')}: ${printable(declaredBy(declaration, fixContext.branch))}`]
      : []),
    ...(isFromEarlierCommits(group, fixContext) ? [`  ${palette.cyan('note')}: ${stackedHint(fixContext)}`] : []),
    ...helpLines(group, options),
  ];
}

/** One block of text for each group of findings. Notes, a line each, share the last. */
export function findingBlocks(
  findings: readonly ReportedFinding[],
  context: ReportParts,
  options: TextOptions,
): string[] {
  const groups = groupFindings(findings);
  const render = (some: readonly FindingGroup[]): string[] =>
    cut(
      some,
      MOST_GROUPS,
      (group) => groupLines(group, context, options).join('\n'),
      (rest) => `and ${counted(rest, 'more finding')}; --format json lists them all`,
    );
  const notes = render(groups.filter(({ first }) => first.severity === 'note')).join('\n');
  return [...render(groups.filter(({ first }) => first.severity !== 'note')), ...(notes === '' ? [] : [notes])];
}
