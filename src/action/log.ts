// The job's log. The runner obeys commands in it, and shows only ten annotations of each level.
import * as core from '@actions/core';
import type { Severity } from '../judge/finding.js';
import { counted } from '../model/words.js';
import { type Annotation, MOST_MESSAGE_BYTES } from '../report/render/annotations.js';
import { printable } from '../report/render/escape.js';
import { clipBytes } from '../report/render/fit.js';
import { cut } from '../report/render/groups.js';
import type { ReportedFinding } from '../report/report.js';

const MOST_OF_A_LEVEL = 10;
const MOST_LOGGED = 50;
const COMMANDS = { error: core.error, warning: core.warning, note: core.notice };

const used: Record<Severity, number> = { error: 0, warning: 0, note: 0 };

/** The prefix keeps `::` from starting the line. The runner's older `##[…]` form works anywhere in one. */
export const say = (text: string): void => core.info(`writeset: ${printable(text).replaceAll('##[', '## [')}`);

function command(severity: Severity, message: string, properties: core.AnnotationProperties): void {
  used[severity] += 1;
  COMMANDS[severity](clipBytes(message, MOST_MESSAGE_BYTES), properties);
}

export const note = (text: string): void => command('note', printable(text), { title: 'writeset' });

export const warn = (text: string): void => command('warning', printable(text), { title: 'writeset' });

export const fail = (lines: readonly string[]): void =>
  command('error', lines.map(printable).join('\n'), { title: 'writeset' });

/** As many as the runner will show, less one error for the verdict. */
export function annotate(annotations: readonly Annotation[]): void {
  for (const { severity, message, title, path, line } of annotations) {
    if (used[severity] >= MOST_OF_A_LEVEL - (severity === 'error' ? 1 : 0)) continue;
    command(severity, message, { title, ...(path !== null && { file: path, startLine: line ?? 1 }) });
  }
}

export function logFindings(findings: readonly ReportedFinding[]): void {
  const describe = ({ severity, rule, message }: ReportedFinding): string => `${severity}[${rule}]: ${message}`;
  for (const line of cut(findings, MOST_LOGGED, describe, (rest) => `and ${counted(rest, 'more finding')}`)) say(line);
}
