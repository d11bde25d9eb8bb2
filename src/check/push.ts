// Judges the push of one branch.
import type { Fields } from '../declaration/declaration.js';
import { unlessFailing } from '../failure.js';
import type { Finding } from '../judge/finding.js';
import { hasRegistry } from '../read/commit-project.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Invocation } from '../sources/local/fix-context.js';
import type { PushedBranch, PushScope } from '../sources/local/push.js';
import { scopeOf } from '../sources/local/push.js';
import type { Revisions } from '../sources/local/revisions.js';
import { listedRevisions } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import type { CheckResult } from './check-change.js';
import { checkChange } from './check-change.js';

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

async function anyHasRegistry(checkout: Checkout, commits: readonly (string | null)[]): Promise<boolean> {
  for (const commit of commits) if (await hasRegistry(checkout, commit)) return true;
  return false;
}

/** Each commit is its own change, and its own trailers come first. */
async function checkEach(
  checkout: Checkout,
  { commits, mergedBranches, proposal }: PushScope & { kind: 'commits' },
  branch: string | null,
  invocation: Invocation,
): Promise<PushVerdict> {
  const order = ['trailers', 'environment', 'branch', 'workspace'] as const;
  let blocked: { result: CheckResult; commit: string }[] = [];
  for (const listed of commits) {
    const { commit, parents } = listed;
    if (!(await anyHasRegistry(checkout, [commit, ...parents]))) continue;
    const revisions = await listedRevisions(checkout, listed, branch);
    if (parents.length > 1 && !(await anyHasRegistry(checkout, [commit, revisions.baseCommit]))) continue;
    const result = await checkChange(localSource(checkout, revisions, { order, invocation }));
    if (result.status === 'blocked') blocked.push({ result, commit });
  }
  // A branch answers for its result and not for each step, and merging it does not change that.
  for (const merged of blocked.length > 0 ? mergedBranches() : []) {
    if (!blocked.some(({ commit }) => merged.commits.has(commit))) continue;
    const whole = await unlessFailing(merged.revisions().then((each) => checkChange(localSource(checkout, each))));
    if (whole?.status === 'ok') blocked = blocked.filter(({ commit }) => !merged.commits.has(commit));
  }
  const tip = commits.at(-1)?.commit ?? '';
  for (const merge of blocked.length === 0 ? commits.filter(({ parents }) => parents.length > 1) : []) {
    const { faultsOfMerge } = await import('./merge-faults.js');
    const result = await faultsOfMerge(checkout, merge, { tip, branch }, invocation);
    if (result) blocked.push({ result, commit: merge.commit });
  }
  if (blocked.length > 0 || proposal === null) return { blocked, forPullRequest: null, stale: [] };
  const asBranch = proposal().then((revisions) =>
    checkWhole(checkout, { kind: 'branch', revisions, lands: false }, invocation),
  );
  const { forPullRequest = null, stale = [] } = (await unlessFailing(asBranch)) ?? {};
  return { blocked, forPullRequest, stale };
}

export async function checkPush(
  checkout: Checkout,
  push: PushedBranch,
  remote: string | undefined,
  invocation: Invocation,
): Promise<PushVerdict> {
  const scope = await scopeOf(checkout, push, remote);
  return scope.kind === 'branch'
    ? checkWhole(checkout, scope, invocation)
    : checkEach(checkout, scope, push.head.branch, invocation);
}
