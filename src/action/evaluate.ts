// Judges a pull request or a merge queue entry. Whatever prevents that becomes a `failed` report.

import { checkChange } from '../check/check-change.js';
import { Failure, toFailure } from '../failure.js';
import { ScratchRepository } from '../git/scratch-repository.js';
import { type PullRequest, readPullRequest } from '../github/pull-request.js';
import { type Reviews, readReviews } from '../github/reviews.js';
import type { Facts } from '../judge/facts.js';
import { lazy } from '../model/collections.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { NOT_SET_UP } from '../read/comparison.js';
import { type FailedReport, failedReport, type Report } from '../report/report.js';
import { readCommitLines, type Spot } from '../sources/pull-request/commit-lines.js';
import { readsDescription } from '../sources/pull-request/declaration.js';
import { pullRequestSource } from '../sources/pull-request/source.js';
import { type Checked, checkedCommit, locatePull } from '../sources/pull-request/test-merge.js';
import { type Job, temporaryFolder } from './job.js';

export interface Evaluated {
  report: Report;
  pull: PullRequest;
  facts: Facts;
  readsDescription: boolean;
  /** Asks GitHub only once. */
  readReviews(): Promise<Reviews>;
  readLines(commit: string, spots: readonly Spot[]): Promise<(spot: Spot) => number>;
}

export interface FailedEvaluation {
  report: FailedReport;
  /** Null if not even that could be read. */
  pull: PullRequest | null;
}

export type Evaluation = Evaluated | FailedEvaluation;

export const isEvaluated = (evaluation: Evaluation): evaluation is Evaluated => evaluation.report.status !== 'failed';

async function checkPull(
  job: Job,
  scratch: ScratchRepository,
  target: Checked,
  first: PullRequest,
): Promise<Evaluated> {
  const { github } = job;
  const remote = { github, scratch, root: job.inputs.root, readReviews: lazy(() => readReviews(github, first.number)) };
  const located = await locatePull(remote, target, first);
  const { pull, revisions } = located;
  const { facts, report } = await checkChange(pullRequestSource(remote, located));
  return {
    report: await report(),
    pull,
    facts,
    readsDescription: readsDescription(facts.comparison, pull),
    readReviews: remote.readReviews,
    readLines: (commit, spots) => readCommitLines(scratch, revisions, commit, spots),
  };
}

/** The command's own words name a flag that the Action does not have. */
const notSetUpForAction = (root: string): Failure =>
  new Failure(
    NOT_SET_UP,
    `There is no ${root}${REGISTRY_PATH}, so writeset is not set up here. Run \`writeset init\` and commit the result, or name the project's folder with the root input.`,
  );

/** Hands the evaluation to `use` while the fetched repository still exists. */
export const evaluate = <T>(job: Job, target: Checked, use: (evaluation: Evaluation) => Promise<T>): Promise<T> =>
  ScratchRepository.with(temporaryFolder(), job.remote, checkedCommit(target), async (scratch) => {
    let pull: PullRequest | null = null;
    let evaluation: Evaluation;
    try {
      pull = await readPullRequest(job.github, target.number);
      evaluation = await checkPull(job, scratch, target, pull);
    } catch (error) {
      const failure = toFailure(error);
      evaluation = {
        report: failedReport(failure.code === NOT_SET_UP ? notSetUpForAction(job.inputs.root) : failure),
        pull,
      };
    }
    return use(evaluation);
  });
