import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../git/repository.js';

export interface Edit {
  /** From the top of the repository. */
  path: string;
  text: string;
}

/** Replaces each file in one step, so that none is ever half written. */
export async function applyEdits({ top }: Repository, edits: readonly Edit[]): Promise<void> {
  for (const { path, text } of edits) {
    const draft = join(top, `${path}.${process.pid}`);
    try {
      writeFileSync(draft, text);
      renameSync(draft, join(top, path));
    } finally {
      rmSync(draft, { force: true });
    }
  }
}
