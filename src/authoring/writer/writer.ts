// The one way that writeset changes a project's files: all of them, or none.

import { join } from 'node:path';
import { errorCode, Failure, toFailure } from '../../failure.js';
import type { Worktree } from '../../git/worktree/worktree.js';
import { refusal } from '../refusal.js';
import { bytesAt, type Edit, obstacleTo, sameBytes } from './edit.js';
import { Journal } from './journal.js';
import { OVERTAKEN, withLock } from './lock.js';

export type Write = (edits: readonly Edit[]) => void;

export function refuseObstacles(top: string, edits: readonly Edit[]): void {
  for (const { path, before } of edits) {
    const obstacle = obstacleTo(top, path);
    if (obstacle !== null) throw refusal(`${path} cannot be written, since ${obstacle}. Move that away first.`);
    if (sameBytes(bytesAt(join(top, path)), before)) continue;
    throw refusal(
      `${path} ${before ? 'was changed meanwhile. Run it again' : 'is already there. Move it away first'}.`,
    );
  }
}

function writeAll(top: string, journal: Journal, edits: readonly Edit[]): void {
  if (edits.length === 0) return;
  let isApplying = false;
  try {
    journal.prepare(edits);
    refuseObstacles(top, edits);
    isApplying = true;
    journal.apply(edits);
  } catch (error) {
    // Whoever took the lock over has settled this journal, and may have begun another.
    if (errorCode(error) === OVERTAKEN) throw error;
    if (isApplying) journal.settle();
    else journal.end();
    const { code, message } = toFailure(error);
    throw error instanceof Failure ? error : new Failure(code, `Nothing was written: ${message}`);
  }
  journal.end();
}

/** Runs `work` as the worktree's only writer, once what a killed one left is undone. Plan inside it. */
export function asWriter<T>({ top, gitDir }: Worktree, work: (write: Write) => Promise<T>): Promise<T> {
  return withLock(join(gitDir, 'writeset', 'writers'), (confirm) => {
    const journal = new Journal(top, join(gitDir, 'writeset', 'journal'), confirm);
    journal.settle();
    return work((edits) => writeAll(top, journal, edits));
  });
}
