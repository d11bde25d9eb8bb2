// Judges the push of one branch.
import type { Fields } from '../declaration/declaration.js';
import { unlessFailing } from '../failure.js';
import type { ListedCommit } from '../git/history.js';
import type { Finding } from '../judge/finding.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Invocation } from '../sources/local/fix-context.js';
import type { PushedBranch, PushScope } from '../sources/local/push.js';
import { scopeOf } from '../sources/local/push.js';
import type { Revisions } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import type { CheckResult } from './check-change.js';
import { checkChange } from './check-change.js';

export interface PushOptions {
  /** The hook's first argument. */
  remote: string | undefined;
  invocation: Invocation;
  /** Only where commits are judged one by one. */
  onProgress(done: number, total: number): void;
}

export interface PushVerdict {
  /** `commit` is the one that was judged by itself, or null for the branch as a whole. */
  blocked: { result: CheckResult; commit: string | null }[];
  /** The declaration, if the branch passes by it and would not by its trailers, which are all that a pull request gets. */
  forPullRequest: Fields | null;
  /** The promises that changed under the branch. They are worth saying even if it passes. */
  stale: Finding[];
}

/** Spelled out, since importing the rule would load the judge before Git has started. */
const isStale = ({ rule }: Finding): boolean => rule === 'context.stale';

/** Warnings count too, since `warn` mode has no errors. */
const faultsIn = ({ findings }: CheckResult): number =>
  findings.filter((finding) => finding.severity !== 'note' && !isStale(finding)).length;

/** For a change that passes by the declaration in force. */
async function linesForPullRequest(
  checkout: Checkout,
  revisions: Revisions,
  judged: CheckResult,
): Promise<Fields | null> {
  const declared = judged.facts.rawDeclaration;
  const isLocal = declared !== null && Object.values(declared.origins).some((origin) => origin !== 'trailers');
  if (!isLocal) return null;
  const source = {
    ...localSource(checkout, revisions, { order: ['trailers'] }),
    trees: async () => judged.trees,
    catchUp: null,
  };
  const result = await unlessFailing(checkChange(source));
  const fallShort = result === null || result.status === 'blocked' || faultsIn(result) > faultsIn(judged);
  return fallShort ? declared.fields : null;
}

async function checkWhole(
  checkout: Checkout,
  { revisions, lands }: PushScope & { kind: 'branch' },
  invocation: Invocation,
): Promise<PushVerdict> {
  const result = await checkChange(localSource(checkout, revisions, { invocation: { ...invocation, lands } }));
  const stale = result.findings.filter(isStale);
  if (result.status === 'blocked') return { blocked: [{ result, commit: null }], forPullRequest: null, stale };
  return { blocked: [], forPullRequest: lands ? null : await linesForPullRequest(checkout, revisions, result), stale };
}

interface BlockedCommit {
  result: CheckResult;
  commit: string;
}

/** The commits that are blocked for what they change, and the merges that break something which their parents do not. */
async function checkSeries(
  checkout: Checkout,
  commits: readonly ListedCommit[],
  { branch, invocation, onProgress }: PushOptions & { branch: string | null },
): Promise<Record<'own' | 'ofMerges', BlockedCommit[]>> {
  const [own, ofMerges]: [BlockedCommit[], BlockedCommit[]] = [[], []];
  onProgress(0, commits.length);
  const series = await (await import('./commit-series.js')).CommitSeries.of(checkout, commits, branch, invocation);
  for (const [index, listed] of commits.entries()) {
    const { commit, parents } = listed;
    const broken =
      parents.length > 1 &&
      (await (await import('./merge-faults.js')).faultsOfMerge(series, listed, commits.at(-1)?.commit ?? commit));
    if (broken) ofMerges.push({ result: broken, commit });
    const result = await series.check(listed);
    if (result?.status === 'blocked') own.push({ result, commit });
    onProgress(index + 1, commits.length);
  }
  return { own, ofMerges };
}

async function checkEach(
  checkout: Checkout,
  { commits, mergedBranches, proposal }: PushScope & { kind: 'commits' },
  options: PushOptions & { branch: string | null },
): Promise<PushVerdict> {
  const { own, ofMerges } = await checkSeries(checkout, commits, options);
  let blocked = own;
  // A branch answers for its result and not for each step, and merging it does not change that.
  for (const merged of blocked.length > 0 ? mergedBranches() : []) {
    if (!blocked.some(({ commit }) => merged.commits.has(commit))) continue;
    const whole = await unlessFailing(merged.revisions().then((each) => checkChange(localSource(checkout, each))));
    if (whole?.status === 'ok') blocked = blocked.filter(({ commit }) => !merged.commits.has(commit));
  }
  if (blocked.length === 0) blocked = ofMerges;
  if (blocked.length > 0 || proposal === null) return { blocked, forPullRequest: null, stale: [] };
  const asBranch = proposal().then((revisions) =>
    checkWhole(checkout, { kind: 'branch', revisions, lands: false }, options.invocation),
  );
  const { forPullRequest = null, stale = [] } = (await unlessFailing(asBranch)) ?? {};
  return { blocked, forPullRequest, stale };
}

export async function checkPush(checkout: Checkout, push: PushedBranch, options: PushOptions): Promise<PushVerdict> {
  const scope = await scopeOf(checkout, push, options.remote);
  return scope.kind === 'branch'
    ? checkWhole(checkout, scope, options.invocation)
    : checkEach(checkout, scope, { ...options, branch: push.head.branch });
}
