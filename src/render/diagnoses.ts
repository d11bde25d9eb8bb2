import type { Diagnosis } from '../judge/diagnosis.js';
import { counted } from '../judge/words.js';
import { printable } from './escape.js';
import type { Palette } from './text-findings.js';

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
