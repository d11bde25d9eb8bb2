// The result of a run, with the verdict last.
import { counted, shortTree } from '../../model/words.js';
import type { RunReport } from '../report.js';
import { printable } from './escape.js';
import { cut } from './groups.js';
import { ofSeverity } from './passed.js';
import { blocked, effectBlocks, joinBlocks, passed } from './text.js';
import { findingBlocks, type Palette, type TextOptions } from './text-findings.js';

const MOST_FILES = 30;

function changesBlock({ changes, base, head }: RunReport, { bold }: Palette): string {
  if (base === null || head === null || base === head) return '';
  const rows = cut(
    changes,
    MOST_FILES,
    ({ status, path }) => `  ${status.padEnd(9)}${printable(path)}`,
    (rest) => `  and ${rest} more`,
  );
  return [`${bold('changes')}, shown by \`git diff ${shortTree(base)} ${shortTree(head)}\``, ...rows].join('\n');
}

/** Each line is quoted, so that none can pass for one of ours. */
function summaryBlock({ summary }: RunReport, { bold }: Palette): string {
  if (!summary?.trim()) return '';
  const lines = summary.trim().split(/\r?\n/);
  return [bold("the worker's claim, not checked"), ...lines.map((line) => `  > ${printable(line)}`)].join('\n');
}

function verdictOf({ status, error, rounds, changes, findings, reasons }: RunReport, palette: Palette): string {
  const after = `after ${counted(rounds, 'round')}`;
  if (error) return blocked('failed', `${error.message} (${error.code}, ${after})`, palette);
  if (status === 'ok') return passed(`${counted(changes.length, 'changed file')} within the grant, ${after}`, palette);
  const errors = ofSeverity(findings, 'error').length;
  const causes = [...reasons, ...(errors > 0 ? [`${counted(errors, 'error')} left.`] : [])];
  return [blocked('blocked', after, palette), ...causes.map((cause) => `  ${printable(cause)}`)].join('\n');
}

export function renderRun(report: RunReport, options: TextOptions): string {
  const { palette } = options;
  return joinBlocks([
    summaryBlock(report, palette),
    changesBlock(report, palette),
    ...effectBlocks(report, palette),
    ...findingBlocks(report.findings, report, options),
    report.notes.map((note) => `${palette.cyan('note')}: ${printable(note)}`).join('\n'),
    verdictOf(report, palette),
  ]);
}
