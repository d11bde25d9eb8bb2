// Installing runs in process. The hooks that it writes run the built command, under real Git.
import { chmodSync } from 'node:fs';
import { expect } from 'vitest';
import { json, writeset } from '../authoring/in-process.js';
import { snapshot, succeeded } from '../support/hooks.js';

export const install = async (repo, ...args) => succeeded(await writeset(repo, 'install', ...args));

export const uninstall = async (repo, ...args) => succeeded(await writeset(repo, 'uninstall', ...args));

/** Commits what `change` and `install` write on main, where a project's own set-up belongs, and merges it in. */
export async function installInBase(repo, change = () => {}, ...args) {
  repo.git('switch', '-q', 'main');
  change();
  await install(repo, ...args);
  repo.save('Install');
  repo.git('switch', '-q', 'f');
  repo.git('merge', '-q', '--no-verify', 'main');
}

export function writeExecutable(repo, path, text) {
  repo.write(path, text);
  chmodSync(repo.path(path), 0o755);
}

export const errorsOf = (report) => report.checks.filter(({ status }) => status === 'error');

/** The rows that `doctor` gives to the hooks. */
export const hookRows = async (repo, options = {}) =>
  (await json(repo, 'doctor', options)).checks
    .filter(({ check }) => check === 'hooks')
    .map(({ status, message, fix }) => `${status} ${message}; ${fix}`);

export const ALL_WELL = [expect.stringMatching(/^ok .*pre-commit, commit-msg and pre-push: ran and reached/)];

/** `install` fails with this message, and writes nothing. Returns the message. */
export async function expectRefusal(repo, message) {
  const before = snapshot(repo.dir);
  const result = await writeset(repo, 'install');
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(snapshot(repo.dir)).toEqual(before);
  return result.stderr;
}
