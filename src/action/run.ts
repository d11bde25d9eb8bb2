import { setSecret } from '@actions/core';
import { connect } from '../github/client.js';
import type { Checked } from '../sources/pull-request/test-merge.js';
import { conclude } from './conclude.js';
import { evaluate } from './evaluate.js';
import { readTask } from './event.js';
import type { Job } from './job.js';
import { readInputs, readRunner } from './job.js';
import { publish } from './publish.js';
import { publishForFork, refreshAfterReview } from './refresh.js';

function startJob(): Job {
  const inputs = readInputs();
  const runner = readRunner();
  const [owner = '', repo = ''] = runner.GITHUB_REPOSITORY.split('/');
  const credentials = Buffer.from(`x-access-token:${inputs.token}`).toString('base64');
  // The runner masks the token, but not this form of it.
  setSecret(credentials);
  const apiUrl = runner.GITHUB_API_URL;
  const graphqlUrl = runner.GITHUB_GRAPHQL_URL ?? `${apiUrl}/graphql`;
  return {
    inputs,
    github: connect({ token: inputs.token, apiUrl, graphqlUrl, owner, repo }),
    remote: { url: `${runner.GITHUB_SERVER_URL}/${owner}/${repo}.git`, credentials },
  };
}

/** Whether the job passes. */
export function run(): Promise<boolean> {
  const job = startJob();
  const task = readTask(job.inputs.role);
  if (task.kind === 'gate') return gate(job, task.target);
  return task.kind === 'review' ? refreshAfterReview(job, task.target, task.withdraws) : publishForFork(job, task.run);
}

/** The required check: it passes only for `ok`. */
async function gate(job: Job, target: Checked): Promise<boolean> {
  const shown = await evaluate(job, target, (evaluation) => publish(job, target, evaluation));
  const passes = shown.report.status === 'ok';
  await conclude(shown, !passes);
  return passes;
}
