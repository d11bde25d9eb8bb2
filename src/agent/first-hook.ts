// A client may load our hooks twice: from the user's settings and the project's, or from its own and Claude Code's.
// Both get the same payload, at once or in turn. Only the first answers, or the agent would be told everything twice.
import { randomUUID } from 'node:crypto';
import { linkSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../failure.js';
import type { AgentName } from '../model/agents.js';
import { sha256 } from '../model/digest.js';
import { prune } from './prune.js';

/** Which of our settings files a call came through. */
export interface Hook {
  name: AgentName;
  isUsers: boolean;
}

/** Longer than a hook may run, since the next one may wait for it. */
const KEPT_FOR_MS = 120_000;

/** A link appears with its content, and only for one of two that race. */
function createOnce(file: string, content: string): void {
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, content);
  try {
    linkSync(draft, file);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A payload may truly come twice, so it belongs to the hook that had it first. Where no note can be kept, all answer. */
export function isFirstHook(gitDir: string, { name, isUsers }: Hook, payload: string): boolean {
  const folder = join(gitDir, 'writeset', 'calls');
  const file = join(folder, sha256(payload.trim()).slice(0, 32));
  const own = `${name} ${isUsers ? 'user' : 'project'}`;
  try {
    mkdirSync(folder, { recursive: true });
    prune(folder, KEPT_FOR_MS);
    createOnce(file, own);
    if (readFileSync(file, 'utf8') !== own) return false;
    utimesSync(file, new Date(), new Date());
    return true;
  } catch {
    return true;
  }
}
