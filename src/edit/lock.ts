// Each contender leaves a ticket, and holds the lock if it then sees no other. Nobody ever takes over a ticket,
// so two processes that both find a dead one cannot both win.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmdirSync, rmSync, utimes, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, Failure } from '../failure.js';
import { statOf } from '../git/worktree/files.js';

export const OVERTAKEN = 'busy';

const MOST_MISSES = 100;
/** Two contenders that arrive together both step back, so one sight of a ticket does not show a holder. */
const MOST_COLLISIONS = 10;
const HEARTBEAT_MS = 1000;
/** A process id proves nothing on another host or once it is reused, so a silent ticket lapses too. */
const SILENCE_MS = 30_000;

const HOST = Buffer.from(hostname()).toString('hex').slice(0, 64);

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) !== 'EPERM';
  }
}

function isLive(folder: string, name: string): boolean {
  const [host, pid] = name.split('.');
  const silence = Math.abs(Date.now() - (statOf(join(folder, name))?.mtimeMs ?? 0));
  return silence < SILENCE_MS && !(host === HOST && hasEnded(Number(pid)));
}

async function acquire(folder: string, whenHeld?: Failure): Promise<string> {
  let collisions = 0;
  for (let misses = 0; ; ) {
    const own = `${HOST}.${process.pid}.${randomUUID()}`;
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, own), '');
    } catch (error) {
      // The last holder has just removed the folder.
      misses += 1;
      if (errorCode(error) === 'ENOENT' && misses < MOST_MISSES) continue;
      throw error;
    }
    const others = readdirSync(folder).filter((name) => name !== own);
    if (!others.some((name) => isLive(folder, name))) {
      for (const name of others) rmSync(join(folder, name), { force: true });
      return join(folder, own);
    }
    rmSync(join(folder, own), { force: true });
    collisions += 1;
    if (whenHeld && collisions > MOST_COLLISIONS) throw whenHeld;
    await sleep(20 + Math.random() * 100);
  }
}

function renew(ticket: string): void {
  try {
    utimesSync(ticket, new Date(), new Date());
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    throw new Failure(OVERTAKEN, 'Another writeset command ran meanwhile, so nothing was written. Run it again.');
  }
}

/** Takes the empty folders along, so that a refusal or `uninstall` leaves nothing behind. */
function release(ticket: string): void {
  rmSync(ticket, { force: true });
  try {
    rmdirSync(dirname(ticket));
    rmdirSync(dirname(dirname(ticket)));
  } catch {
    // Another ticket is there, or the cache.
  }
}

/**
 * Runs `work` alone. It calls `confirm` before each write, since a process that was suspended loses its turn.
 * With `whenHeld`, that is thrown in place of waiting.
 */
export async function withLock<T>(
  folder: string,
  work: (confirm: () => void) => Promise<T>,
  whenHeld?: Failure,
): Promise<T> {
  const ticket = await acquire(folder, whenHeld);
  const heartbeat = setInterval(() => utimes(ticket, new Date(), new Date(), () => undefined), HEARTBEAT_MS).unref();
  try {
    return await work(() => renew(ticket));
  } finally {
    clearInterval(heartbeat);
    release(ticket);
  }
}
