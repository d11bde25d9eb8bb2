import { counted } from '../../model/words.js';
import { printable } from '../../report/render/escape.js';
import type { Palette } from '../../report/render/text-findings.js';

/** One thing that `doctor` looked at. A warning leaves the hooks working, and an error does not. */
export interface Diagnosis {
  check: 'git' | 'hooks' | 'project' | 'base' | 'declaration' | 'workflow' | 'agent';
  status: 'ok' | 'warning' | 'error';
  message: string;
  /** Null when there is nothing to fix. */
  fix: string | null;
}

interface Makers {
  ok(message: string): Diagnosis;
  warning(message: string, fix: string): Diagnosis;
  error(message: string, fix: string): Diagnosis;
}

/** Makers of the diagnoses of one check. */
export const diagnosesOf = (check: Diagnosis['check']): Makers => ({
  ok: (message) => ({ check, status: 'ok', message, fix: null }),
  warning: (message, fix) => ({ check, status: 'warning', message, fix }),
  error: (message, fix) => ({ check, status: 'error', message, fix }),
});

/** A row for each diagnosis, its fix below it, and the verdict last. */
export function renderDiagnoses(diagnoses: readonly Diagnosis[], { green, yellow, red, cyan, bold }: Palette): string {
  const colours = { ok: green, warning: yellow, error: red };
  const rows = diagnoses.flatMap(({ check, status, message, fix }) => [
    `${colours[status](status.padEnd(9))}${check.padEnd(13)}${printable(message)}`,
    ...(fix === null ? [] : [`${''.padEnd(22)}${cyan('fix')}: ${printable(fix)}`]),
  ]);
  const count = (wanted: Diagnosis['status']): number => diagnoses.filter(({ status }) => status === wanted).length;
  const warnings = count('warning') > 0 ? `, ${counted(count('warning'), 'warning')}` : '';
  const verdict =
    count('error') > 0
      ? `${bold(red('faulty'))}: ${counted(count('error'), 'error')}`
      : `${bold(green('ok'))}: no errors`;
  return `${rows.join('\n')}\n\n${verdict}${warnings}\n`;
}
