// Fetches the two trees that an event is about.
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../failure.js';
import type { ScratchRepository } from '../git/scratch-repository.js';
import { readMergeBase } from '../github/commits.js';
import { type PullRequest, readPullRequest } from '../github/pull-request.js';
import { shortCommit } from '../judge/words.js';
import { findTestMerge, type Landing } from '../load/test-merge.js';
import type { PullTarget, QueueTarget, Target } from './event.js';
import type { Job } from './job.js';

export interface Located {
  landing: Landing;
  /** Read again if there was a wait. */
  pull: PullRequest;
}

const PATIENCE_MS = 15_000;

function remedyFor(pull: PullRequest, head: string): string {
  if (!pull.isOpen) return 'The pull request is closed: reopen it to have it checked.';
  if (pull.head !== head)
    return `The pull request has moved on to ${shortCommit(pull.head)}: see the run for that commit.`;
  if (pull.hasConflict) return `Resolve the conflict with ${pull.baseBranch}, and push.`;
  return `Update the branch: merge ${pull.baseBranch} into it or rebase it, resolve any conflict, and push. If GitHub was only slow, re-run the job.`;
}

async function awaitTestMerge(
  job: Job,
  scratch: ScratchRepository,
  target: PullTarget,
  first: PullRequest,
): Promise<Located> {
  const { number, head, runCommit } = target;
  const deadline = Date.now() + PATIENCE_MS;
  for (let [pull, pause] = [first, 1000]; ; pause *= 2) {
    const found = await findTestMerge(scratch, {
      number,
      head,
      baseBranch: pull.baseBranch,
      root: job.inputs.root,
      fallback: runCommit,
      mergeBase: (a, b) => readMergeBase(job.github, a, b),
    });
    if (typeof found !== 'string') return { landing: found, pull };
    const left = deadline - Date.now();
    if (left <= 0 || !pull.isOpen) {
      const cause = `GitHub has no current test merge of this pull request: ${found}.`;
      throw new Failure('no-test-merge', `${cause} ${remedyFor(pull, head)}`);
    }
    await sleep(Math.min(pause, left));
    // Reading a pull request is also what makes GitHub work out its merge.
    pull = await readPullRequest(job.github, number);
  }
}

async function fetchQueueEntry(
  scratch: ScratchRepository,
  { base, merge }: QueueTarget,
  pull: PullRequest,
): Promise<Located> {
  await scratch.fetchCommits([base, merge], 1);
  // A merge names the commit that was queued. A squash or a rebase does not, and a push takes it out of the queue.
  const [first, second] = await scratch.parentsOf(merge);
  return { landing: { base, merge, head: first === base && second ? second : pull.head }, pull };
}

export const locate = (job: Job, scratch: ScratchRepository, target: Target, pull: PullRequest): Promise<Located> =>
  target.kind === 'queue' ? fetchQueueEntry(scratch, target, pull) : awaitTestMerge(job, scratch, target, pull);
