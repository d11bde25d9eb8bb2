import { setSecret } from '@actions/core';
import { connect } from '../github/client.js';
import type { Checked } from '../sources/pull-request/test-merge.js';
import { conclude } from './conclude.js';
import { evaluate } from './evaluate.js';
import { readTask } from './event.js';
import type { Job } from './job.js';
import { readInputs, readRunner } from './job.js';
import { note } from './log.js';
import { publish } from './publish.js';
import { publishForFork, refreshAfterReview, refreshAfterReviewRun } from './refresh.js';

const NO_TEAM_TOKEN =
  'The team-token input is empty, so teams are looked up with the token input. A run for a fork or for Dependabot gets no secrets.';

function startJob(): Job {
  const inputs = readInputs();
  const runner = readRunner();
  const [owner = '', repo = ''] = runner.GITHUB_REPOSITORY.split('/');
  const credentials = Buffer.from(`x-access-token:${inputs.token}`).toString('base64');
  // The runner masks the token, but not this form of it.
  setSecret(credentials);
  const apiUrl = runner.GITHUB_API_URL;
  const graphqlUrl = runner.GITHUB_GRAPHQL_URL ?? `${apiUrl}/graphql`;
  const teamToken = (): string | null => {
    if (inputs['team-token'] === undefined) note(NO_TEAM_TOKEN);
    return inputs['team-token'] ?? null;
  };
  return {
    inputs,
    github: connect({ token: inputs.token, teamToken, apiUrl, graphqlUrl, owner, repo }),
    remote: { url: `${runner.GITHUB_SERVER_URL}/${owner}/${repo}.git`, credentials },
  };
}

/** Whether the job passes. */
export function run(): Promise<boolean> {
  const job = startJob();
  const task = readTask(job.inputs.role);
  if (task.kind === 'gate') return gate(job, task.target);
  if (task.kind === 'review') return refreshAfterReview(job, task.target, task.withdraws);
  return task.run.event === 'pull_request_review'
    ? refreshAfterReviewRun(job, task.run)
    : publishForFork(job, task.run);
}

/** The required check: it passes only for `ok`. */
async function gate(job: Job, target: Checked): Promise<boolean> {
  const shown = await evaluate(job, target, (evaluation) => publish(job, target, evaluation));
  const passes = shown.report.status === 'ok';
  await conclude(shown, !passes);
  return passes;
}
