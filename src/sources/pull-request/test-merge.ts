// Finds GitHub's test merge of a pull request, and refuses one that is out of date.

import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../failure.js';
import { CommitTree } from '../../git/commit-tree.js';
import { resolveCommit } from '../../git/history.js';
import type { ScratchRepository } from '../../git/scratch-repository.js';
import type { GitHub } from '../../github/client.js';
import { readMergeBase } from '../../github/commits.js';
import { type PullRequest, readPullRequest } from '../../github/pull-request.js';
import { POLICY_PATH, REGISTRY_PATH } from '../../model/paths.js';
import { shortCommit } from '../../model/words.js';

/** The two trees to judge, and the pull request's last commit. */
export interface MergeRevisions {
  base: string;
  merge: string;
  head: string;
  /** The pull request's own commits are those that `head` has and this one lacks. */
  ownSince: string;
  /** The commit whose policy and CODEOWNERS apply. */
  policyFrom: string;
  /** Whether `merge` is an entry of the merge queue. `head` may then not have been fetched. */
  isQueued: boolean;
}

interface TestMergeQuery {
  number: number;
  head: string;
  baseBranch: string;
  stackBase: string | null;
  root: string;
  /** The commit that the run was started for, which may be an earlier test merge. */
  fallback: string | null;
  /** Asks the server, since the repository here has no history. */
  mergeBase(a: string, b: string): Promise<string | null>;
}

const MERGE_REF = 'refs/writeset/merge';
const BASE_REF = 'refs/writeset/base';
const STACK_BASE_REF = 'refs/writeset/stack-base';

const tipOf = ({ git }: ScratchRepository, ref: string): Promise<string> => git.text(['rev-parse', '--verify', ref]);

async function controlFiles(
  scratch: ScratchRepository,
  root: string,
  commit: string,
): Promise<{ hasRegistry: boolean; policy: string | null }> {
  const found = await new CommitTree(scratch.objects, commit).find([root + POLICY_PATH, root + REGISTRY_PATH]);
  return { hasRegistry: found.has(root + REGISTRY_PATH), policy: found.get(root + POLICY_PATH)?.oid ?? null };
}

async function inspect(
  scratch: ScratchRepository,
  query: TestMergeQuery,
  merge: string,
): Promise<MergeRevisions | string> {
  const { head, baseBranch, stackBase, root } = query;
  const [base, second, ...others] = await scratch.parentsOf(merge);
  if (base === undefined || second !== head || others.length > 0) return `it is not a merge of ${shortCommit(head)}`;
  const tip = await tipOf(scratch, BASE_REF);
  // An upper layer is merged into the test merge of the layer below, which no branch contains.
  const isOnLowerLayer = stackBase !== null && (await scratch.parentsOf(base))[1] === tip;
  if (base !== tip && !isOnLowerLayer && (await query.mergeBase(base, tip)) !== base)
    return `it was made on ${stackBase === null ? 'another branch than' : 'an earlier state of'} ${baseBranch}`;

  const landsOn = stackBase === null ? tip : await tipOf(scratch, STACK_BASE_REF);
  const [then, now] = [await controlFiles(scratch, root, base), await controlFiles(scratch, root, landsOn)];
  if (now.hasRegistry && !then.hasRegistry) return `it is older than the registry of ${stackBase ?? baseBranch}`;
  if (stackBase === null && then.policy !== now.policy) return `the policy of ${baseBranch} has changed since`;
  // A lower layer has not landed, so its policy counts only if it is the one that adopts writeset.
  const policyFrom = stackBase !== null && now.hasRegistry ? landsOn : base;
  return { base, merge, head, ownSince: isOnLowerLayer ? tip : base, policyFrom, isQueued: false };
}

/** The test merge that is current, or else what is wrong with GitHub's. */
async function findTestMerge(scratch: ScratchRepository, query: TestMergeQuery): Promise<MergeRevisions | string> {
  // As a pattern, a merge ref that does not exist yet is no error.
  const refspecs = [`+refs/pull/${query.number}/merge*:${MERGE_REF}*`, `+refs/heads/${query.baseBranch}:${BASE_REF}`];
  if (query.stackBase !== null) refspecs.push(`+refs/heads/${query.stackBase}:${STACK_BASE_REF}`);
  await scratch.fetchCommits(refspecs, 2);
  const merge = await resolveCommit(scratch.git, MERGE_REF);
  const found = merge === null ? 'there is none' : await inspect(scratch, query, merge);
  if (typeof found !== 'string' || query.fallback === null || query.fallback === merge) return found;
  if (!(await scratch.tryFetchCommits([query.fallback], 2))) return found;
  const earlier = await inspect(scratch, query, query.fallback);
  return typeof earlier === 'string' ? found : earlier;
}

export interface CheckedPull {
  kind: 'pull';
  number: number;
  head: string;
  /** `GITHUB_SHA`, which under some events is a test merge. */
  runCommit: string | null;
}

export interface CheckedQueueEntry {
  kind: 'queue';
  number: number;
  base: string;
  merge: string;
}

export type Checked = CheckedPull | CheckedQueueEntry;

/** The commit that gets the result. */
export const checkedCommit = (target: Checked): string => (target.kind === 'queue' ? target.merge : target.head);

/** The repository on GitHub, and the blobless copy that is fetched from it. */
export interface RemoteProject {
  github: GitHub;
  scratch: ScratchRepository;
  /** The project root, from the top of the repository: empty, or with a closing slash. */
  root: string;
}

export interface LocatedPull {
  revisions: MergeRevisions;
  /** Read again if there was a wait. */
  pull: PullRequest;
}

const PATIENCE_MS = 15_000;

function remedyFor(pull: PullRequest, head: string): string {
  if (!pull.isOpen) return 'The pull request is closed: reopen it to have it checked.';
  if (pull.head !== head)
    return `The pull request has moved on to ${shortCommit(pull.head)}: see the run for that commit.`;
  if (pull.hasConflict) return `Resolve the conflict with ${pull.baseBranch}, and push.`;
  if (pull.stackBase !== null) return 'Rebase the stack, and push. If GitHub was only slow, re-run the job.';
  return `Update the branch: merge ${pull.baseBranch} into it or rebase it, resolve any conflict, and push. If GitHub was only slow, re-run the job.`;
}

async function awaitTestMerge(
  { github, scratch, root }: RemoteProject,
  target: CheckedPull,
  first: PullRequest,
): Promise<LocatedPull> {
  const { number, head, runCommit } = target;
  const deadline = Date.now() + PATIENCE_MS;
  for (let [pull, pause] = [first, 1000]; ; pause *= 2) {
    const found = await findTestMerge(scratch, {
      number,
      head,
      baseBranch: pull.baseBranch,
      stackBase: pull.stackBase,
      root,
      fallback: runCommit,
      mergeBase: (a, b) => readMergeBase(github, a, b),
    });
    if (typeof found !== 'string') return { revisions: found, pull };
    const left = deadline - Date.now();
    if (left <= 0 || !pull.isOpen) {
      const cause = `GitHub has no current test merge of this pull request: ${found}.`;
      throw new Failure('no-test-merge', `${cause} ${remedyFor(pull, head)}`);
    }
    await sleep(Math.min(pause, left));
    // Reading a pull request is also what makes GitHub work out its merge.
    pull = await readPullRequest(github, number);
  }
}

async function fetchQueueEntry(
  scratch: ScratchRepository,
  { base, merge }: CheckedQueueEntry,
  pull: PullRequest,
): Promise<LocatedPull> {
  const lowerLayer = pull.stackBase === null ? [] : [`+refs/heads/${pull.baseBranch}:${BASE_REF}`];
  await scratch.fetchCommits([base, merge, ...lowerLayer], 1);
  // A merge names the commit that was queued. A squash or a rebase does not, and a push takes it out of the queue.
  const [first, second] = await scratch.parentsOf(merge);
  const head = first === base && second ? second : pull.head;
  // Once squashed or rebased, the lower layers' commits are not in the entry's base, and are still not this layer's.
  const ownSince = lowerLayer.length > 0 ? await tipOf(scratch, BASE_REF) : base;
  return { revisions: { base, merge, head, ownSince, policyFrom: base, isQueued: true }, pull };
}

/** Fetches the two trees that an event is about. */
export const locatePull = (remote: RemoteProject, target: Checked, pull: PullRequest): Promise<LocatedPull> =>
  target.kind === 'queue' ? fetchQueueEntry(remote.scratch, target, pull) : awaitTestMerge(remote, target, pull);
