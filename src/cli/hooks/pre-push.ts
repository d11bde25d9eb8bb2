import { text } from 'node:stream/consumers';
import { checkPush } from '../../check/push.js';
import { formatLines } from '../../declaration/format.js';
import { Failure } from '../../failure.js';
import { shortCommit } from '../../model/words.js';
import { printable } from '../../report/render/escape.js';
import { type PushedBranch, pushedBranch } from '../../sources/local/push.js';
import { isOutsideWriteset } from '../../sources/local/revisions.js';
import { EXIT, type ExitCode, printError } from '../output.js';
import { type HookCall, NOT_SET_UP_NOTE, printBlocked } from './call.js';

/** Returns whether the push of one branch may go ahead. */
async function mayPush({ checkout, operands: [remote], invocation }: HookCall, push: PushedBranch): Promise<boolean> {
  const { branch, commit } = push.head;
  const name = printable(branch ?? shortCommit(commit));
  try {
    const { blocked, forPullRequest } = await checkPush(checkout, push, remote, invocation);
    for (const { result, commit: alone } of blocked) {
      await printBlocked(result, `push blocked (${alone === null ? name : `commit ${shortCommit(alone)} of ${name}`})`);
    }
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
