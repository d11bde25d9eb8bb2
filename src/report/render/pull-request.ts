// The pages that the Action publishes, each within GitHub's limit for it.

import { figure } from '../../model/limits.js';
import { shortCommit } from '../../model/words.js';
import type { FailedReport, Report } from '../report.js';
import type { Reviewer } from '../review-plan.js';
import { MOST_FINDINGS } from './annotations.js';
import { markdownText, printable } from './escape.js';
import { clipBytes, fitPage } from './fit.js';
import { detailSections, findingsSection, verdictSection, whomSections } from './markdown.js';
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
    return [...verdictSection(report, readsDescription), ...findingsSection(report, rows)];
  const message = markdownText(clipBytes(report.error.message, MOST_FAILURE_BYTES));
  return ['## writeset: failed', message, 'The change could not be checked, so this is no verdict on it.'];
}

const impactSections = ({ report, reviewers }: Publication, rows: number): string[] =>
  report.status === 'failed' ? [] : [...whomSections(report, reviewers, rows), ...detailSections(report, rows)];

/** The job summary has the most room, so it has the longest lists. */
export const summaryPage = (shown: Publication): string =>
  fitPage((rows) => [...boundarySections(shown, rows), ...impactSections(shown, rows)], 5000, MOST_BYTES.summary);

/** It holds nothing that differs between two runs with the same result, so that it is not edited for nothing. */
export function commentPage(shown: Publication, commit: string): string {
  const { report } = shown;
  const whom = (rows: number): string[] => (report.status === 'failed' ? [] : whomSections(report, [], rows));
  const footer = `<sub>${ABOUT} This is for commit ${shortCommit(commit)}; the job summary has the full report.</sub>`;
  return fitPage((rows) => [...boundarySections(shown, rows), ...whom(rows), footer], 30, MOST_BYTES.comment);
}

export function boundaryPage(shown: Publication): string {
  const count = shown.report.status === 'failed' ? 0 : shown.report.findings.length;
  const rest =
    count > MOST_FINDINGS ? [`The first ${figure(MOST_FINDINGS)} of ${figure(count)} findings are annotated.`] : [];
  return fitPage((rows) => [...boundarySections(shown, rows), ...rest], 30, MOST_BYTES.checkRun);
}

export const impactPage = (shown: Publication, title: string): string =>
  fitPage((rows) => [`${title}.`, ...impactSections(shown, rows)], 30, MOST_BYTES.checkRun);
