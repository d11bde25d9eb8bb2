// The course of a run: a worker and its repairs, and then perhaps a second for the documents that it asked for.
import { carryOut } from '../authoring/carry-out.js';
import type { ProjectPlan } from '../authoring/plan.js';
import { type DocumentsAnswer, planDeletedDocuments, planProposedDocuments } from '../authoring/proposed-documents.js';
import { planRegistry } from '../authoring/registry.js';
import type { Work } from '../check/work.js';
import { hasCode, toFailure } from '../failure.js';
import { unique } from '../model/collections.js';
import { membersOf } from '../model/paths.js';
import { paragraphs } from '../report/render/agent.js';
import { renderErrors, renderResultReminder, renderWorkerBrief, type WorkerBrief } from '../report/render/worker.js';
import type { Checkout } from '../sources/local/clone.js';
import { NO_CLAIM, type WorkerClaim } from './claim.js';
import type { Worker } from './worker.js';

const MOST_REPAIRS = 2;

/** What has happened so far. It is kept up to date, since a failure may end the run at any point. */
export interface Progress {
  rounds: number;
  claim: WorkerClaim;
  /** Readings, from the project root. */
  created: string[];
  deleted: string[];
  /** The capture of the working files that the second worker started with. */
  handedOver: string | null;
  /** Why the run is blocked, beside errors and the worker's own word. */
  reasons: string[];
}

export interface Course {
  progress: Progress;
  projectRoot: string;
  brief: WorkerBrief;
  writesSpecs: boolean;
  /** Afresh each time, since a worker may commit. */
  open(): Promise<Checkout>;
  check(): Promise<Work>;
  newWorker(): Worker;
}

const isReadable = ({ facts }: Work): boolean => facts.comparison.situation.kind === 'change';

const isProposing = ({ isBlocked, create }: WorkerClaim): boolean => isBlocked && create.length > 0;

/** Creates or deletes documents, and gives their readings. A refusal changes nothing, and blocks the run. */
async function editDocuments(
  { open, progress, writesSpecs, brief }: Course,
  planner: (plan: ProjectPlan, declared: readonly string[]) => Promise<DocumentsAnswer>,
): Promise<string[]> {
  const { task_type, modules } = brief.grant;
  if (!writesSpecs) {
    progress.reasons.push(`The worker asked to create or delete documents, which the task type ${task_type} may not.`);
    return [];
  }
  try {
    const { readings, refusals } = await carryOut(await open(), {}, (plan) => planner(plan, modules));
    progress.reasons.push(...refusals);
    return readings;
  } catch (error) {
    if (!hasCode(error, 'refused')) throw error;
    progress.reasons.push(toFailure(error).message);
    return [];
  }
}

/** What the run does itself after a clean check. False if it wrote nothing. */
async function tidy(course: Course, { facts }: Work, toDelete: readonly string[]): Promise<boolean> {
  const { progress } = course;
  // A plain command that is run again asks again.
  const gone = progress.deleted.flatMap(membersOf);
  const paths = unique(toDelete).filter((path) => !gone.includes(path));
  const deleted =
    paths.length > 0
      ? await editDocuments(course, (plan, declared) => planDeletedDocuments(plan, declared, paths))
      : [];
  progress.deleted.push(...deleted);
  if (deleted.length > 0) return true;
  // A mirror that the person left stale is no reason for a task to write outside its code.
  const isStale = facts.comparison.head.project.outline.stale.length > 0;
  if (!isStale || !course.writesSpecs || facts.changes.length === 0) return false;
  await carryOut(await course.open(), {}, planRegistry);
  return true;
}

async function errorsIn(work: Work, cwd: string): Promise<string> {
  if (!work.hasErrors) return '';
  const { report, fixContext } = await work.reportFor({ cwd });
  return renderErrors(report, fixContext);
}

/** One worker. `toDelete` gathers what it asks for until that can be done. True if it waits for new documents. */
async function work(course: Course, brief: WorkerBrief, firstErrors: string, toDelete: string[]): Promise<boolean> {
  const { progress, projectRoot } = course;
  const worker = course.newWorker();
  let errors = firstErrors;
  for (let repairs = 0; ; repairs += 1) {
    progress.rounds += 1;
    const { claim, lastWords } = await worker((resultFile, isResumed) => {
      const blocks = isResumed
        ? [errors, renderResultReminder(resultFile)]
        : [renderWorkerBrief(brief, resultFile), errors];
      return `${paragraphs(...blocks)}\n`;
    });
    // A repair that writes no result leaves the earlier one standing.
    progress.claim = { ...(claim ?? progress.claim), summary: claim?.summary ?? lastWords ?? progress.claim.summary };
    toDelete.push(...(claim?.delete ?? []));
    const proposes = isProposing(progress.claim);
    let seen = await course.check();
    if (seen.strays.length > 0) return false;
    // The next worker may need the text of a document that is to go.
    if (isReadable(seen) && (await tidy(course, seen, proposes ? [] : toDelete))) seen = await course.check();
    if (proposes && isReadable(seen)) return true;
    const hasGivenUp = progress.reasons.length > 0 || (progress.claim.isBlocked && !proposes);
    if (hasGivenUp || seen.strays.length > 0 || !seen.hasErrors || repairs === MOST_REPAIRS) return false;
    errors = await errorsIn(seen, projectRoot);
  }
}

/** The grant with some new documents. */
function withDocuments({ grant }: WorkerBrief, readings: readonly string[]): WorkerBrief['grant'] {
  const added = readings.flatMap(membersOf).map((path) => ({ path, level: 'rw' as const }));
  return { ...grant, entries: [...added, ...grant.entries] };
}

export async function runRounds(course: Course): Promise<void> {
  const { progress, brief, projectRoot } = course;
  const toDelete: string[] = [];
  if (!(await work(course, brief, '', toDelete))) return;

  const { create, summary } = progress.claim;
  const readings = await editDocuments(course, (plan, declared) => planProposedDocuments(plan, declared, create));
  if (readings.length === 0) return;
  progress.created = readings;
  progress.claim = { ...NO_CLAIM, summary };
  const second = { ...brief, grant: withDocuments(brief, readings), handover: { readings, summary } };
  const handedOver = await course.check();
  progress.handedOver = handedOver.capture;
  if (await work(course, second, await errorsIn(handedOver, projectRoot), toDelete))
    progress.reasons.push('The second worker asked for more documents, and a run creates them only once.');
}
