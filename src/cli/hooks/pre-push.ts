import { text } from 'node:stream/consumers';
import type { CheckResult } from '../../check/check-change.js';
import { checkChange } from '../../check/check-change.js';
import { Failure } from '../../failure.js';
import { unpushedCommits } from '../../git/history.js';
import { LOCAL_BRANCHES, localBranchName } from '../../git/repository.js';
import { shortCommit } from '../../model/words.js';
import { hasRegistry } from '../../read/commit-project.js';
import { printable } from '../../report/render/escape.js';
import { chooseBase } from '../../sources/local/base-branch.js';
import type { Checkout } from '../../sources/local/clone.js';
import { type CommitHead, chooseRevisions, isOutsideWriteset, listedRevisions } from '../../sources/local/revisions.js';
import { localSource } from '../../sources/local/source.js';
import { EXIT, type ExitCode, printError } from '../output.js';
import { type HookCall, NOT_SET_UP_NOTE, printBlocked } from './call.js';

const UPDATE = /^(?<localRef>.+) (?<commit>[0-9a-f]{40,64}) (?<remoteRef>\S+) [0-9a-f]{40,64}$/;

/** The branch and commit of one line of Git's input. Tags, notes and deletions give null. */
function pushedBranch(checkout: Checkout, line: string): CommitHead | null {
  const { localRef, commit, remoteRef } = UPDATE.exec(line)?.groups ?? {};
  if (localRef === undefined || commit === undefined || remoteRef === undefined) {
    throw new Failure(
      'usage',
      `The pre-push hook expects Git's list of refs as its input, and got "${line.slice(0, 80)}". Pass the hook's input on unchanged.`,
    );
  }
  const destination = localBranchName(remoteRef);
  if (/^0+$/.test(commit) || remoteRef.startsWith('refs/tags/')) return null;
  // `git push origin HEAD~1:f` names no branch, so it is judged as the one that it is pushed to, or comes from.
  const spelled = localRef.replace(/[~^@].*/, '');
  const source =
    localBranchName(localRef) ??
    (['HEAD', ''].includes(spelled) ? checkout.branch : checkout.refs.has(LOCAL_BRANCHES + spelled) ? spelled : null);
  const branch = source ?? destination;
  return branch === null ? null : { kind: 'commit', commit, branch };
}

/** On a base branch each commit is its own change, and its own trailers come first. */
async function blockedCommits(
  { checkout, invocation }: HookCall,
  { commit: tip, branch }: CommitHead,
): Promise<CheckResult[]> {
  const order = ['trailers', 'environment', 'branch', 'workspace'] as const;
  const blocked: CheckResult[] = [];
  for (const listed of await unpushedCommits(checkout.git, tip)) {
    if (!(await hasRegistry(checkout, listed.commit)) && !(await hasRegistry(checkout, listed.parent))) continue;
    const revisions = await listedRevisions(checkout, listed, branch);
    const result = await checkChange(localSource(checkout, revisions, { order, invocation }));
    if (result.status === 'blocked') blocked.push(result);
  }
  return blocked;
}

/** Returns whether the push of one branch may go ahead. */
async function checkPush(call: HookCall, target: CommitHead): Promise<boolean> {
  const { checkout, invocation } = call;
  const name = printable(target.branch ?? shortCommit(target.commit));
  try {
    const isOwnChange = (await chooseBase(checkout, target.branch, [target.commit])) !== null;
    const results = isOwnChange
      ? [await checkChange(localSource(checkout, await chooseRevisions(checkout, target), { invocation }))]
      : await blockedCommits(call, target);
    const blocked = results.filter(({ status }) => status === 'blocked');
    for (const each of blocked) {
      const what = isOwnChange ? name : `commit ${shortCommit(each.facts.comparison.headCommit ?? '')} of ${name}`;
      await printBlocked(each, `push blocked (${what})`);
    }
    return blocked.length === 0;
  } catch (error) {
    if (!(await isOutsideWriteset(error, checkout, target.commit))) throw error;
    printError(`writeset: ${name}: ${NOT_SET_UP_NOTE}\n`);
    return true;
  }
}

export async function prePush(call: HookCall): Promise<ExitCode> {
  if (process.stdin.isTTY)
    throw new Failure(
      'usage',
      'The pre-push hook is for Git to call. To judge a branch, run `writeset check --head BRANCH`.',
    );
  const input = await text(process.stdin);
  const lines = input.split(/\r?\n/).filter((line) => line !== '');
  let code: ExitCode = EXIT.ok;
  for (const target of lines.flatMap((line) => pushedBranch(call.checkout, line) ?? [])) {
    if (!(await checkPush(call, target))) code = EXIT.blocked;
  }
  return code;
}
