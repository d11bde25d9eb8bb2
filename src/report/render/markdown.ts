// A report in GitHub's Markdown. It leads with the fix, because its reader may have only the web page.

import { shortName } from '../../model/identity.js';
import { counted } from '../../model/words.js';
import type { Impact, Report, ReportedFinding, SpecChange } from '../report.js';
import { markdownBlock, markdownCode, markdownText } from './escape.js';
import { cut, distinctBy, type FindingGroup, groupFindings } from './groups.js';
import { impactGraph } from './mermaid.js';
import { blockedBecause, declaredBy, reportPassedBecause } from './summary.js';

const MOST_ROWS = 30;

const more = (count: number): string => `- and ${count} more`;
const place = (path: string, line: number | null): string => markdownCode(line === null ? path : `${path}:${line}`);
const sentence = (text: string): string => `${markdownText(text.charAt(0).toUpperCase() + text.slice(1))}.`;

function fixSection({ suggestedLines, findings }: Report, readsDescription: boolean): string[] {
  if (suggestedLines.length === 0) return [];
  const corrects = findings.some(({ rule }) => rule === 'declaration.invalid' || rule === 'declaration.too-wide');
  const lines = suggestedLines.length > 1 ? 'these lines' : 'this line';
  const action = corrects
    ? `replace the declaration in the pull request's description with ${lines}`
    : `paste ${lines} into the pull request's description`;
  const asTrailers = `push a commit whose message ends with ${lines} (the description of a bot's pull request is not read)`;
  return [
    `If the change is meant to reach this far, ${readsDescription ? action : asTrailers}:`,
    markdownBlock(suggestedLines),
  ];
}

function groupSection({ first, findings, headline }: FindingGroup, rows: number): string {
  const files = findings.flatMap(({ path, line }) => (path === null ? [] : [place(path, line)]));
  const related = distinctBy(
    findings.flatMap((finding) => finding.related),
    ({ path, line }) => `${path}:${line}`,
  );
  const fixes = distinctBy(
    findings.flatMap((finding) => finding.fixes),
    ({ kind, text }) => (kind === 'edit' ? text : kind),
  );
  return [
    `**${first.severity}** ${markdownCode(first.rule)}: ${markdownText(headline)}\n`,
    ...cut(files, rows, (file) => `- ${file}`, more),
    ...cut(related, 3, ({ path, line, message }) => `- Why: ${place(path, line)} ${markdownText(message)}`, more),
    ...fixes
      .slice(0, 4)
      .map(
        ({ text, command }, index) =>
          `- ${index === 0 ? 'Fix' : 'Or'}: ${markdownText(text)}${command === null ? '' : `: ${markdownCode(command)}`}`,
      ),
  ].join('\n');
}

export const findingsSection = (findings: readonly ReportedFinding[], rows = MOST_ROWS): string[] =>
  cut(
    groupFindings(findings),
    rows,
    (group) => groupSection(group, rows),
    (rest) => `And ${counted(rest, 'more finding')}.`,
  );

export function specChangeSection({ documents, promises }: SpecChange, rows = MOST_ROWS): string[] {
  const files = Object.entries(documents).flatMap(([change, paths]) =>
    paths.map((path) => `- ${change} ${markdownCode(path)}`),
  );
  const lines = [
    ...cut(files, rows, (line) => line, more),
    ...cut(promises, rows, ({ change, kind, id }) => `- ${change} ${kind} ${markdownCode(id)}`, more),
  ];
  return lines.length > 0 ? ['### Spec change', lines.join('\n')] : [];
}

/** In a table, a bar ends the cell even inside a code span. */
export const cellCode = (text: string): string => markdownCode(text).replaceAll('|', '\\|');

function impactRow({ module, distance, reasons, reviewers }: Impact): string {
  const why = cut(reasons, 2, markdownText, (rest) => `and ${rest} more`).join('<br>');
  return `| ${cellCode(shortName(module))} | ${distance} | ${why} | ${cut(reviewers, 4, cellCode, (rest) => `and ${rest} more`).join(' ')} |`;
}

export function impactSection(impact: readonly Impact[], rows = MOST_ROWS): string[] {
  if (impact.length === 0) return [];
  const table = [
    '| Module | Distance | Why | Reviewers |',
    '| --- | --- | --- | --- |',
    ...cut(impact, rows, impactRow, (rest) => `| and ${rest} more | | | |`),
  ];
  return ['### Impact', markdownBlock(impactGraph(impact), 'mermaid'), table.join('\n')];
}

export function verdictSection(report: Report, readsDescription = true): string[] {
  const isBlocked = report.status === 'blocked';
  return [
    `## writeset: ${isBlocked ? 'blocked' : 'ok'}`,
    sentence(isBlocked ? blockedBecause(report) : reportPassedBecause(report)),
    ...fixSection(report, readsDescription),
    ...(report.declaration ? [sentence(declaredBy(report.declaration, null))] : []),
  ];
}

/** `rows` bounds each list. */
export function renderMarkdown(report: Report, rows = MOST_ROWS): string {
  const sections = [
    ...verdictSection(report),
    ...findingsSection(report.findings, rows),
    ...specChangeSection(report.specChange, rows),
    ...impactSection(report.impact, rows),
  ];
  return `${sections.join('\n\n')}\n`;
}
