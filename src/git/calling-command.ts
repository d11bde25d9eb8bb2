// Git tells a hook nothing of its own command line, so the process list is the only place to see it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const PROCESS = /^ *(\d+) +(\d+) (.*)$/gm;
const GIT_COMMITTING = /^(?:\S*\/)?git(?:-| (?:.* )?)(?:commit|merge)(?: |$)/;

/** The command of the Git that is making a commit, with its quoting lost. Null where `ps` cannot tell, as on Windows. */
export async function callingCommand(): Promise<string | null> {
  const listing = promisify(execFile)('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'args='], { maxBuffer: 2 ** 26 });
  const { stdout } = await listing.catch(() => ({ stdout: '' }));
  const processes = new Map(
    [...stdout.matchAll(PROCESS)].map(([, id, parent, args]) => [Number(id), { parent, args }]),
  );
  for (let id = process.ppid; id > 0 && processes.has(id); id = Number(processes.get(id)?.parent)) {
    const args = processes.get(id)?.args?.trim() ?? '';
    if (GIT_COMMITTING.test(args)) return args;
  }
  return null;
}
