// For tests of the installed hooks, Git's and the agents'.
import { cpSync, lstatSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { PROJECT, Repo, tempFolder } from './repo.js';
import { copyOfTemplate, sampleRepo } from './sample.js';

export function succeeded(result) {
  expect(result.code, result.output).toBe(0);
  return result;
}

export function copyOf(template) {
  const repo = new Repo();
  cpSync(template.dir, repo.dir, { recursive: true });
  return repo;
}

/** The sample, with Module a declared. */
export const declaredRepo = () =>
  copyOfTemplate('declared', () => {
    const repo = sampleRepo();
    repo.declare('a');
    return repo;
  });

export const install = (repo, ...args) => succeeded(repo.writeset('install', ...args));

/** A commit that only deletes a file of b is stopped, and names it. The file is then put back. */
export function expectStrayStopped(repo, options = {}) {
  repo.git('rm', '-q', 'b/y');
  const { code, output } = repo.commit(options);
  expect(output).toMatch(/deleted +b\/y/);
  expect(code).not.toBe(0);
  repo.git('checkout', 'HEAD', '--', 'b/y');
}

export function commitInside(repo, options = {}) {
  repo.touch('a/x');
  return repo.commit('a/x', options);
}

/** Every file below a folder: its bytes and mode, or where it links. */
export function snapshot(folder) {
  return Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return [entry.name, snapshot(path)];
      return [
        entry.name,
        entry.isSymbolicLink() ? readlinkSync(path) : [readFileSync(path, 'latin1'), lstatSync(path).mode],
      ];
    }),
  );
}

/** Copies what the package ships into a folder, and returns its bundle. */
export function copyPackage(folder = tempFolder()) {
  const { files } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  for (const path of ['package.json', ...files]) cpSync(join(PROJECT, path), join(folder, path), { recursive: true });
  return join(folder, 'dist/cli/index.js');
}

/** A PATH of Git and sh alone, so that a hook that started any other program would fail. */
export function barePath(repo) {
  const folder = tempFolder();
  for (const name of ['git', 'sh']) symlinkSync(repo.shell(`command -v ${name}`).stdout.trim(), join(folder, name));
  return folder;
}

/** The commands that a blocked run suggests, in order. */
export const commandsIn = (output) => [...output.matchAll(/^ {10}(\S.*)$/gm)].map(([, command]) => command);

/** Runs a suggested command as it is printed. */
export function follow(repo, command, options = {}) {
  expect(command).not.toMatch(/no-verify|--hard|--force/);
  const result = repo.shell(command, options);
  expect(result.code, `${command}\n${result.output}`).toBe(0);
  return result;
}

/** Runs a suggested command as an agent's sandbox would, with a Git directory that cannot be written. */
export function followSandboxed(repo, command, options = {}) {
  // Root ignores permissions until it gives that power up.
  const unprivileged = process.getuid?.() === 0 ? 'setpriv --bounding-set=-dac_override' : '';
  succeeded(repo.shell('chmod -R a-w .git'));
  try {
    const env = { LINE: command, GIT_FOLDER: repo.path('.git') };
    return follow(repo, `${unprivileged} sh -c '! test -w "$GIT_FOLDER" && eval "$LINE"'`, { ...options, env });
  } finally {
    repo.shell('chmod -R u+w .git');
  }
}
