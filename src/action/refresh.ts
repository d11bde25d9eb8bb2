// The refresh role. Its job is no required check, so a blocked change does not fail it.
import { Failure } from '../failure.js';
import { describeError } from '../github/errors.js';
import { findForkPullRequests, isThisRepository } from '../github/pull-request.js';
import {
  findGateRuns,
  hasPassingJob,
  isPassing,
  readRun,
  rerun,
  type WorkflowRun,
  waitForRun,
  wasRestarted,
} from '../github/workflow-runs.js';
import { shortCommit } from '../model/words.js';
import type { CheckedPull } from '../sources/pull-request/test-merge.js';
import { conclude } from './conclude.js';
import { evaluate } from './evaluate.js';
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

async function bringUpToDate(job: Job, started: WorkflowRun, expected: Expected): Promise<void> {
  const { github } = job;
  const run = await waitForRun(github, started);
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
      `The gate's result is out of date, and its run ${run.id} could not be re-run: ${describeError(error, 'actions: write')} A fork's token never has that, so there a maintainer must re-run the gate.`,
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

/** A review's own job cannot clear the gate's result, so the gate is re-run when the two differ. */
export async function refreshAfterReview(job: Job, target: CheckedPull, withdraws: boolean): Promise<boolean> {
  const evaluation = await evaluate(job, target, async (result) => result);
  if (evaluation.pull?.isOpen === false) {
    say('the pull request is closed, so there is no gate to bring up to date');
    return true;
  }
  const { status } = evaluation.report;
  await conclude(toPublication(evaluation), status === 'failed');
  try {
    await refreshGate(job, target, { passes: status === 'ok', withdraws });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    fail([error.message]);
    return false;
  }
  return status !== 'failed';
}

/** A fork's gate has a read-only token. This run has a writable one, and works everything out afresh. */
export async function publishForFork(job: Job, { event, head, repository, label }: FinishedRun): Promise<boolean> {
  const isFromFork = event === 'pull_request' && !isThisRepository(job.github, repository ?? '');
  const numbers = isFromFork ? await findForkPullRequests(job.github, head, label) : [];
  if (numbers.length === 0) say(`no open pull request from a fork awaits a report on ${shortCommit(head)}`);
  let succeeded = true;
  for (const number of numbers) {
    const target: CheckedPull = { kind: 'pull', number, head, runCommit: null };
    const shown = await evaluate(job, target, (evaluation) => publish(job, target, evaluation));
    const failed = shown.report.status === 'failed';
    await conclude(shown, failed);
    succeeded &&= !failed;
  }
  return succeeded;
}
