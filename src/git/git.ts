// Spawns Git directly: simple-git drops GIT_INDEX_FILE, hides exit codes and costs a hook too much time.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { errorCode, Failure } from '../failure.js';

export const OLDEST_GIT = '2.31';

/** The first Git that can merge two commits without a working tree. */
export const GIT_THAT_MERGES = '2.38';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface GitResult {
  code: number;
  stdout: Buffer;
  stderr: string;
}

/** Replacement objects would change a tree under its id, and optional locks would write the user's index. */
const FIXED = { GIT_NO_REPLACE_OBJECTS: '1', GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
const PATHSPEC_SWITCHES = {
  GIT_LITERAL_PATHSPECS: '0',
  GIT_GLOB_PATHSPECS: '0',
  GIT_NOGLOB_PATHSPECS: '0',
  GIT_ICASE_PATHSPECS: '0',
};

/** For a Git in another worktree or a submodule, which a hook's variables would point back at this one. */
export const OUTSIDE_A_HOOK = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

export const OBJECT_REMEDY =
  'In a partial clone, reconnect and run it again. Otherwise run `git fsck`, and fetch or clone afresh.';

export function gitFailure(args: readonly string[], stderr: string): Failure {
  const said = stderr.trim().split(/\n+/).slice(0, 3).join(' ').slice(0, 600).replace(/\.$/, '') || 'it gave no reason';
  const aboutObjects = /object|promisor|corrupt|inflate|bad tree|read tree/i.test(stderr);
  const command = args[0] === '-c' ? args[2] : args[0];
  return new Failure(
    'git',
    `\`git ${command}\` failed: ${said}. ${aboutObjects ? OBJECT_REMEDY : 'Fix that and run it again.'}`,
  );
}

export const spawnFailure = (error: unknown): Failure =>
  errorCode(error) === 'ENOENT'
    ? new Failure('git-missing', `Git was not found. Install Git ${OLDEST_GIT} or later, and put it on PATH.`)
    : new Failure('git', `Git could not be started (${errorCode(error) ?? error}). Check the Git on your PATH.`);

export class Git {
  readonly cwd: string;
  private readonly env: Environment;

  /** `env` goes on top of the process's own. An undefined value removes a variable. */
  constructor(cwd: string, env: Environment = {}) {
    this.cwd = cwd;
    this.env = { ...process.env, ...FIXED, ...PATHSPEC_SWITCHES, ...env };
  }

  /** The same Git in another folder, or with other variables. */
  in(cwd: string, env: Environment = {}): Git {
    return new Git(cwd, { ...this.env, ...env });
  }

  start(args: readonly string[]): ChildProcessWithoutNullStreams {
    const child = spawn('git', args, { cwd: this.cwd, env: this.env, windowsHide: true });
    // A Git that exits without reading its input is reported through its exit code.
    child.stdin.on('error', () => undefined);
    return child;
  }

  /** Runs a command whose exit code is an answer. */
  attempt(args: readonly string[], input?: Buffer | string): Promise<GitResult> {
    return new Promise((resolve, reject) => {
      const child = this.start(args);
      const stdout: Buffer[] = [];
      const stderr: Buffer[] = [];
      child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
      child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
      child.on('error', (error) => reject(spawnFailure(error)));
      child.on('close', (code) =>
        resolve({ code: code ?? 128, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() }),
      );
      child.stdin.end(input);
    });
  }

  async run(args: readonly string[], input?: Buffer | string): Promise<Buffer> {
    const { code, stdout, stderr } = await this.attempt(args, input);
    if (code !== 0) throw gitFailure(args, stderr);
    return stdout;
  }

  async text(args: readonly string[], input?: Buffer | string): Promise<string> {
    return (await this.run(args, input)).toString().trimEnd();
  }

  /** The output of a command that exits 1, in silence, to say "none". */
  async textOrNull(args: readonly string[]): Promise<string | null> {
    const { code, stdout, stderr } = await this.attempt(args);
    if (code === 1 && !/^(?:error|fatal):/m.test(stderr)) return null;
    if (code !== 0) throw gitFailure(args, stderr);
    return stdout.toString().trimEnd();
  }

  async version(): Promise<string> {
    return /\d+(?:\.\d+)+/.exec(await this.text(['version']))?.[0] ?? '0.0';
  }
}

export const asInput = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

export function isAtLeast(version: string, least: string): boolean {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const [leastMajor = 0, leastMinor = 0] = least.split('.').map(Number);
  return major > leastMajor || (major === leastMajor && minor >= leastMinor);
}

/** Runs a shell line at the top of a worktree as Git runs a hook, and so with Git's own shell on Windows. */
export function runInShell(git: Git, line: string, env: Environment, input = ''): Promise<GitResult> {
  const call = ['-c', 'alias.writeset-shell=!eval "$WRITESET_LINE"', 'writeset-shell'];
  return git.in(git.cwd, { ...env, WRITESET_LINE: line }).attempt(call, input);
}

export const garbled = (command: string): Failure =>
  new Failure(
    'git',
    `The output of \`git ${command}\` could not be read. Check that no wrapper around Git changes it.`,
  );
