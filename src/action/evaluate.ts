// Judges a pull request or a merge queue entry. Whatever prevents that becomes a `failed` report.
import { Failure, toFailure } from '../failure.js';
import { ScratchRepository } from '../git/scratch-repository.js';
import { type PullRequest, readPullRequest } from '../github/pull-request.js';
import { type Reviews, readReviews } from '../github/reviews.js';
import type { Facts } from '../judge/case.js';
import { factsOf, judge } from '../judge/judge.js';
import { type FailedReport, failedReport, type Report } from '../judge/report.js';
import { PULL_REQUEST } from '../judge/setting.js';
import { readCommitLines, type Spot } from '../load/commit-lines.js';
import { NOT_SET_UP } from '../load/compare.js';
import { loadLanding } from '../load/landing.js';
import { loadReport } from '../load/report.js';
import { lazy } from '../model/collections.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { readApprovals } from './approvals.js';
import type { Target } from './event.js';
import { type Job, temporaryFolder } from './job.js';
import { locate } from './locate.js';
import { readStatement, readsDescription } from './statement.js';

export interface Judged {
  report: Report;
  pull: PullRequest;
  facts: Facts;
  readsDescription: boolean;
  /** Asks GitHub only once. */
  readReviews(): Promise<Reviews>;
  readLines(commit: string, spots: readonly Spot[]): Promise<(spot: Spot) => number>;
}

export interface Unjudged {
  report: FailedReport;
  /** Null if not even that could be read. */
  pull: PullRequest | null;
}

export type Evaluation = Judged | Unjudged;

export const isJudged = (evaluation: Evaluation): evaluation is Judged => evaluation.report.status !== 'failed';

async function judgeTarget(job: Job, scratch: ScratchRepository, target: Target, first: PullRequest): Promise<Judged> {
  const { github } = job;
  const located = await locate(job, scratch, target, first);
  const { pull, landing } = located;
  const loaded = await loadLanding(scratch, landing, job.inputs.root);
  const { comparison } = loaded;
  const statement = await readStatement(github, located, comparison);
  const sources = { github, scratch, readReviews: lazy(() => readReviews(github, pull.number)) };
  const approvals = await readApprovals(sources, factsOf(comparison, statement, null), located);
  const judgement = judge(comparison, statement, { author: pull.author, isFork: pull.isFork, approvals });
  const readsBody = readsDescription(comparison, pull.author);
  const setting = readsBody ? PULL_REQUEST : { ...PULL_REQUEST, declaresIn: "a commit's trailers" };
  return {
    report: await loadReport(loaded, judgement, setting),
    pull,
    facts: judgement.facts,
    readsDescription: readsBody,
    readReviews: sources.readReviews,
    readLines: (commit, spots) => readCommitLines(scratch, landing, commit, spots),
  };
}

/** The command's own words name a flag that the Action does not have. */
const notSetUp = (root: string): Failure =>
  new Failure(
    NOT_SET_UP,
    `There is no ${root}${REGISTRY_PATH}, so writeset is not set up here. Run \`writeset init\` and commit the result, or name the project's folder with the root input.`,
  );

/** Hands the evaluation to `use` while the fetched repository still exists. */
export const evaluate = <T>(job: Job, target: Target, use: (evaluation: Evaluation) => Promise<T>): Promise<T> =>
  ScratchRepository.with(temporaryFolder(), job.remote, async (scratch) => {
    let pull: PullRequest | null = null;
    let evaluation: Evaluation;
    try {
      pull = await readPullRequest(job.github, target.number);
      evaluation = await judgeTarget(job, scratch, target, pull);
    } catch (error) {
      const failure = toFailure(error);
      evaluation = { report: failedReport(failure.code === NOT_SET_UP ? notSetUp(job.inputs.root) : failure), pull };
    }
    return use(evaluation);
  });
