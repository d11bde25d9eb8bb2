// A report in GitHub's Markdown. It leads with the fix, because its reader may have only the web page, and folds
// away what few readers need.

import { uniqueBy } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { POLICY_PATH } from '../../model/paths.js';
import { counted, names } from '../../model/words.js';
import type { Impact, Report, SpecChange } from '../report.js';
import type { Reviewer } from '../review-plan.js';
import { markdownBlock, markdownCode, markdownText } from './escape.js';
import { cut, type FindingGroup, groupFindings } from './groups.js';
import { cellCode, folded, table } from './markdown-blocks.js';
import { impactGraph } from './mermaid.js';
import { whomItConcerns } from './passed.js';
import { reviewerSections } from './reviewer-table.js';
import { testsClause } from './scenario-tests.js';
import {
  blockedBecause,
  declaredBy,
  globalImpact,
  impactHeadline,
  reportPassedBecause,
  wouldBlock,
} from './summary.js';

const MOST_ROWS = 30;
const MOST_UNFOLDED = 3;
const MOST_UNFOLDED_FILES = 5;
const LONGEST_PHRASE = 80;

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

function botSection({ suggestedBot }: Report, readsDescription: boolean): string[] {
  if (suggestedBot === null) return [];
  const sections = [
    `If ${markdownCode(suggestedBot.author)} writes these files as a routine, add this to \`bots\` in \`${POLICY_PATH}\`, in a pull request of its own. Once that has merged, update this branch.`,
    markdownBlock(JSON.stringify(suggestedBot, null, 2).split('\n'), 'json'),
  ];
  return readsDescription ? [...sections, "With that entry, the bot's description is no longer read."] : sections;
}

/** A long line to paste stands once, at the top. */
const pointingUp = (text: string, lines: readonly string[]): string =>
  lines.reduce(
    (shown, line) => (line.length > LONGEST_PHRASE ? shown.replace(`"${line}"`, 'the line above') : shown),
    text,
  );

function groupSection(group: FindingGroup, lines: readonly string[], rows: number): string {
  const { first, findings, headline, isPlaced } = group;
  const [lead = '', ...clauses] = headline.length > 2 * LONGEST_PHRASE ? headline.split('; ') : [headline];
  const related = uniqueBy(
    findings.flatMap((finding) => finding.related),
    ({ path, line }) => `${path}:${line}`,
  );
  const reasons = related.map(({ path, line, message }) => `${place(path, line)} ${markdownText(message)}`);
  const files = isPlaced ? reasons : findings.flatMap(({ path, line }) => (path === null ? [] : [place(path, line)]));
  const fixes = uniqueBy(
    findings.flatMap((finding) => finding.fixes),
    ({ kind, text }) => (kind === 'edit' ? text : kind),
  );
  const list = cut(files, rows, (file) => `- ${file}`, more);
  const isLong = files.length > MOST_UNFOLDED_FILES;
  const text = [
    `**${first.severity}** ${markdownCode(first.rule)}: ${markdownText(lead)}\n`,
    ...clauses.map((clause) => `- ${markdownText(clause)}`),
    ...(isLong ? [] : list),
    ...cut(isPlaced ? [] : reasons, 3, (reason) => `- Why: ${reason}`, more),
    ...fixes
      .slice(0, 4)
      .map(
        ({ text, command }, index) =>
          `- ${index === 0 ? 'Fix' : 'Or'}: ${markdownText(pointingUp(text, lines))}${command === null ? '' : `: ${markdownCode(command)}`}`,
      ),
  ].join('\n');
  return [text, ...(isLong ? folded(counted(files.length, isPlaced ? 'line' : 'file'), [list.join('\n')]) : [])].join(
    '\n\n',
  );
}

/** The first few faults show. The others, and the notes, are folded away. */
export function findingsSection({ findings, suggestedLines }: Report, rows: number): string[] {
  const groups = groupFindings(findings);
  const sectionsOf = (some: readonly FindingGroup[]): string[] =>
    cut(
      some,
      rows,
      (group) => groupSection(group, suggestedLines, rows),
      (rest) => `And ${counted(rest, 'more finding')}.`,
    );
  const faults = groups.filter(({ first }) => first.severity !== 'note');
  const notes = groups.filter(({ first }) => first.severity === 'note');
  const rest = faults.length > MOST_UNFOLDED + 1 ? faults.slice(MOST_UNFOLDED) : [];
  return [
    ...sectionsOf(faults.slice(0, faults.length - rest.length)),
    ...folded(counted(rest.length, 'more finding'), sectionsOf(rest)),
    ...folded(counted(notes.length, 'note'), sectionsOf(notes)),
  ];
}

function specChangeSection({ documents, promises }: SpecChange, rows: number): string[] {
  const files = Object.entries(documents).flatMap(([change, paths]) =>
    paths.map((path) => `- ${change} ${markdownCode(path)}`),
  );
  const lines = [
    ...cut(files, rows, (line) => line, more),
    ...cut(
      promises,
      rows,
      (one) => `- ${one.change} ${one.kind} ${markdownCode(one.id)}${testsClause(one, markdownCode)}`,
      more,
    ),
  ];
  const summary = `Spec change: ${counted(files.length, 'document')}, ${counted(promises.length, 'promise')}`;
  return folded(summary, lines.length > 0 ? [lines.join('\n')] : []);
}

function impactCells({ module, distance, reasons: [reason = '', ...others], reviewers }: Impact): string[] {
  const why = markdownText(reason) + (others.length > 0 ? ` (and ${counted(others.length, 'more reason')})` : '');
  const who = cut(reviewers, 4, cellCode, (rest) => `and ${rest} more`).join(' ');
  return [cellCode(shortName(module)), String(distance), why, who];
}

/** A changed Module needs no reason, so only the others get a row. */
function impactSection(report: Report, rows: number): string[] {
  const { impact } = report;
  if (impact.length === 0) return [];
  const changed = impact.filter(({ distance }) => distance === 0).map(({ module }) => module);
  const concerned = impact.filter(({ distance, global }) => distance > 0 && !global);
  return folded(`Impact: ${impactHeadline(report)}`, [
    ...(changed.length > 0 ? [`Changed: ${markdownText(names(changed, rows))}.`] : []),
    ...(concerned.length > 0
      ? [
          markdownBlock(impactGraph(impact.filter(({ global }) => !global)), 'mermaid'),
          table(['Module', 'Distance', 'Why', 'Reviewers'], concerned.slice(0, rows).map(impactCells)),
        ]
      : []),
    ...(concerned.length > rows ? [`And ${counted(concerned.length - rows, 'more Module')}.`] : []),
    ...globalImpact(impact).map(sentence),
  ]);
}

/** What the change does to the specs, and whom it concerns. */
export const detailSections = (report: Report, rows: number): string[] => [
  ...specChangeSection(report.specChange, rows),
  ...impactSection(report, rows),
];

export function whomSections(report: Report, asked: readonly Reviewer[], rows: number): string[] {
  const concerned = whomItConcerns(report.impact, 6);
  return [
    ...(concerned === '' ? [] : [`The change also concerns ${markdownText(concerned)}.`]),
    ...reviewerSections(report, asked, rows),
  ];
}

function outcomeSection(report: Report): string[] {
  if (report.status === 'blocked') return ['## writeset: blocked', sentence(blockedBecause(report))];
  if (!wouldBlock(report)) return ['## writeset: ok', sentence(reportPassedBecause(report))];
  return [
    '## writeset: would be blocked',
    `${sentence(blockedBecause(report))} The check passes only because the policy's \`mode\` is \`warn\`.`,
  ];
}

export function verdictSection(report: Report, readsDescription = true): string[] {
  return [
    ...outcomeSection(report),
    ...fixSection(report, readsDescription),
    ...botSection(report, readsDescription),
    ...(report.declaration ? [sentence(declaredBy(report.declaration, null))] : []),
  ];
}

/** `rows` bounds each list. */
export function renderMarkdown(report: Report, rows = MOST_ROWS): string {
  const sections = [
    ...verdictSection(report),
    ...findingsSection(report, rows),
    ...whomSections(report, [], rows),
    ...detailSections(report, rows),
  ];
  return `${sections.join('\n\n')}\n`;
}
