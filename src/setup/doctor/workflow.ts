// Whether a workflow gates pull requests. The hooks work without one, so every fault here is a warning.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../model/formats/encoding.js';
import {
  actionJobsIn,
  followerOf,
  isWorkflowPath,
  type JobInFile,
  reviewJobs,
  UNLESS_FORK_REVIEW,
  WORKFLOW_FOLDER,
} from '../../model/formats/workflows.js';
import { isJsonObject } from '../../model/json-value.js';
import { listed } from '../../model/words.js';
import { isFolder } from '../hook-folders.js';
import { type Diagnosis, diagnosesOf } from './diagnosis.js';

const { ok, warning } = diagnosesOf('workflow');

const NEEDED_TYPES = ['opened', 'synchronize', 'reopened', 'edited'];

function addressFaults({ file, step: { uses = '' } }: JobInFile): Diagnosis[] {
  const isAddress = /^(?:\.\/.*|[\w.-]+\/[\w./-]+@[^\s<>]+)$/.test(uses) && !uses.startsWith('OWNER/');
  return isAddress
    ? []
    : [warning(`${file}: "uses: ${uses}" is not the Action's address`, 'fill in OWNER/REPO@REF there')];
}

function gateFaults({ file, workflow, trigger, id, job, step }: JobInFile): Diagnosis[] {
  if (!trigger) return [warning(`${file} does not run on pull requests`, 'add pull_request under "on"')];
  const lacking = NEEDED_TYPES.filter((type) => !trigger.types.includes(type));
  const cancels = [workflow, job].some(
    ({ concurrency }) => isJsonObject(concurrency) && concurrency['cancel-in-progress'],
  );
  const faults: [unknown, string, string][] = [
    [
      lacking.length > 0,
      `does not run when a pull request is ${listed(lacking)}`,
      `list the types ${NEEDED_TYPES.join(', ')} under ${trigger.event}`,
    ],
    [trigger.filtersPaths, 'has a path filter, so some changes are never judged', 'remove the filter'],
    [
      job.if !== undefined || step.if !== undefined,
      `has an "if" in job ${id}, and a skipped gate counts as a pass`,
      'remove the "if"',
    ],
    [
      job['continue-on-error'] || step['continue-on-error'],
      `has continue-on-error in job ${id}, so it blocks nothing`,
      'remove continue-on-error',
    ],
    [cancels, 'has cancel-in-progress, and a cancelled run can hold up the merge', 'remove cancel-in-progress'],
  ];
  return faults.filter(([applies]) => applies).map(([, cause, fix]) => warning(`${file} ${cause}`, fix));
}

function reviewFaults(review: JobInFile, jobs: readonly JobInFile[]): Diagnosis[] {
  const { file, id, job } = review;
  const skipForks = `give job ${id} of ${file} the line "if: ${UNLESS_FORK_REVIEW}"`;
  if (!followerOf(review, jobs)) {
    const cause = `no workflow_run follows ${file}, so a review of a fork's pull request does not re-run the gate`;
    return [warning(cause, `run \`writeset init\` to add one${job.if === undefined ? `, and ${skipForks}` : ''}`)];
  }
  return job.if === undefined ? [warning(`${file} fails after a review of a fork's pull request`, skipForks)] : [];
}

/** `texts` are by path. */
export function diagnoseWorkflowTexts(texts: ReadonlyMap<string, string>): Diagnosis[] {
  const jobs: JobInFile[] = [];
  const faults: Diagnosis[] = [];
  for (const [file, text] of texts) {
    const found = actionJobsIn(text);
    if (found) jobs.push(...found.map((job) => ({ ...job, file })));
    else if (text.includes('writeset'))
      faults.push(warning(`${file} cannot be read as a workflow`, 'correct its YAML'));
  }
  const gates = jobs.filter(({ purpose }) => purpose === 'gate');
  if (gates.length === 0 && faults.length === 0) {
    const message = `no workflow in ${WORKFLOW_FOLDER} runs the gate, so pull requests are not checked`;
    faults.push(warning(message, 'run `writeset init` to add one'));
  }
  faults.push(...jobs.flatMap(addressFaults), ...gates.flatMap(gateFaults));
  const working = gates.map(({ file, id }) => ok(`${file} runs the gate; make its job ${id} a required check`));
  return [...(faults.length > 0 ? faults : working), ...reviewJobs(jobs).flatMap((job) => reviewFaults(job, jobs))];
}

export async function diagnoseWorkflow(top: string): Promise<Diagnosis[]> {
  const names = isFolder(join(top, WORKFLOW_FOLDER)) ? readdirSync(join(top, WORKFLOW_FOLDER)) : [];
  const files = names.map((name) => `${WORKFLOW_FOLDER}/${name}`).filter(isWorkflowPath);
  return diagnoseWorkflowTexts(new Map(files.sort().map((file) => [file, decodeText(readFileSync(join(top, file)))])));
}
