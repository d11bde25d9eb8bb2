// One bounded task: freeze the baseline and the grant, let the workers work, and report what is there afterwards.
import { join } from 'node:path';
import { answerGrant } from '../check/grant.js';
import { checkWork, type Work } from '../check/work.js';
import { type Fields, writes, writesAnything } from '../declaration/declaration.js';
import { withLock } from '../edit/lock.js';
import { Failure, toFailure, unlessFailing } from '../failure.js';
import { diffTrees } from '../git/commit-tree.js';
import { resolveCommit } from '../git/history.js';
import { specsOf } from '../judge/comparison.js';
import type { Grant } from '../judge/ownership/grant.js';
import { readingOrder } from '../model/context.js';
import { membersOf } from '../model/paths.js';
import { shortTree } from '../model/words.js';
import type { FixContext } from '../report/fixes/context.js';
import type { WorkerBrief } from '../report/render/worker.js';
import type { RunReport } from '../report/report.js';
import { type Checkout, openCheckout } from '../sources/local/clone.js';
import { readDeclared, wideningsBetween } from '../sources/local/declared.js';
import { type Invocation, plainFixContext } from '../sources/local/fix-context.js';
import { takeBaseline } from '../sources/run/source.js';
import { NO_CLAIM } from './claim.js';
import { interrupted } from './process.js';
import { refusedRun, runReport } from './result.js';
import { type Progress, runRounds } from './rounds.js';
import { newWorker, type WorkerOptions } from './worker.js';

export interface Task extends WorkerOptions {
  intent: string;
  /** Its Modules and its task type, as they were typed. */
  fields: Fields;
  invocation: Invocation;
}

export interface RunResult {
  report: RunReport;
  fixContext: FixContext;
}

function briefOf(intent: string, grant: Grant, { facts }: Work): WorkerBrief {
  const { head } = facts.comparison;
  const { outline, policy } = head.project;
  const material = outline.material.filter(({ module }) => grant.modules.includes(module));
  return {
    intent,
    grant,
    open: writesAnything([grant.task_type]) ? policy.open.map(({ glob }) => glob) : [],
    reading: [...readingOrder(specsOf(head), grant.modules), ...material.map(({ target }) => target)],
    handover: null,
  };
}

/** The created readings that the second worker left as it found them. */
async function unfilled({ objects, root }: Checkout, { created, handedOver }: Progress, work: Work): Promise<string[]> {
  const changes = handedOver === null ? [] : await diffTrees(objects, handedOver, work.capture);
  return created.map((reading) => root + reading).filter((reading) => !changes.some(({ path }) => path === reading));
}

const newestStash = ({ git }: Checkout): Promise<string | null> => resolveCommit(git, 'refs/stash');

async function runAlone(checkout: Checkout, task: Task): Promise<RunResult> {
  const { invocation, interrupt } = task;
  const projectRoot = join(checkout.top, checkout.root, '.');
  const baseline = await takeBaseline(checkout);
  const plain = plainFixContext(checkout, invocation);
  const grant = await answerGrant(checkout, task.fields, plain);
  if (grant.status === 'blocked') return { report: refusedRun(grant.findings), fixContext: plain };

  const fields = { modules: grant.modules, taskTypes: [grant.task_type] };
  const progress: Progress = { rounds: 0, claim: NO_CLAIM, created: [], toDelete: [], handedOver: null, reasons: [] };
  const open = (): Promise<Checkout> => openCheckout(projectRoot, '.');
  const check = async (): Promise<Work> =>
    checkWork(await open(), { baseline, fields, created: progress.created.flatMap(membersOf) });
  const start = await check();
  if (start.hasErrors) {
    const { report, fixContext } = await start.reportFor(invocation);
    return { report: refusedRun(report.findings), fixContext };
  }

  const [declared, stash] = await Promise.all([unlessFailing(readDeclared(checkout)), newestStash(checkout)]);
  const boundary = { WRITESET_MODULES: grant.modules.join(','), WRITESET_TASK_TYPE: grant.task_type };
  const failure = await runRounds({
    progress,
    projectRoot,
    brief: briefOf(task.intent, grant, start),
    writesSpecs: writes([grant.task_type], 'spec'),
    open,
    check,
    newWorker: () => newWorker(task, projectRoot, boundary),
  }).then(
    () => null,
    // An interrupt from the terminal ends our own Git processes too.
    (error: unknown) => (interrupt.aborted ? interrupted() : toFailure(error)),
  );

  try {
    const [work, after] = [await check(), await open()];
    const now = declared && (await unlessFailing(readDeclared(after)));
    const { report, fixContext } = await work.reportFor(invocation);
    const aftermath = {
      agent: task.agent,
      unfilled: await unfilled(after, progress, work),
      widenings: declared && now ? wideningsBetween(declared, now) : [],
      leftBranch: after.branch === baseline.branch ? null : baseline.branch,
      formerHead: after.head === baseline.head ? undefined : baseline.head,
      hasStashed: ![null, stash].includes(await newestStash(after)),
    };
    return { report: runReport(report, work, progress, failure, aftermath), fixContext };
  } catch (error) {
    const { code, message } = toFailure(error);
    const shown = `\`git diff ${shortTree(baseline.tree)}\` compares them with the baseline`;
    throw new Failure(code, `The worker's edits are in place, and could not be checked; ${shown}. ${message}`);
  }
}

export function runTask(checkout: Checkout, task: Task): Promise<RunResult> {
  const held = new Failure('busy', 'Another run holds this worktree. Wait for it, or use another worktree.');
  return withLock(join(checkout.gitDir, 'writeset', 'runs'), () => runAlone(checkout, task), held);
}
