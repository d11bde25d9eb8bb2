// What one hook of an agent's session leaves on disk for the next.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod/v3';
import { sha256 } from '../model/digest.js';
import { prune } from './prune.js';

const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

const OBJECT_ID = z.string().regex(/^[0-9a-f]{40,64}$/);

const SESSION = z.object({
  /** The working files, less what the agent wrote and still answers for. */
  baseline: OBJECT_ID.nullable(),
  /** HEAD when the turn began. */
  head: OBJECT_ID.nullable(),
  /** What the person was last told of the turn's traces, so that they are told once. */
  traces: z.string(),
  /** The working files when the agent last stopped, if it left errors. */
  left: OBJECT_ID.nullable(),
  declared: z.object({ inForce: z.string(), ofBranch: z.string() }).nullable(),
  /** How often this turn was sent back. */
  returns: z.number(),
  wasLetGo: z.boolean(),
  /** Whether the client calls us at each prompt. The first release's settings do not ask it to. */
  tellsOfPrompts: z.boolean(),
});

export type Session = z.infer<typeof SESSION>;

export const NEW_SESSION: Session = {
  baseline: null,
  head: null,
  traces: '',
  left: null,
  declared: null,
  returns: 0,
  wasLetGo: false,
  tellsOfPrompts: false,
};

const folderIn = (gitDir: string): string => join(gitDir, 'writeset', 'turns');
const fileOf = (gitDir: string, name: string): string => join(folderIn(gitDir), sha256(name).slice(0, 32));

/** One that cannot be read starts afresh, which blames the agent for more and never for less. */
export function readSession(gitDir: string, name: string): Session {
  try {
    return SESSION.parse(JSON.parse(readFileSync(fileOf(gitDir, name), 'utf8')));
  } catch {
    return NEW_SESSION;
  }
}

/** False where the Git directory cannot be written. */
export function saveSession(gitDir: string, name: string, session: Session): boolean {
  try {
    mkdirSync(folderIn(gitDir), { recursive: true });
    prune(folderIn(gitDir), KEPT_FOR_MS);
    writeFileAtomic.sync(fileOf(gitDir, name), JSON.stringify(session), { fsync: false });
    return true;
  } catch {
    return false;
  }
}
