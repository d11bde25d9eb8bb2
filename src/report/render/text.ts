import { shortName } from '../../model/identity.js';
import { counted, listed } from '../../model/words.js';
import type { FaultsReport, FindingsReport, Impact, Report, SpecChange } from '../report.js';
import { printable } from './escape.js';
import { cut } from './groups.js';
import { ofSeverity } from './passed.js';
import { testsClause } from './scenario-tests.js';
import { blockedBecause, globalImpact, reportPassedBecause } from './summary.js';
import { findingBlocks, type Palette, type TextOptions } from './text-findings.js';

const MOST_ROWS = 15;

const more = (count: number): string => `  and ${count} more`;

export const joinBlocks = (blocks: readonly string[]): string =>
  `${blocks.filter((block) => block !== '').join('\n\n')}\n`;

function specChangeBlock({ documents, promises }: SpecChange, palette: Palette): string {
  const rows = Object.entries(documents).flatMap(([change, paths]) =>
    paths.map((path) => `${change.padEnd(8)} ${path}`),
  );
  const line = (row: string): string => `  ${printable(row)}`;
  const lines = [
    ...cut(rows, MOST_ROWS, line, more),
    ...cut(
      promises,
      MOST_ROWS,
      (one) => line(`${one.change.padEnd(8)} ${one.id} (${one.kind})${testsClause(one, String)}`),
      more,
    ),
  ];
  return lines.length > 0 ? [palette.bold('spec change'), ...lines].join('\n') : '';
}

/** A row for each Module: its distance, its name, why, and who reviews. */
export function impactLines(whole: readonly Impact[]): string[] {
  const impact = whole.filter(({ global }) => !global);
  const width = Math.max(...impact.slice(0, MOST_ROWS + 1).map(({ module }) => shortName(module).length));
  const rows = cut(
    impact,
    MOST_ROWS,
    ({ module, distance, reasons, reviewers }) => {
      const name = shortName(module);
      const reason = reasons[0]?.replace(`${name} `, '') ?? '';
      const others = reasons.length > 1 ? ` (and ${counted(reasons.length - 1, 'more reason')})` : '';
      return printable(
        `  ${distance}  ${name.padEnd(width)}  ${reason}${others}${reviewers.length > 0 ? `; review: ${listed(reviewers, 4)}` : ''}`,
      );
    },
    more,
  );
  return [...rows, ...globalImpact(whole).map((clause) => printable(`  1  ${clause}`))];
}

export const blocked = (action: string, cause: string, { bold, red }: Palette): string =>
  `${bold(red(action))}: ${printable(cause)}`;
export const passed = (cause: string, { bold, green }: Palette): string => `${bold(green('ok'))}: ${printable(cause)}`;

export const effectBlocks = (
  { specChange, impact }: Pick<Report, 'specChange' | 'impact'>,
  palette: Palette,
): string[] => [
  specChangeBlock(specChange, palette),
  impact.length > 0 ? [palette.bold('impact, by distance'), ...impactLines(impact)].join('\n') : '',
];

/** The whole report, with the verdict last. */
export function renderText(report: Report, options: TextOptions): string {
  const { palette } = options;
  return joinBlocks([
    ...findingBlocks(report.findings, report, options),
    ...effectBlocks(report, palette),
    report.status === 'blocked'
      ? blocked('blocked', blockedBecause(report), palette)
      : passed(reportPassedBecause(report), palette),
  ]);
}

/** What a hook prints when it stops `action`: the errors and their fixes, and nothing to scroll past. */
export function renderBlockedHook(report: FaultsReport, action: string, options: TextOptions): string {
  return joinBlocks([
    ...findingBlocks(ofSeverity(report.findings, 'error'), report, options),
    blocked(action, blockedBecause(report), options.palette),
  ]);
}

/** The findings of `validate` and its kin. `checked` says how much a pass covered. */
export function renderFindings({ findings, status }: FindingsReport, checked: string, options: TextOptions): string {
  const warnings = ofSeverity(findings, 'warning').length;
  const verdict =
    status === 'blocked'
      ? blocked('blocked', counted(ofSeverity(findings, 'error').length, 'error'), options.palette)
      : passed(warnings > 0 ? `${checked}; ${counted(warnings, 'warning')}` : checked, options.palette);
  return joinBlocks([...findingBlocks(findings, {}, options), verdict]);
}
