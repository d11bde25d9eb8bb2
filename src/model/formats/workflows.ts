// Which GitHub workflows run the Action, and what for. `init` adds a gate exactly when `doctor` finds none.
import { parseDocument } from 'yaml';
import * as z from 'zod';

export const WORKFLOW_FOLDER = '.github/workflows';

/** The `if` of the refresh job. A review of a fork gives it a read-only token, so it is left to the run that follows. */
export const UNLESS_FORK_REVIEW =
  "github.event_name == 'workflow_run' || github.event.pull_request.head.repo.full_name == github.repository";

/** GitHub does not look in subfolders. */
export const isWorkflowPath = (path: string): boolean => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);

const anything = z.unknown().optional();
const words = z.union([z.string().transform((word) => [word]), z.array(z.string())]);
const guards = { if: anything, 'continue-on-error': anything };
const stepSchema = z.looseObject({
  ...guards,
  id: z.string().optional(),
  uses: z.string().optional(),
  with: z.record(z.string(), z.unknown()).nullish(),
});
const jobSchema = z.looseObject({ ...guards, concurrency: anything, steps: z.array(stepSchema).default([]) });
const triggerSchema = z.looseObject({ types: words.default(['opened', 'synchronize', 'reopened']) });
const runTriggerSchema = z.object({ workflows: words });
const workflowSchema = z.object({
  name: anything,
  on: z
    .union([
      words.transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
      z.record(z.string(), z.unknown()),
    ])
    .default({}),
  concurrency: anything,
  jobs: z.record(z.string(), jobSchema),
});

type Workflow = z.infer<typeof workflowSchema>;
type WorkflowJob = z.infer<typeof jobSchema>;
type JobStep = z.infer<typeof stepSchema>;

/** A job that runs the Action. */
export interface ActionJob {
  /** With `outputs`, the job only asks what a change concerns, as a test matrix does. */
  purpose: 'gate' | 'refresh' | 'outputs';
  workflow: Workflow;
  /** How pull requests start the workflow, if they do. */
  trigger: { event: string; types: string[]; filtersPaths: boolean } | null;
  id: string;
  job: WorkflowJob;
  step: JobStep;
}

export type JobInFile = ActionJob & { file: string };

function triggerOf({ on }: Workflow): ActionJob['trigger'] {
  const event = ['pull_request', 'pull_request_target'].find((name) => name in on);
  if (event === undefined) return null;
  const trigger = triggerSchema.safeParse(on[event]).data ?? triggerSchema.parse({});
  return { event, types: trigger.types, filtersPaths: 'paths' in trigger || 'paths-ignore' in trigger };
}

const hasOurName = ({ name }: Workflow): boolean =>
  ['writeset', 'writeset refresh', 'writeset fork review'].includes(String(name));

/** A fork goes by any address, so under writeset's name any action counts that does not just set up a script. */
function actionSteps(workflow: Workflow, id: string, { steps }: WorkflowJob): JobStep[] {
  const known = steps.filter(({ uses = '' }) => /(?:^|\/)writeset(?:@|\/?$)/i.test(uses));
  if (known.length > 0 || !(id === 'writeset' || hasOurName(workflow))) return known;
  const lastScript = steps.findLastIndex((step) => 'run' in step);
  return steps
    .filter(({ uses, id }, index) => uses && !uses.startsWith('actions/') && (index > lastScript || id))
    .slice(-1);
}

/** A gate may hand on its outputs too. It then has writeset's name, or publishes and follows the description. */
function purposeOf(workflow: Workflow, job: WorkflowJob, { id, with: inputs }: JobStep): ActionJob['purpose'] {
  if (inputs?.role === 'refresh') return 'refresh';
  const spelled = JSON.stringify(job);
  const isRead = id !== undefined && [`steps.${id}.outputs`, `steps['${id}']`].some((use) => spelled.includes(use));
  const publishes = String(inputs?.['check-runs']) !== 'false' || inputs?.comment !== 'never';
  return !isRead || hasOurName(workflow) || (publishes && triggerOf(workflow)?.types.includes('edited'))
    ? 'gate'
    : 'outputs';
}

function parseWorkflow(text: string): Workflow | undefined {
  const document = parseDocument(text, { merge: true });
  try {
    return document.errors.length > 0 ? undefined : workflowSchema.safeParse(document.toJS()).data;
  } catch {
    // An alias with no anchor shows only here.
    return undefined;
  }
}

/** Null if the text is no workflow. */
export function actionJobsIn(text: string): ActionJob[] | null {
  const workflow = parseWorkflow(text);
  if (!workflow) return null;
  const trigger = triggerOf(workflow);
  return Object.entries(workflow.jobs).flatMap(([id, job]) =>
    actionSteps(workflow, id, job).map((step) => ({
      purpose: purposeOf(workflow, job, step),
      workflow,
      trigger,
      id,
      job,
      step,
    })),
  );
}

/** The refresh jobs that a review starts. */
export const reviewJobs = (jobs: readonly JobInFile[]): JobInFile[] =>
  jobs.filter(({ purpose, workflow }) => purpose === 'refresh' && 'pull_request_review' in workflow.on);

/** What `workflow_run` calls a workflow. One with no name goes by its path. */
export const workflowName = ({ workflow, file }: JobInFile): string => String(workflow.name ?? file);

/** The refresh job that starts when a review's run has ended, and so has a writable token for a fork too. */
export const followerOf = (review: JobInFile, jobs: readonly JobInFile[]): JobInFile | undefined =>
  jobs.find(
    ({ purpose, workflow, file }) =>
      purpose === 'refresh' &&
      file !== review.file &&
      runTriggerSchema.safeParse(workflow.on.workflow_run).data?.workflows.includes(workflowName(review)),
  );
