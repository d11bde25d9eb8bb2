// The pages that the Action publishes, each within GitHub's limit for it.

import { figure } from '../../model/limits.js';
import { counted, names, shortCommit } from '../../model/words.js';
import type { FailedReport, Report } from '../report.js';
import type { Reviewer } from '../review-plan.js';
import { MOST_FINDINGS } from './annotations.js';
import { markdownText, printable } from './escape.js';
import { clipBytes, fitPage } from './fit.js';
import { cut } from './groups.js';
import { cellCode, findingsSection, impactSection, specChangeSection, verdictSection } from './markdown.js';
import { blockedBecause, reportPassedBecause } from './summary.js';

export interface Publication {
  report: Report | FailedReport;
  /** False for one of the policy's bots. */
  readsDescription: boolean;
  reviewers: readonly Reviewer[];
}

const MOST_BYTES = { comment: 60_000, checkRun: 65_000, summary: 1_000_000 };
const MOST_FAILURE_BYTES = 4000;

const ABOUT =
  'writeset checks that a pull request changes only the Modules (the parts of this project) that it declares. It runs again when you edit the description or push, and updates this comment.';

/** The verdict in one line of plain text. */
export function headline(report: Report | FailedReport): string {
  if (report.status === 'failed') return printable(`could not check: ${report.error.message}`);
  return printable(
    `${report.status}: ${report.status === 'ok' ? reportPassedBecause(report) : blockedBecause(report)}`,
  );
}

function boundarySections({ report, readsDescription }: Publication, rows: number): string[] {
  if (report.status !== 'failed')
    return [...verdictSection(report, readsDescription), ...findingsSection(report.findings, rows)];
  const message = markdownText(clipBytes(report.error.message, MOST_FAILURE_BYTES));
  return ['## writeset: failed', message, 'The change could not be checked, so this is no verdict on it.'];
}

function reviewerRow({ who, concerns, withheld }: Reviewer): string {
  const reasons = concerns.map(({ reasons: [reason = ''] }) => reason);
  const why = cut(reasons, 2, markdownText, (rest) => `and ${counted(rest, 'more Module')}`).join('<br>');
  const outcome = withheld === null ? 'requested' : `not requested: ${markdownText(withheld)}`;
  return `| ${cellCode(who.name)} | ${why} | ${outcome} |`;
}

function impactSections({ report, reviewers }: Publication, rows: number): string[] {
  if (report.status === 'failed') return [];
  const table = [
    '| Reviewer | Why | Review |',
    '| --- | --- | --- |',
    ...cut(reviewers, rows, reviewerRow, (rest) => `| and ${rest} more | | |`),
  ];
  return [
    ...specChangeSection(report.specChange, rows),
    ...impactSection(report.impact, rows),
    ...(reviewers.length > 0 ? ['### Reviews', table.join('\n')] : []),
  ];
}

/** The job summary has the most room, so it has the longest lists. */
export const summaryPage = (shown: Publication): string =>
  fitPage((rows) => [...boundarySections(shown, rows), ...impactSections(shown, rows)], 5000, MOST_BYTES.summary);

/** It holds nothing that differs between two runs with the same result, so that it is not edited for nothing. */
export function commentPage(shown: Publication, commit: string): string {
  const { report } = shown;
  const concerned = report.status === 'failed' ? [] : report.impact.map(({ module }) => module);
  const footer = [
    ...(concerned.length > 0 ? [`The change concerns ${markdownText(names(concerned))}.`] : []),
    `<sub>${ABOUT} This is for commit ${shortCommit(commit)}; the job summary has the full report.</sub>`,
  ];
  return fitPage((rows) => [...boundarySections(shown, rows), ...footer], 10, MOST_BYTES.comment);
}

export function boundaryPage(shown: Publication): string {
  const count = shown.report.status === 'failed' ? 0 : shown.report.findings.length;
  const rest =
    count > MOST_FINDINGS ? [`The first ${figure(MOST_FINDINGS)} of ${figure(count)} findings are annotated.`] : [];
  return fitPage((rows) => [...boundarySections(shown, rows), ...rest], 30, MOST_BYTES.checkRun);
}

export function impactHeadline({ impact }: Report): string {
  const changed = impact.filter(({ distance }) => distance === 0).length;
  return `${counted(changed, 'Module')} changed, ${impact.length - changed} more concerned`;
}

export const impactPage = (shown: Publication, title: string): string =>
  fitPage((rows) => [`${title}.`, ...impactSections(shown, rows)], 30, MOST_BYTES.checkRun);
