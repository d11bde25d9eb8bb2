// The gate's runs, for the role that re-runs them.
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { Failure } from '../failure.js';
import { uniqueBy } from '../model/collections.js';
import type { GitHub } from './client.js';
import { needed } from './errors.js';
import { listAll, PAGE, time } from './responses.js';
import { writeOnce } from './write-once.js';

const runSchema = z.object({
  id: z.int(),
  name: z.string().nullish(),
  path: z.string().optional(),
  event: z.string(),
  head_sha: z.string().optional(),
  status: z.string().nullish(),
  conclusion: z.string().nullish(),
  run_attempt: z.int().optional(),
  created_at: time,
  pull_requests: z.array(z.object({ number: z.int() })).nullish(),
});

const stateSchema = runSchema.pick({ id: true, status: true, conclusion: true, run_attempt: true, created_at: true });
const runsSchema = z.object({ workflow_runs: z.array(runSchema) }).transform((page) => page.workflow_runs);
const jobsSchema = z.object({ jobs: z.array(runSchema.pick({ conclusion: true })) }).transform((page) => page.jobs);

export type WorkflowRun = z.infer<typeof stateSchema>;

const PERMISSION = 'actions: write';
const PATIENCE_MINUTES = 10;
const LONGEST_PAUSE_MS = 10_000;
export const RERUN_DAYS = 30;

/** Whether GitHub lets this conclusion satisfy a required check. */
export const isPassing = ({ conclusion }: Pick<WorkflowRun, 'conclusion'>): boolean =>
  ['success', 'neutral', 'skipped'].includes(conclusion ?? '');

/** Whether a run waits for a maintainer to let it start. A re-run would do that in their place. */
export const awaitsApproval = ({ status, conclusion }: WorkflowRun): boolean =>
  [status, conclusion].includes('action_required') || status === 'waiting';

/** By its date, or else by what GitHub said in refusing. */
export const isTooOldToRerun = ({ created_at }: WorkflowRun, refusal: unknown): boolean =>
  (created_at !== null && Date.now() - created_at > RERUN_DAYS * 86_400_000) || /month ago/.test(String(refusal));

/** The runs whose results count for a pull request: the newest for each event. `workflow` is a name or a file's. */
export const findGateRuns = (github: GitHub, workflow: string, number: number, head: string): Promise<WorkflowRun[]> =>
  needed("the gate's runs", PERMISSION, async () => {
    const first = github.octokit.actions.listWorkflowRunsForRepo({ ...github.repo, ...PAGE, head_sha: head });
    const runs = (await listAll(github, runsSchema, first))
      .filter((run) => run.name === workflow || run.path?.replace(/@.*/, '').endsWith(`/${workflow}`))
      .filter((run) => ['pull_request', 'pull_request_target'].includes(run.event) && (run.head_sha ?? head) === head)
      // A fork's run lists no pull request.
      .filter(({ pull_requests: pulls }) => !pulls?.length || pulls.some((pull) => pull.number === number))
      .sort((a, b) => b.id - a.id);
    return uniqueBy(runs, ({ event }) => event);
  });

export const readRun = ({ octokit, repo }: GitHub, { id }: WorkflowRun): Promise<WorkflowRun> =>
  needed("the gate's run", PERMISSION, async () =>
    stateSchema.parse((await octokit.actions.getWorkflowRun({ ...repo, run_id: id })).data),
  );

export async function waitForRun(github: GitHub, started: WorkflowRun): Promise<WorkflowRun> {
  const deadline = Date.now() + PATIENCE_MINUTES * 60_000;
  let run = started;
  for (
    let pause = 500;
    run.status !== 'completed' && !awaitsApproval(run);
    pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)
  ) {
    if (Date.now() > deadline) {
      const cause = `The gate's run ${run.id} has not finished in ${PATIENCE_MINUTES} minutes.`;
      throw new Failure('refresh', `${cause} Re-run it when it has.`);
    }
    await sleep(pause);
    run = await readRun(github, run);
  }
  return run;
}

/** Whether any job of a run passed. In a run that failed, that one may be the gate. */
export async function hasPassingJob(github: GitHub, { id }: WorkflowRun): Promise<boolean> {
  const first = github.octokit.actions.listJobsForWorkflowRun({ ...github.repo, ...PAGE, run_id: id });
  return (await listAll(github, jobsSchema, first)).some(({ conclusion }) => conclusion === 'success');
}

/** Whether a completed run has been started again since it was read. */
export const wasRestarted = (before: WorkflowRun, now: WorkflowRun): boolean =>
  now.status !== 'completed' || now.run_attempt !== before.run_attempt;

export async function rerun(github: GitHub, run: WorkflowRun): Promise<void> {
  await writeOnce<unknown>(
    (once) => github.octokit.actions.reRunWorkflow({ ...github.repo, ...once, run_id: run.id }),
    async () => wasRestarted(run, await readRun(github, run)) || null,
  );
}
