// One start of a worker's program. Whatever it started ends with it, so that nothing writes after the check.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import pidtree from 'pidtree';
import { errorCode, Failure } from '../failure.js';
import type { Environment } from '../git/git.js';

const GRACE_MS = 5000;
const POLL_MS = 25;
const STANDARD_ERROR = 2;
const HAS_GROUPS = process.platform !== 'win32';

export interface Launch {
  command: readonly string[];
  cwd: string;
  variables: Environment;
  input: string;
  seconds: number | undefined;
  interrupt: AbortSignal;
  /** Is given each line of its standard output, and must then pass it on. */
  onLine?: (line: string) => void;
}

/** False once nothing of the group is left. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

/** A client may give each of its commands a group of its own. Those can be found only while it lives, and with `ps`. */
async function groupsOf({ exitCode, signalCode }: ChildProcess, pid: number): Promise<number[]> {
  const isAlive = exitCode === null && signalCode === null;
  return [pid, ...(isAlive ? await pidtree(pid).catch(() => []) : [])];
}

async function endAll(child: ChildProcess): Promise<void> {
  const { pid } = child;
  if (pid === undefined) return;
  if (!HAS_GROUPS) {
    spawn.sync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  let groups = (await groupsOf(child, pid)).filter((group) => signalGroup(group, 'SIGTERM'));
  for (let waited = 0; waited < GRACE_MS && groups.length > 0; waited += POLL_MS) {
    await sleep(POLL_MS);
    groups = groups.filter((group) => signalGroup(group, 0));
  }
  for (const group of groups) signalGroup(group, 'SIGKILL');
}

export const interrupted = (): Failure => new Failure('interrupted', 'The run was interrupted.');

function exitOf(child: ChildProcess, { command: [program], seconds, interrupt }: Launch): Promise<Failure | null> {
  return new Promise((resolve) => {
    const timer =
      seconds === undefined
        ? undefined
        : setTimeout(
            () => end(new Failure('worker-timeout', `The worker was stopped after ${seconds} s, its --timeout.`)),
            seconds * 1000,
          );
    const onInterrupt = (): void => end(interrupted());
    function end(failure: Failure | null): void {
      clearTimeout(timer);
      interrupt.removeEventListener('abort', onInterrupt);
      resolve(failure);
    }
    interrupt.addEventListener('abort', onInterrupt);
    child.on('error', (error) => {
      const cause = errorCode(error) === 'ENOENT' ? 'it was not found' : (errorCode(error) ?? error.message);
      const remedy = 'Name a program on PATH, or one that can be executed by its path from the project root.';
      end(new Failure('worker-start', `The worker ${program} could not be started (${cause}). ${remedy}`));
    });
    child.on('exit', (code, signal) => {
      const how = code === null ? `was ended by ${signal}` : `exited with ${code}`;
      end(code === 0 ? null : new Failure('worker-exit', `The worker ${how}. Its output is on standard error.`));
    });
  });
}

/** Null if it ended well. */
export async function launch(options: Launch): Promise<Failure | null> {
  const { command, cwd, variables, input, interrupt, onLine } = options;
  if (interrupt.aborted) return interrupted();
  const [program = '', ...args] = command;
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, PWD: cwd, ...variables },
    stdio: ['pipe', onLine ? 'pipe' : STANDARD_ERROR, STANDARD_ERROR],
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  // A worker need not read its input.
  child.stdin?.on('error', () => undefined).end(input);
  const lines = onLine && child.stdout && createInterface(child.stdout).on('line', onLine);
  const read = lines ? once(lines, 'close') : null;
  const failure = await exitOf(child, options);
  await endAll(child);
  // A process that left the group may hold the pipes for ever.
  await Promise.race([read, sleep(GRACE_MS, null, { ref: false })]);
  child.stdin?.destroy();
  child.stdout?.destroy();
  return failure;
}
