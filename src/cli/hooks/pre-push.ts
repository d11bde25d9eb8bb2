import { text } from 'node:stream/consumers';
import { checkPush } from '../../check/push.js';
import { formatLines } from '../../declaration/format.js';
import { Failure } from '../../failure.js';
import type { Finding } from '../../judge/finding.js';
import { listed, shortCommit } from '../../model/words.js';
import { printable } from '../../report/render/escape.js';
import { cut } from '../../report/render/groups.js';
import { type PushedBranch, pushedBranch } from '../../sources/local/push.js';
import { isOutsideWriteset } from '../../sources/local/revisions.js';
import { EXIT, type ExitCode, printError } from '../output.js';
import { withLateProgress } from '../progress.js';
import { type HookCall, NOT_SET_UP_NOTE, printBlocked } from './call.js';

const MOST_STALE = 5;
/** Of the commits that are blocked. */
const MOST_EXPLAINED = 10;
const MOST_NAMED = 20;

function printStale(name: string, stale: readonly Finding[]): void {
  const lines = cut(
    stale,
    MOST_STALE,
    ({ rule, message }) => `  warning[${rule}]: ${printable(message)}\n`,
    (rest) => `  and ${rest} more\n`,
  );
  printError(
    `writeset: ${name} is behind its base branch. Merge that or rebase on it, and check the work:\n${lines.join('')}`,
  );
}

/** Returns whether the push of one branch may go ahead. */
async function mayPush({ checkout, operands: [remote], invocation }: HookCall, push: PushedBranch): Promise<boolean> {
  const { branch, commit } = push.head;
  const name = printable(branch ?? shortCommit(commit));
  try {
    const { blocked, forPullRequest, stale } = await withLateProgress(
      `writeset: checking the commits of ${name}`,
      (onProgress) => checkPush(checkout, push, { remote, invocation, onProgress }),
    );
    if (stale.length > 0) printStale(name, stale);
    for (const { result, commit: alone } of blocked.slice(0, MOST_EXPLAINED)) {
      await printBlocked(result, `push blocked (${alone === null ? name : `commit ${shortCommit(alone)} of ${name}`})`);
    }
    const others = blocked.slice(MOST_EXPLAINED).map(({ commit: alone }) => shortCommit(alone ?? commit));
    if (others.length > 0) printError(`writeset: also blocked: ${listed(others, MOST_NAMED)}\n`);
    if (forPullRequest) {
      const lines = formatLines(forPullRequest).map((line) => `  ${printable(line)}\n`);
      printError(
        `writeset: ${name} passes, but its commits' trailers fall short. Put this in the pull request's description:\n\n${lines.join('')}\n`,
      );
    }
    return blocked.length === 0;
  } catch (error) {
    if (!(await isOutsideWriteset(error, checkout, commit))) throw error;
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
  for (const push of lines.flatMap((line) => pushedBranch(call.checkout, line) ?? [])) {
    if (!(await mayPush(call, push))) code = EXIT.blocked;
  }
  return code;
}
