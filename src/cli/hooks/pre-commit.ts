import { printable } from '../../report/render/escape.js';
import { passLine } from '../../report/render/summary.js';
import { chooseRevisions, isOutsideWriteset } from '../../sources/local/revisions.js';
import { judgeSpan } from '../../sources/local/source.js';
import { EXIT, type ExitCode, printError } from '../output.js';
import { NOT_SET_UP_NOTE, openHook } from './call.js';

export async function preCommit(args: readonly string[]): Promise<ExitCode> {
  const call = await openHook(args);
  const { checkout } = call;
  try {
    const judged = await judgeSpan(checkout, await chooseRevisions(checkout, { kind: 'index' }));
    if (judged.verdict.status === 'blocked') {
      await (await import('./blocked.js')).printBlocked(call, judged, 'commit blocked');
      return EXIT.blocked;
    }
    printError(
      `${judged.revisions.mergesIntoBase ? 'writeset: a merge on a base branch is not judged' : printable(passLine(judged.verdict))}\n`,
    );
  } catch (error) {
    if (!(await isOutsideWriteset(error, checkout))) throw error;
    printError(`writeset: ${NOT_SET_UP_NOTE}\n`);
  }
  return EXIT.ok;
}
