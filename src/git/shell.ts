import type { Environment, Git, GitResult } from './git.js';

/** Runs a shell line at the top of a worktree as Git runs a hook, and so with Git's own shell on Windows. */
export function runInShell(git: Git, line: string, env: Environment, input = ''): Promise<GitResult> {
  const call = ['-c', 'alias.writeset-shell=!eval "$WRITESET_LINE"', 'writeset-shell'];
  return git.in(git.cwd, { ...env, WRITESET_LINE: line }).attempt(call, input);
}
