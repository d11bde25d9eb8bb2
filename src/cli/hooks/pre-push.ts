import { text } from 'node:stream/consumers';
import { Failure } from '../../failure.js';
import { unpushedCommits } from '../../git/history.js';
import { LOCAL_BRANCHES, localBranchName } from '../../git/repository.js';
import { shortCommit } from '../../model/words.js';
import { printable } from '../../report/render/escape.js';
import { chooseBase } from '../../sources/local/base-branch.js';
import type { Checkout } from '../../sources/local/clone.js';
import {
  type CommitHead,
  chooseRevisions,
  hasRegistry,
  isOutsideWriteset,
  singleCommitSpan,
} from '../../sources/local/revisions.js';
import { type Judged, judgeSpan } from '../../sources/local/source.js';
import { EXIT, type ExitCode, printError } from '../output.js';
import { type HookCall, NOT_SET_UP_NOTE, openHook } from './call.js';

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
async function judgeEachCommit(checkout: Checkout, { commit: tip, branch }: CommitHead): Promise<Judged[]> {
  const blocked: Judged[] = [];
  for (const { commit, parent } of await unpushedCommits(checkout.git, tip)) {
    // The history before the adoption may be long, and this asks no new process.
    if (!(await hasRegistry(checkout, commit)) && !(await hasRegistry(checkout, parent))) continue;
    const revisions = await singleCommitSpan(checkout, { kind: 'commit', commit, branch });
    const judged = await judgeSpan(checkout, revisions, {}, ['trailers', 'environment', 'branch', 'workspace']);
    if (judged.verdict.status === 'blocked') blocked.push(judged);
  }
  return blocked;
}

/** Returns whether the push of one branch may go ahead. */
async function checkBranch(call: HookCall, target: CommitHead): Promise<boolean> {
  const { checkout } = call;
  const name = printable(target.branch ?? shortCommit(target.commit));
  try {
    const isOwnChange = (await chooseBase(checkout, target.branch, [target.commit])) !== null;
    const judged = isOwnChange
      ? [await judgeSpan(checkout, await chooseRevisions(checkout, target))]
      : await judgeEachCommit(checkout, target);
    const blocked = judged.filter(({ verdict }) => verdict.status === 'blocked');
    for (const each of blocked) {
      const what = isOwnChange ? name : `commit ${shortCommit(each.loaded.comparison.headCommit ?? '')} of ${name}`;
      await (await import('./blocked.js')).printBlocked(call, each, `push blocked (${what})`);
    }
    return blocked.length === 0;
  } catch (error) {
    if (!(await isOutsideWriteset(error, checkout, target.commit))) throw error;
    printError(`writeset: ${name}: ${NOT_SET_UP_NOTE}\n`);
    return true;
  }
}

export async function prePush(args: readonly string[]): Promise<ExitCode> {
  if (process.stdin.isTTY)
    throw new Failure(
      'usage',
      'The pre-push hook is for Git to call. To judge a branch, run `writeset check --head BRANCH`.',
    );
  const [call, input] = await Promise.all([openHook(args), text(process.stdin)]);
  const lines = input.split(/\r?\n/).filter((line) => line !== '');
  let code: ExitCode = EXIT.ok;
  for (const target of lines.flatMap((line) => pushedBranch(call.checkout, line) ?? [])) {
    if (!(await checkBranch(call, target))) code = EXIT.blocked;
  }
  return code;
}
