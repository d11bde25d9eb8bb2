// The one way that writeset changes a project's files: all of them, or none.
import { join } from 'node:path';
import { Failure, toFailure } from '../../failure.js';
import type { Repository } from '../../git/repository.js';
import { bytesAt, type Edit, obstacleTo, sameBytes } from './edit.js';
import { Journal } from './journal.js';
import { withLock } from './lock.js';

export type Write = (edits: readonly Edit[]) => void;

export function refuseObstacles(top: string, edits: readonly Edit[]): void {
  for (const { path, before } of edits) {
    const obstacle = obstacleTo(top, path);
    if (obstacle !== null)
      throw new Failure('refused', `Nothing was written: ${obstacle}, so ${path} cannot be. Move it away first.`);
    if (sameBytes(bytesAt(join(top, path)), before)) continue;
    throw new Failure(
      'refused',
      before
        ? `Nothing was written: ${path} was changed meanwhile. Run it again.`
        : `Nothing was written: ${path} is already there. Move it away first.`,
    );
  }
}

function writeAll(top: string, journal: Journal, edits: readonly Edit[]): void {
  if (edits.length === 0) return;
  try {
    journal.prepare(edits);
    refuseObstacles(top, edits);
  } catch (error) {
    journal.end();
    throw error instanceof Failure ? error : unwritten(error);
  }
  try {
    journal.apply(edits);
  } catch (error) {
    journal.settle();
    throw unwritten(error);
  }
  journal.end();
}

function unwritten(error: unknown): Failure {
  const { code, message } = toFailure(error);
  return new Failure(code, `Nothing was written: ${message}`);
}

/** Runs `work` as the worktree's only writer, once what a killed one left is undone. Plan inside it. */
export function asWriter<T>({ top, gitDir }: Repository, work: (write: Write) => Promise<T>): Promise<T> {
  const journal = new Journal(top, join(gitDir, 'writeset', 'journal'));
  return withLock(join(gitDir, 'writeset', 'writers'), (confirm) => {
    journal.settle();
    return work((edits) => {
      confirm();
      writeAll(top, journal, edits);
    });
  });
}
