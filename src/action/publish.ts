// Tells the pull request. Nothing here can change the verdict: each fault is a warning.

import { toFailure } from '../failure.js';
import { type CheckRun, publishCheckRun } from '../github/check-runs.js';
import { publishComment } from '../github/comment.js';
import { describeError, httpStatus } from '../github/errors.js';
import type { PullRequest } from '../github/pull-request.js';
import { REQUEST_PERMISSION, requestReviews } from '../github/review-requests.js';
import { fileImpacts } from '../judge/impact/file-impact.js';
import { declarationUnread } from '../judge/rules/declaration.js';
import { groupBy } from '../model/collections.js';
import { listed } from '../model/words.js';
import {
  type Annotation,
  findingAnnotations,
  impactAnnotations,
  MOST_FILES,
  type PlacedAnnotation,
} from '../report/render/annotations.js';
import { boundaryPage, commentPage, headline, impactPage, type Publication } from '../report/render/pull-request.js';
import { impactHeadline, wouldBlock } from '../report/render/summary.js';
import { planReviews, type Reviewer } from '../report/review-plan.js';
import { type Checked, checkedCommit } from '../sources/pull-request/test-merge.js';
import { type Evaluated, type Evaluation, isEvaluated } from './evaluate.js';
import type { Job } from './job.js';
import { annotate, warn } from './log.js';

/** Why a run must leave the conversation alone, or null. */
function whyQuiet(target: Checked, pull: PullRequest): string | null {
  if (target.kind === 'queue') return 'the pull request is in the merge queue';
  if (!pull.isOpen) return 'the pull request is closed';
  return pull.head === target.head ? null : 'the pull request has a newer commit';
}

async function askReviewers({ inputs, github }: Job, target: Checked, judged: Evaluated): Promise<Reviewer[]> {
  const { report, pull, facts } = judged;
  const hold = !inputs['request-reviews']
    ? 'request-reviews is off'
    : (whyQuiet(target, pull) ?? (pull.isDraft ? 'the pull request is a draft' : null));
  const plan = planReviews(report, facts.policy.reviews, pull.author, hold);
  try {
    const { reviewers, refused } = await requestReviews(github, pull, plan, judged.readReviews);
    for (const [reason, alike] of groupBy(refused, ({ withheld }) => withheld))
      warn(`Could not request a review from ${listed(alike.map(({ who }) => who.name))}: ${reason}`);
    return reviewers;
  } catch (error) {
    const reason = describeError(error, REQUEST_PERMISSION);
    warn(`Could not request reviews: ${reason}`);
    return plan.map((one) => ({ ...one, withheld: one.withheld ?? reason }));
  }
}

const hasPath = (annotation: Annotation): annotation is Annotation & { path: string } => annotation.path !== null;

type PlaceAnnotations = (annotations: readonly Annotation[]) => PlacedAnnotation[];

async function readPlaces(
  evaluation: Evaluation,
  commit: string,
  all: readonly Annotation[],
): Promise<PlaceAnnotations> {
  const reading = isEvaluated(evaluation) ? evaluation.readLines(commit, all.filter(hasPath)) : null;
  const lineOf = await reading?.catch((error: unknown) => {
    warn(`Could not find the changed lines, so annotations are on line 1: ${toFailure(error).message}`);
  });
  return (annotations) => annotations.filter(hasPath).map((one) => ({ ...one, line: lineOf?.(one) ?? 1 }));
}

async function tryCheckRun({ github }: Job, run: CheckRun): Promise<'published' | 'forbidden' | 'failed'> {
  try {
    await publishCheckRun(github, run);
    return 'published';
  } catch (error) {
    warn(`Could not publish the check run "${run.name}": ${describeError(error, 'checks: write')}`);
    return httpStatus(error) === 403 ? 'forbidden' : 'failed';
  }
}

/** Gives the annotations that no check run carries. */
async function publishCheckRuns(
  job: Job,
  commit: string,
  evaluation: Evaluation,
  shown: Publication,
): Promise<Annotation[]> {
  const { report } = evaluation;
  const isWanted = job.inputs['check-runs'];
  const findings = report.status === 'failed' ? [] : findingAnnotations(report);
  const impact =
    isWanted && isEvaluated(evaluation)
      ? impactAnnotations(evaluation.report, fileImpacts(evaluation.facts, MOST_FILES))
      : [];
  const place = await readPlaces(evaluation, commit, [...findings, ...impact]);
  const boundary: CheckRun = {
    name: 'writeset / boundary',
    commit,
    conclusion: report.status === 'ok' ? 'success' : 'failure',
    title: headline(report),
    summary: boundaryPage(shown),
    annotations: place(findings),
  };
  const outcome = isWanted ? await tryCheckRun(job, boundary) : null;
  if (isWanted && outcome !== 'forbidden' && report.status !== 'failed') {
    const title = impactHeadline(report);
    const output = { title, summary: impactPage(shown, title), annotations: place(impact) };
    await tryCheckRun(job, { name: 'writeset / impact', commit, conclusion: 'success', ...output });
  }
  return outcome === 'published' ? [] : [...boundary.annotations, ...findings.filter((one) => !hasPath(one))];
}

async function comment({ inputs, github }: Job, pull: PullRequest, shown: Publication): Promise<void> {
  if (inputs.comment === 'never') return;
  const { report } = shown;
  // A limit that was not read would pass unseen in the summary of a green job.
  const isNews =
    report.status !== 'ok' || wouldBlock(report) || report.findings.some(({ rule }) => rule === declarationUnread.id);
  const mayCreate = inputs.comment === 'always' || isNews;
  try {
    await publishComment(github, {
      number: pull.number,
      root: inputs.root,
      text: commentPage(shown, pull.head),
      mayCreate,
    });
  } catch (error) {
    warn(`Could not publish the comment: ${describeError(error, 'pull-requests: write')}`);
  }
}

export const toPublication = (evaluation: Evaluation, reviewers: readonly Reviewer[] = []): Publication => ({
  report: evaluation.report,
  readsDescription: !isEvaluated(evaluation) || evaluation.readsDescription,
  reviewers,
});

async function publishAll(job: Job, target: Checked, evaluation: Evaluation): Promise<Publication> {
  const { pull } = evaluation;
  const shown = toPublication(evaluation, isEvaluated(evaluation) ? await askReviewers(job, target, evaluation) : []);
  const left = await publishCheckRuns(job, checkedCommit(target), evaluation, shown);
  if (pull && whyQuiet(target, pull) === null) await comment(job, pull, shown);
  // Last, so that the warnings above are among the ten that the runner shows.
  annotate(left);
  return shown;
}

export const publish = (job: Job, target: Checked, evaluation: Evaluation): Promise<Publication> =>
  publishAll(job, target, evaluation).catch((error: unknown) => {
    warn(`Could not publish the result: ${toFailure(error).message}`);
    return toPublication(evaluation);
  });
