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
import type { Said, Worker } from './worker.js';

const MOST_REPAIRS = 2;

/** What has happened so far. It is kept up to date, since a failure may end the run at any point. */
export interface Progress {
  rounds: number;
  claim: WorkerClaim;
  /** Readings, from the project root. */
  created: string[];
  /** What the worker asked to delete, until that can be done. */
  toDelete: string[];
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

/** False if none was deleted. The request waits while the worker is blocked, since their text may not have moved yet. */
async function deleteDocuments(course: Course, { facts }: Work): Promise<boolean> {
  const { progress } = course;
  if (progress.claim.isBlocked) return false;
  // A plain command that is run again asks again.
  const gone = facts.specDifference.documents.deleted.flatMap(membersOf);
  const paths = unique(progress.toDelete).filter((path) => !gone.includes(path));
  progress.toDelete = [];
  if (paths.length === 0) return false;
  return (await editDocuments(course, (plan, declared) => planDeletedDocuments(plan, declared, paths))).length > 0;
}

/** What the run does itself after a clean check. False if it wrote nothing. */
async function tidy(course: Course, seen: Work): Promise<boolean> {
  if (await deleteDocuments(course, seen)) return true;
  const { facts } = seen;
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

/** A repair that writes no result leaves the earlier one standing, and so does an `ok` while documents are awaited. */
function record(progress: Progress, { claim, lastWords }: Said): void {
  const earlier = progress.claim;
  const standing = claim && (claim.isBlocked || !isProposing(earlier)) ? claim : earlier;
  progress.claim = { ...standing, summary: claim?.summary ?? lastWords ?? earlier.summary };
  progress.toDelete = claim?.delete ?? progress.toDelete;
}

/** One worker. True if it waits for new documents. */
async function work(course: Course, brief: WorkerBrief, firstErrors: string): Promise<boolean> {
  const { progress, projectRoot } = course;
  const worker = course.newWorker();
  let errors = firstErrors;
  for (let repairs = 0; ; repairs += 1) {
    progress.rounds += 1;
    const said = await worker((resultFile, isResumed) => {
      const blocks = isResumed
        ? [errors, renderResultReminder(resultFile)]
        : [renderWorkerBrief(brief, resultFile), errors];
      return `${paragraphs(...blocks)}\n`;
    });
    record(progress, said);
    if (said.failure) throw said.failure;
    const proposes = isProposing(progress.claim);
    let seen = await course.check();
    if (seen.strays.length > 0) return false;
    if (isReadable(seen) && (await tidy(course, seen))) seen = await course.check();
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
  if (!(await work(course, brief, ''))) return;

  const { create, summary } = progress.claim;
  const readings = await editDocuments(course, (plan, declared) => planProposedDocuments(plan, declared, create));
  if (readings.length === 0) return;
  progress.created = readings;
  progress.claim = { ...NO_CLAIM, summary };
  const second = {
    ...brief,
    grant: withDocuments(brief, readings),
    handover: { readings, summary, toDelete: progress.toDelete },
  };
  const handedOver = await course.check();
  progress.handedOver = handedOver.capture;
  if (await work(course, second, await errorsIn(handedOver, projectRoot)))
    progress.reasons.push('The second worker asked for more documents, and a run creates them only once.');
}
