// The one way that writeset changes files: all of them, or none.
import { accessSync, constants, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode, Failure, toFailure } from '../failure.js';
import type { Worktree } from '../git/worktree/worktree.js';
import { bytesAt, bytesOf, type FileEdit, obstacleTo, refusal, sameBytes } from './file-edit.js';
import { discard, put, recover, saveCopies, saveList, type UndoRecord, undo } from './journal.js';
import { OVERTAKEN, withLock } from './lock.js';

/**
 * Edits to the `project` are to regular files of the working tree, and the next writer undoes them after a kill.
 * Edits to `hooks` may be anywhere, and other worktrees share those files, so a late undoing could lose a hook.
 * Their order must let planning again finish the job.
 */
export type WriteEdits = (target: 'project' | 'hooks', edits: readonly FileEdit[]) => void;

export function refuseObstacles(top: string, edits: readonly FileEdit[]): void {
  for (const { path, before } of edits) {
    const obstacle = obstacleTo(top, path);
    if (obstacle !== null) throw refusal(`${path} cannot be written, since ${obstacle}. Move that away first.`);
    if (sameBytes(bytesAt(join(top, path)), bytesOf(before))) continue;
    throw refusal(
      `${path} ${before ? 'was changed meanwhile. Run it again' : 'is already there. Move it away first'}.`,
    );
  }
}

type Work<T> = (write: WriteEdits) => Promise<T>;

/** `home` has the lock and the journal. */
function writeIn<T>(top: string, home: string, work: Work<T>): Promise<T> {
  const journal = { top, folder: join(home, 'writeset', 'journal') };
  return withLock(join(home, 'writeset', 'writers'), (confirm) => {
    recover(journal);
    return work((target, edits) => {
      const records: UndoRecord[] = [];
      let applied = 0;
      try {
        for (const [index, edit] of edits.entries()) {
          confirm();
          records.push(saveCopies(journal, edit, index));
        }
        if (target === 'project' && edits.length > 0) {
          saveList(journal, records);
          refuseObstacles(top, edits);
        }
        for (const { path, after } of edits) {
          confirm();
          put(journal, path, after && `${applied}.new`);
          applied += 1;
        }
      } catch (error) {
        // Whoever took the lock over has dealt with this journal, and may have begun another.
        if (errorCode(error) === OVERTAKEN) throw error;
        undo(journal, records, (_, index) => index < applied);
        discard(journal);
        const { code, message } = toFailure(error);
        throw error instanceof Failure ? error : new Failure(code, `Nothing was written: ${message}`);
      }
      discard(journal);
    });
  });
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs `work` as the worktree's only writer, once what a killed one left is undone. Plan inside it.
 * An agent's sandbox may keep the Git directory read-only. The write is then still undone if it fails, but not after a kill.
 */
export async function asWriter<T>({ top, gitDir }: Pick<Worktree, 'top' | 'gitDir'>, work: Work<T>): Promise<T> {
  if (isWritable(gitDir)) return writeIn(top, gitDir, work);
  const home = mkdtempSync(join(tmpdir(), 'writeset-'));
  try {
    return await writeIn(top, home, work);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
