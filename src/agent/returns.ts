// How often a turn has been sent back. The payload only says whether it was, so the count is kept on disk.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const MOST_RETURNS = 2;
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export interface Turn {
  session: string;
  /** Undefined if the agent does not say. */
  wasSentBack: boolean | undefined;
}

function prune(folder: string): void {
  for (const name of readdirSync(folder)) {
    const written = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > KEPT_FOR_MS) rmSync(join(folder, name), { force: true });
  }
}

/** Notes how a turn ends, and says whether to send the agent back. Where no count can be kept, it goes back once. */
export function sendsBack(gitDir: string | undefined, { session, wasSentBack }: Turn, hasErrors: boolean): boolean {
  const once = hasErrors && wasSentBack === false;
  if (gitDir === undefined) return once;
  const folder = join(gitDir, 'writeset', 'turns');
  const file = join(folder, createHash('sha256').update(session).digest('hex').slice(0, 32));
  try {
    const counted = statSync(file, { throwIfNoEntry: false }) ? Number.parseInt(readFileSync(file, 'utf8'), 10) : 0;
    const returns = wasSentBack === false ? 0 : Math.max(counted, wasSentBack ? 1 : 0);
    if (!hasErrors || !(returns < MOST_RETURNS)) {
      // Another hook may keep this turn going, so its count stays until the next one starts.
      if (!wasSentBack) rmSync(file, { force: true });
      return false;
    }
    mkdirSync(folder, { recursive: true });
    prune(folder);
    writeFileSync(file, String(returns + 1));
    return true;
  } catch {
    return once;
  }
}
