// Runs a command from the source, inside the test's own process. Git and the disk are real, and Node starts only once.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';
import { toFailure } from '../../src/failure.js';
import { printable } from '../../src/report/render/escape.js';
import { CLI, ENV } from '../support/repo.js';

/** Like `repo.writeset`. It borrows the process's globals, so only one may run at a time. */
export async function writeset(repo, ...args) {
  const { env = {}, cwd = '.' } = typeof args.at(-1) === 'object' ? args.pop() : {};
  const printed = { stdout: '', stderr: '' };
  const capture = (name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      printed[name] += text;
      return true;
    });
  const spies = [capture('stdout'), capture('stderr'), vi.spyOn(process, 'cwd').mockReturnValue(repo.path(cwd))];
  const own = { env: process.env, argv: process.argv };
  // The hooks that `install` writes call the built command.
  Object.assign(process, { env: { ...ENV, ...env }, argv: [process.execPath, CLI, ...args] });
  const children = [];
  const onChild = ({ process: child }) => children.push(child);
  subscribe('child_process', onChild);
  const code = await runProgram(args).catch((error) => {
    printed.stderr += `writeset: ${printable(toFailure(error).message)}\n`;
    return 2;
  });
  unsubscribe('child_process', onChild);
  // A `git cat-file` runs until its input ends.
  for (const child of children) child.stdin?.end();
  Object.assign(process, own);
  for (const spy of spies) spy.mockRestore();
  return { code, ...printed, output: printed.stdout + printed.stderr };
}

/** Like `repo.json`. */
export async function json(repo, command, ...args) {
  const { code, stdout, output } = await writeset(repo, command, '--format', 'json', ...args);
  if (!stdout.startsWith('{')) throw new Error(`${command} printed no JSON: ${output}`);
  return { ...JSON.parse(stdout), code };
}
