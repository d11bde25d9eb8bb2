// Real temporary repositories, and the built command run inside them.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { agentSignIn } from '../../src/model/agent-signs.js';
import { Files } from './files.js';

export { asJson } from './files.js';
export * from './verdicts.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(PROJECT, 'dist/cli/index.js');
/** Node's flags for a process whose pauses take no time. */
export const SKIP_WAITS = ['--require', join(PROJECT, 'test/support/skip-waits.cjs')];
export const IS_WINDOWS = process.platform === 'win32';

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'writeset-test-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** A new empty folder, removed when the test file ends. */
export const tempFolder = () => mkdtempSync(join(scratch, 't'));

export const slashed = (path) => path.replaceAll('\\', '/');

export function writeScript(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`);
  chmodSync(path, 0o755);
}

const globalConfig = join(scratch, 'gitconfig');
writeFileSync(
  globalConfig,
  '[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n[maintenance]\nauto = false\n[protocol "file"]\nallow = always\n',
);

const commandFolder = join(scratch, 'bin');
writeScript(join(commandFolder, 'writeset'), `exec "${slashed(process.execPath)}" "${slashed(CLI)}" "$@"`);

const isInherited = ([name]) =>
  !/^(GIT_|GITHUB_|WRITESET_|CLAUDE_|CODEX_|COPILOT_|CURSOR_|GEMINI_|HUSKY$|CI$|FORCE_COLOR$|NODE_EXTRA_CA_CERTS$)/.test(
    name,
  ) && !agentSignIn({ [name]: '1' });

/** The environment of every test process: the user's own settings for Git, writeset and agents must not reach it. */
export const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(isInherited)),
  HOME: scratch,
  USERPROFILE: scratch,
  GIT_CONFIG_GLOBAL: globalConfig,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_EDITOR: 'true',
  NO_COLOR: '1',
};

export class Repo extends Files {
  dir: string;

  constructor(dir = join(tempFolder(), 'repo')) {
    super();
    this.dir = dir;
    mkdirSync(dir, { recursive: true });
  }

  static init(...flags) {
    const repo = new Repo();
    repo.git('init', '-q', '--template=', ...flags);
    return repo;
  }

  path(path) {
    return join(this.dir, path);
  }

  /** A last argument that is an object gives `env`, `input`, or a `cwd` inside the repository. */
  run(program, ...args) {
    const { env = {}, input = '', cwd = '.' } = typeof args.at(-1) === 'object' ? args.pop() : {};
    const options = { cwd: this.path(cwd), env: { ...ENV, ...env }, input, maxBuffer: 2 ** 28, timeout: 150_000 };
    const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, encoding: 'utf8' });
    if (error && status === null) throw error;
    return { code: status, stdout, stderr, output: stdout + stderr };
  }

  tryGit(...args) {
    return this.run('git', ...args);
  }

  git(...args) {
    const { code, stdout, output } = this.tryGit(...args);
    if (code !== 0) throw new Error(`git ${args.join(' ')} failed: ${output}`);
    return stdout.trim();
  }

  writeset(...args) {
    return this.run(process.execPath, CLI, ...args);
  }

  /** Runs a line as a user would paste it, with `writeset` on PATH. */
  shell(line, options = {}) {
    return this.run('sh', '-c', line, {
      ...options,
      env: { PATH: commandFolder + delimiter + process.env.PATH, ...options.env },
    });
  }

  /** A command's JSON, with its exit status as `code`. */
  json(command, ...args) {
    const { code, stdout, output } = this.writeset(command, '--format', 'json', ...args);
    if (!stdout.startsWith('{')) throw new Error(`${command} printed no JSON: ${output}`);
    return { ...JSON.parse(stdout), code };
  }

  check(...args) {
    return this.json('check', ...args);
  }

  declare(...args) {
    const { code, output } = this.writeset('declare', ...args);
    if (code !== 0) throw new Error(`declare failed: ${output}`);
  }

  exists(path) {
    return existsSync(this.path(path));
  }

  read(path) {
    return readFileSync(this.path(path), 'utf8');
  }

  write(path, content = `${path}\n`) {
    mkdirSync(dirname(this.path(path)), { recursive: true });
    writeFileSync(this.path(path), content);
  }

  touch(...paths) {
    for (const path of paths) appendFileSync(this.path(path), 'one more line\n');
  }

  remove(...paths) {
    for (const path of paths) rmSync(this.path(path), { recursive: true });
  }

  /** Commits everything without the hooks, and returns the commit. */
  save(message = 'Work') {
    this.git('add', '-A');
    this.git('commit', '-q', '--no-verify', '--allow-empty', '-m', message);
    return this.git('rev-parse', 'HEAD');
  }

  /** `git commit`, through the hooks. */
  commit(...args) {
    return this.tryGit('commit', '-m', 'Work', ...args);
  }

  /** Commits a change on main, and comes back. */
  onMain(change) {
    const branch = this.git('branch', '--show-current');
    this.git('switch', '-q', 'main');
    change();
    this.save('Work on main');
    this.git('switch', '-q', branch);
  }

  /** Makes a change part of the base: commits it on main, and merges main in. */
  inBase(change) {
    this.onMain(change);
    this.git('merge', '-q', '--no-verify', 'main');
  }

  /** Adds a bare `origin` that has main, and returns it. */
  addOrigin() {
    const origin = Repo.init('--bare');
    this.git('remote', 'add', 'origin', origin.dir);
    this.git('push', '-q', '--no-verify', 'origin', 'main');
    return origin;
  }
}

/** The options that put a script in front of Git. It runs the real one as `$real`. */
export function withGit(repo, script) {
  const folder = tempFolder();
  writeScript(
    join(folder, 'git'),
    `real='${repo.shell('command -v git').stdout.trim()}'\n${script}\nexec "$real" "$@"`,
  );
  return { env: { PATH: folder + delimiter + process.env.PATH } };
}
