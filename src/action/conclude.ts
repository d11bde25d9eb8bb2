// What a run leaves on the runner: the outputs, the JSON report, the job summary and the verdict in the log.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setOutput, summary } from '@actions/core';
import { type Failure, toFailure } from '../failure.js';
import { formatJson } from '../model/json-value.js';
import { headline, type Publication, summaryPage } from '../report/render/pull-request.js';
import { failedReport } from '../report/report.js';
import { temporaryFolder } from './job.js';
import { fail, logFindings, say, warn } from './log.js';

async function attempt(what: string, write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (error) {
    warn(`Could not write ${what}: ${toFailure(error).message}`);
  }
}

/** `fails` says whether the verdict fails this job, as it does the gate's. */
export async function conclude(shown: Publication, fails: boolean): Promise<void> {
  const { report, readsDescription } = shown;
  const {
    impact = [],
    findings = [],
    suggestedLines = [],
    suggestedBot = null,
  } = report.status === 'failed' ? {} : report;
  const identities = (farthest: number): string[] =>
    impact.flatMap(({ module, distance }) => (distance <= farthest ? [module] : [])).sort();
  await attempt('the outputs', () => {
    setOutput('status', report.status);
    setOutput('modules', identities(0));
    setOutput('impacted', identities(Number.POSITIVE_INFINITY));
    const path = join(mkdtempSync(join(resolve(temporaryFolder()), 'writeset-report-')), 'report.json');
    writeFileSync(path, formatJson(report));
    setOutput('report', path);
  });
  await attempt('the job summary', () => summary.emptyBuffer().addRaw(summaryPage(shown)).write({ overwrite: true }));

  logFindings(findings);
  if (!fails) return say(headline(report));
  const where = readsDescription ? "the pull request's description" : "a commit's trailers";
  const fix =
    suggestedLines.length > 0 ? [`If it is meant to reach this far, put this in ${where}:`, ...suggestedLines] : [];
  const entry = suggestedBot
    ? [
        'If this bot writes these files as a routine, add this to the "bots" of the base\'s policy:',
        JSON.stringify(suggestedBot),
      ]
    : [];
  fail([headline(report), ...fix, ...entry]);
}

export const concludeFailed = (failure: Failure): Promise<void> =>
  conclude({ report: failedReport(failure), readsDescription: true, reviewers: [] }, true);
