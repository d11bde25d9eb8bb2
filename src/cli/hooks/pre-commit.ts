import { checkChange } from '../../check/check-change.js';
import { gitIn } from '../../git/repository.js';
import { diffIndex } from '../../git/worktree/raw-diff.js';
import { printable } from '../../report/render/escape.js';
import { passLine } from '../../report/render/passed.js';
import { chooseRevisions, isOutsideWriteset } from '../../sources/local/revisions.js';
import { localSource } from '../../sources/local/source.js';
import type { ExitCode } from '../output.js';
import { EXIT, printError } from '../output.js';
import { NOT_SET_UP_NOTE, openHook, printBlocked } from './call.js';

export async function preCommit(operands: string[], root: string | undefined): Promise<ExitCode> {
  // Reading the index takes longest, so it starts before the base is known. A --root may lie in another repository.
  const staged = root === undefined ? diffIndex(gitIn(process.cwd()), 'HEAD') : undefined;
  // It fails before the first commit, where nobody waits for it.
  staged?.catch(() => undefined);
  const { checkout, invocation } = await openHook(operands, root);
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
