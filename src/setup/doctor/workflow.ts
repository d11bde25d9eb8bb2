// Whether a workflow gates pull requests. The hooks work without one, so every fault here is a warning.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { listed } from '../../model/words.js';
import { isFolder } from '../hook-folders.js';
import { readYaml } from '../managers.js';
import { type Diagnosis, diagnosesOf } from './diagnosis.js';

const { ok, warning } = diagnosesOf('workflow');

const FOLDER = '.github/workflows';
const NEEDED_TYPES = ['opened', 'synchronize', 'reopened', 'edited'];
const GITHUBS_TYPES = ['opened', 'synchronize', 'reopened'];

const WORDS = z.union([z.string().transform((word) => [word]), z.array(z.string())]);
const TRIGGER = z.looseObject({ types: WORDS.optional() });
const CONCURRENCY = z.looseObject({ 'cancel-in-progress': z.unknown() });
const GUARDS = { if: z.unknown().optional(), 'continue-on-error': z.unknown().optional() };
const STEP = z.object({ ...GUARDS, uses: z.string().optional(), with: z.record(z.string(), z.unknown()).nullish() });
const JOB = z.object({ ...GUARDS, concurrency: z.unknown().optional(), steps: z.array(STEP).default([]) });
const WORKFLOW = z.object({
  name: z.string().optional(),
  on: z.union([
    WORDS.transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
    z.record(z.string(), z.unknown()),
  ]),
  concurrency: z.unknown().optional(),
  jobs: z.record(z.string(), JOB),
});

type Workflow = z.infer<typeof WORKFLOW>;

interface Use {
  file: string;
  workflow: Workflow;
  id: string;
  job: z.infer<typeof JOB>;
  step: z.infer<typeof STEP>;
}

/** The Action goes by any name in a fork, so a workflow or job of writeset's name counts too. */
function usesIn(file: string, workflow: Workflow): Use[] {
  return Object.entries(workflow.jobs).flatMap(([id, job]) => {
    const isNamed = id === 'writeset' || /^writeset(?: refresh)?$/.test(workflow.name ?? '');
    const step =
      job.steps.find(({ uses = '' }) => /writeset(?:@|\/?$)/i.test(uses)) ??
      job.steps.findLast(({ uses }) => isNamed && uses !== undefined && !uses.startsWith('actions/'));
    return step ? [{ file, workflow, id, job, step }] : [];
  });
}

function addressFaults({ file, step: { uses = '' } }: Use): Diagnosis[] {
  const isAddress = /^(?:\.\/.*|[\w.-]+\/[\w./-]+@[^\s<>]+)$/.test(uses) && !uses.startsWith('OWNER/');
  return isAddress
    ? []
    : [warning(`${file}: "uses: ${uses}" is not the Action's address`, 'fill in OWNER/REPO@REF there')];
}

function gateFaults({ file, workflow, id, job, step }: Use): Diagnosis[] {
  const event = ['pull_request', 'pull_request_target'].find((name) => name in workflow.on);
  if (event === undefined) return [warning(`${file} does not run on pull requests`, 'add pull_request under "on"')];
  const trigger = TRIGGER.safeParse(workflow.on[event]).data ?? {};
  const lacking = NEEDED_TYPES.filter((type) => !(trigger.types ?? GITHUBS_TYPES).includes(type));
  const cancels = [workflow, job].some(
    ({ concurrency }) => CONCURRENCY.safeParse(concurrency).data?.['cancel-in-progress'],
  );
  const faults: [unknown, string, string][] = [
    [
      lacking.length > 0,
      `does not run when a pull request is ${listed(lacking)}`,
      `list the types ${NEEDED_TYPES.join(', ')} under ${event}`,
    ],
    [
      'paths' in trigger || 'paths-ignore' in trigger,
      'has a path filter, so some changes are never judged',
      'remove the filter',
    ],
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

export async function diagnoseWorkflow(top: string): Promise<Diagnosis[]> {
  const names = isFolder(join(top, FOLDER))
    ? readdirSync(join(top, FOLDER)).filter((name) => /\.ya?ml$/.test(name))
    : [];
  const uses: Use[] = [];
  const faults: Diagnosis[] = [];
  for (const file of names.sort().map((name) => `${FOLDER}/${name}`)) {
    const { data } = WORKFLOW.safeParse(await readYaml(join(top, file)));
    if (data) uses.push(...usesIn(file, data));
    else if (readFileSync(join(top, file), 'utf8').includes('writeset'))
      faults.push(warning(`${file} cannot be read as a workflow`, 'correct its YAML'));
  }
  const gates = uses.filter(({ step }) => step.with?.role !== 'refresh');
  faults.push(...uses.flatMap(addressFaults), ...gates.flatMap(gateFaults));
  if (faults.length > 0) return faults;
  if (gates.length === 0)
    return [
      warning(
        `no workflow in ${FOLDER} runs the gate, so pull requests are not checked`,
        'run `writeset init` to add one',
      ),
    ];
  return gates.map(({ file, id }) => ok(`${file} runs the gate; make its job ${id} a required check`));
}
