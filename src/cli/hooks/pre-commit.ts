import { judgeSpan } from '../../load/judge-local.js';
import { isOutsideWriteset } from '../../load/outside.js';
import { chooseSpan } from '../../load/span.js';
import { printable } from '../../render/escape.js';
import { passLine } from '../../render/verdict.js';
import { EXIT, type ExitCode, printError } from '../output.js';
import { NOT_SET_UP_NOTE, openHook } from './shared.js';

export async function preCommit(args: readonly string[]): Promise<ExitCode> {
  const call = await openHook(args);
  const { checkout } = call;
  try {
    const judged = await judgeSpan(checkout, await chooseSpan(checkout, { kind: 'index' }));
    if (judged.judgement.status === 'blocked') {
      await (await import('./blocked.js')).printBlocked(call, judged, 'commit blocked');
      return EXIT.blocked;
    }
    printError(
      `${judged.span.mergesIntoBase ? 'writeset: a merge on a base branch is not judged' : printable(passLine(judged.judgement))}\n`,
    );
  } catch (error) {
    if (!(await isOutsideWriteset(error, checkout))) throw error;
    printError(`writeset: ${NOT_SET_UP_NOTE}\n`);
  }
  return EXIT.ok;
}
