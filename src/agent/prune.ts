import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../git/worktree/files.js';

/** Removes a folder's old files. One from the future goes too, or a clock that was set back would keep it for ever. */
export function prune(folder: string, keptForMs: number): void {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const written = statOf(file)?.mtimeMs;
    if (written !== undefined && Math.abs(Date.now() - written) > keptForMs) rmSync(file, { force: true });
  }
}
