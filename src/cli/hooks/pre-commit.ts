import { checkChange } from '../../check/check-change.js';
import type { RawDiff } from '../../git/worktree/raw-diff.js';
import { printable } from '../../report/render/escape.js';
import { passLine } from '../../report/render/passed.js';
import { chooseRevisions, isOutsideWriteset } from '../../sources/local/revisions.js';
import { localSource } from '../../sources/local/source.js';
import type { ExitCode } from '../output.js';
import { EXIT, printError } from '../output.js';
import type { HookCall } from './call.js';
import { NOT_SET_UP_NOTE, printBlocked } from './call.js';

export async function preCommit({ checkout, invocation }: HookCall, staged?: Promise<RawDiff>): Promise<ExitCode> {
  try {
    const revisions = await chooseRevisions(checkout, { kind: 'index' });
    const result = await checkChange(localSource(checkout, revisions, { invocation, staged }));
    if (result.status === 'blocked') {
      await printBlocked(result, 'commit blocked');
      return EXIT.blocked;
    }
    printError(`${printable(passLine(result))}\n`);
  } catch (error) {
    if (!(await isOutsideWriteset(error, checkout))) throw error;
    printError(`writeset: ${NOT_SET_UP_NOTE}\n`);
  }
  return EXIT.ok;
}
