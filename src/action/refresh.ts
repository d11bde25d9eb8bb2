// The refresh role. Its job is no required check, so a blocked change does not fail it.
import { Failure } from '../failure.js';
import { describeError, httpStatus } from '../github/errors.js';
import { findPullRequests, isThisRepository } from '../github/pull-request.js';
import {
  awaitsApproval,
  findGateRuns,
  hasPassingJob,
  isPassing,
  isTooOldToRerun,
  RERUN_DAYS,
  readRun,
  rerun,
  type WorkflowRun,
  waitForRun,
  wasRestarted,
} from '../github/workflow-runs.js';
import { shortCommit } from '../model/words.js';
import type { CheckedPull } from '../sources/pull-request/test-merge.js';
import { conclude } from './conclude.js';
import { type Evaluation, evaluate, isEvaluated } from './evaluate.js';
import type { FinishedRun } from './event.js';
import type { Job } from './job.js';
import { fail, say } from './log.js';
import { publish, toPublication } from './publish.js';

interface Expected {
  passes: boolean;
  /** Whether the review took an approval away. */
  withdraws: boolean;
}

async function isOutOfDate({ github }: Job, run: WorkflowRun, { passes, withdraws }: Expected): Promise<boolean> {
  if (isPassing(run) !== passes) return true;
  // Another job of the workflow may have failed the run, while the gate's still passes on the lost approval.
  return !passes && withdraws && hasPassingJob(github, run).catch(() => false);
}

function whyNotRerun(run: WorkflowRun, error: unknown): string {
  const newRun = "Edit the pull request's description, or push, to start a new run.";
  if (isTooOldToRerun(run, error)) return `GitHub re-runs nothing that is over ${RERUN_DAYS} days old. ${newRun}`;
  const onForks = 'A review of a fork never has that, and needs the workflow that `writeset doctor` names.';
  return `${describeError(error, 'actions: write')} ${httpStatus(error) === 403 ? `${onForks} ` : ''}${newRun}`;
}

async function bringUpToDate(job: Job, started: WorkflowRun, expected: Expected): Promise<void> {
  const { github } = job;
  const run = await waitForRun(github, started);
  if (awaitsApproval(run))
    return say(`the gate's run ${run.id} awaits approval, and will read the review once it starts`);
  if (!(await isOutOfDate(job, run, expected))) return say(`the gate's run ${run.id} is up to date`);
  try {
    await rerun(github, run);
    say(`re-ran the gate's run ${run.id}`);
  } catch (error) {
    // Someone else may have re-run it just now. That attempt starts after the review, so it will read it.
    if (wasRestarted(run, await readRun(github, run).catch(() => run)))
      return say(`the gate's run ${run.id} was re-run`);
    throw new Failure(
      'refresh',
      `The gate's result is out of date, and its run ${run.id} could not be re-run: ${whyNotRerun(run, error)}`,
    );
  }
}

async function refreshGate(job: Job, { number, head }: CheckedPull, expected: Expected): Promise<void> {
  const workflow = job.inputs['gate-workflow'];
  const runs = await findGateRuns(job.github, workflow, number, head);
  if (runs.length === 0) {
    const cause = `The workflow "${workflow}" has no run for ${shortCommit(head)} to bring up to date.`;
    throw new Failure('refresh', `${cause} Set the gate-workflow input to the name of the gate's workflow.`);
  }
  for (const run of runs) await bringUpToDate(job, run, expected);
}

/** Whether anyone's last word takes an approval away. In doubt it does, which costs only a re-run. */
const hasWithdrawal = async (evaluation: Evaluation): Promise<boolean> =>
  !isEvaluated(evaluation) ||
  evaluation.readReviews().then(
    ({ lastWords }) => lastWords.some(({ state }) => state !== 'approved'),
    () => true,
  );

/**
 * A review's own job cannot clear the gate's result, so the gate is re-run when the two differ. `withdraws` is null where
 * the event does not say.
 */
export async function refreshAfterReview(job: Job, target: CheckedPull, withdraws: boolean | null): Promise<boolean> {
  const evaluation = await evaluate(job, target, async (result) => result);
  if (evaluation.pull?.isOpen === false) {
    say('the pull request is closed, so there is no gate to bring up to date');
    return true;
  }
  const { status } = evaluation.report;
  await conclude(toPublication(evaluation), status === 'failed');
  try {
    await refreshGate(job, target, {
      passes: status === 'ok',
      withdraws: withdraws ?? (await hasWithdrawal(evaluation)),
    });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    fail([error.message]);
    return false;
  }
  return status !== 'failed';
}

async function forEachPull(
  numbers: readonly number[],
  head: string,
  work: (target: CheckedPull) => Promise<boolean>,
): Promise<boolean> {
  if (numbers.length === 0) say(`no open pull request at ${shortCommit(head)} needs anything of this run`);
  let succeeded = true;
  for (const number of numbers) succeeded = (await work({ kind: 'pull', number, head, runCommit: null })) && succeeded;
  return succeeded;
}

/** The run that a review of a fork starts has a read-only token, and this one follows it. */
export async function refreshAfterReviewRun(job: Job, { head, label }: FinishedRun): Promise<boolean> {
  const numbers = (await findPullRequests(job.github, head, label)).map(({ number }) => number);
  return forEachPull(numbers, head, (target) => refreshAfterReview(job, target, null));
}

/** A fork's gate has a read-only token. This run has a writable one, and works everything out afresh. */
export async function publishForFork(job: Job, { event, head, repository, label }: FinishedRun): Promise<boolean> {
  const { github } = job;
  const isFromFork = event === 'pull_request' && !isThisRepository(github, repository ?? '');
  const pulls = isFromFork ? await findPullRequests(github, head, label) : [];
  const numbers = pulls.flatMap(({ number, isFork }) => (isFork ? [number] : []));
  // The gate had no team token. Judged with one, the comment could pass what the required check blocks.
  const asTheGate = { ...job, github: { ...github, teamOctokit: () => github.octokit } };
  return forEachPull(numbers, head, async (target) => {
    const shown = await evaluate(asTheGate, target, (evaluation) => publish(job, target, evaluation));
    const failed = shown.report.status === 'failed';
    await conclude(shown, failed);
    return !failed;
  });
}
