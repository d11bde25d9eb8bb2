import { stringify } from 'yaml';
import { unique } from '../../model/collections.js';
import { splitLines } from '../../model/formats/text.js';
import {
  actionJobsIn,
  followerOf,
  isWorkflowPath,
  type JobInFile,
  reviewJobs,
  UNLESS_FORK_REVIEW,
  WORKFLOW_FOLDER,
  workflowName,
} from '../../model/formats/workflows.js';
import { withoutSlash } from '../../model/paths.js';
import { listed } from '../../model/words.js';
import { whyUnwritable } from '../ignored.js';
import type { ProjectPlan } from '../plan.js';

/** Not a possible address, so that nobody else's repository can come to run in its place. */
const BLANK = '<OWNER/REPO@REF>';

const indented = (value: object, spaces: number): string =>
  stringify(value, { lineWidth: 0, version: '1.1' }).replace(/^(?=.)/gm, ' '.repeat(spaces));

const step = (address: string, inputs: Record<string, string>): string =>
  indented([{ uses: address, ...(Object.keys(inputs).length > 0 && { with: inputs }) }], 6);

const GATE = `name: writeset
on:
  pull_request:
    types: [opened, edited, reopened, synchronize, ready_for_review]
  merge_group:
permissions:
  contents: read
  checks: write
  pull-requests: write
jobs:
  # Make this job a required check. GitHub counts a skipped job as passed, so let nothing skip it.
  writeset:
    runs-on: ubuntu-latest
    steps:
`;

const REFRESH = `name: writeset refresh
on:
  pull_request_review:
    types: [submitted, dismissed]
  workflow_run:
    workflows: [writeset]
    types: [completed]
permissions:
  actions: write
  contents: read
  checks: write
  pull-requests: write
jobs:
  # Brings the gate up to date after a review, and reports on pull requests from forks.
  refresh:
    if: ${UNLESS_FORK_REVIEW}
    runs-on: ubuntu-latest
    steps:
`;

/** It runs the steps of the review's own job, so it has the same address and inputs. */
function forkReviewWorkflow(review: JobInFile): string {
  const { 'runs-on': runsOn, steps } = review.job;
  return `name: writeset fork review
on:
  workflow_run:
    workflows: [${JSON.stringify(workflowName(review))}]
    types: [completed]
permissions:
  actions: write
  contents: read
  pull-requests: read
jobs:
  # The run that a review of a fork starts cannot re-run the gate. This one can, and runs none of the fork's code.
  refresh:
    if: github.event.workflow_run.event == 'pull_request_review' && github.event.workflow_run.conclusion != 'success'
${indented({ 'runs-on': runsOn, steps }, 4)}`;
}

const FORK_REVIEW_PATH = `${WORKFLOW_FOLDER}/writeset-fork-review.yml`;

const WORKFLOWS = [
  { role: 'gate', path: `${WORKFLOW_FOLDER}/writeset.yml`, head: GATE },
  { role: 'refresh', path: `${WORKFLOW_FOLDER}/writeset-refresh.yml`, head: REFRESH },
];

export interface Advice {
  notes: string[];
  /** What is left for the user to do. */
  steps: string[];
}

async function jobsIn(top: ProjectPlan, files: readonly string[]): Promise<JobInFile[]> {
  const jobs: JobInFile[] = [];
  for (const file of files) jobs.push(...(actionJobsIn(await top.text(file)) ?? []).map((job) => ({ ...job, file })));
  return jobs;
}

/** Gives the places that stay blank. */
async function fillBlanks(top: ProjectPlan, jobs: readonly JobInFile[], address: string | null): Promise<string[]> {
  const blanks: string[] = [];
  for (const file of unique(jobs.map((job) => job.file))) {
    const line = splitLines(await top.text(file)).findIndex((text) => text.includes(BLANK)) + 1;
    if (line > 0 && address !== null) await top.changeText(file, (text) => text.replaceAll(BLANK, address));
    else if (line > 0) blanks.push(`${file}:${line}`);
  }
  return blanks;
}

/** Adds the workflows that the repository lacks, and fills in an address that an earlier run left blank. */
export async function addWorkflows(plan: ProjectPlan, address: string | null): Promise<Advice> {
  const top = plan.fromTop;
  const jobs = await jobsIn(top, [...(await top.tree.list([WORKFLOW_FOLDER])).keys()].filter(isWorkflowPath));
  const notes: string[] = [];
  const add = async (path: string, text: string): Promise<void> => {
    const obstacle = (await top.read(path)) ? 'another workflow has that name' : await whyUnwritable(top, path);
    if (obstacle !== null) {
      notes.push(`${path} was not written, since ${obstacle}. Change that and run \`writeset init\` again`);
      return;
    }
    top.create(path, text);
    jobs.push(...(await jobsIn(top, [path])));
  };
  for (const { role, path, head } of WORKFLOWS) {
    const inputs = { ...(role !== 'gate' && { role }), ...(plan.root !== '' && { root: withoutSlash(plan.root) }) };
    if (!jobs.some(({ purpose }) => purpose === role)) await add(path, head + step(address ?? BLANK, inputs));
  }
  const [review] = reviewJobs(jobs);
  if (review && !followerOf(review, jobs)) await add(FORK_REVIEW_PATH, forkReviewWorkflow(review));

  const blanks = await fillBlanks(top, jobs, address);
  const fillIn = `Fill in the Action's address, which is unknown: replace ${BLANK} on the "uses:" line at ${listed(blanks)}, or run \`writeset init --action OWNER/REPO@REF\`.`;
  return { notes, steps: blanks.length > 0 ? [fillIn] : [] };
}
