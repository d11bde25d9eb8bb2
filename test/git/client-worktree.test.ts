// A worktree that a client makes for itself. The commands are those that the real clients' reflogs show.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answer, stop, write } from '../support/agents.js';
import { asJson, blocked, PASSED, Repo, tempFolder, verdictOf } from '../support/repo.js';
import { hookedRepo } from '../support/sample.js';

const SIDE = '.claude/worktrees/side';

function addWorktree(from, path, ...args) {
  from.git('worktree', 'add', '-q', path, ...args);
  return new Repo(path.startsWith('.') ? from.path(path) : path);
}

const side = (repo, ...startPoint) => addWorktree(repo, SIDE, '-b', 'worktree-side', ...startPoint);
const headOf = (repo) => repo.git('rev-parse', 'HEAD');
const asClaude = (repo, commit = headOf(repo)) => side(repo, `${commit}^{commit}`);
const modulesIn = (worktree) => worktree.json('declare').declaration?.modules ?? null;

/** The options that date a command's reflog entries so many minutes from now. */
const inMinutes = (minutes) => ({
  env: { GIT_COMMITTER_DATE: `${Math.floor(Date.now() / 1000) + minutes * 60} +0000` },
});

describe('takes the declaration of the branch that it was made from', () => {
  test.each([
    ['with no start point', (repo) => side(repo)],
    ['from HEAD', (repo) => side(repo, 'HEAD')],
    ["from the branch's name", (repo) => side(repo, 'f')],
    ['as Claude Code makes it', (repo) => asClaude(repo)],
    ['as Gemini CLI makes it', (repo) => addWorktree(repo, '.gemini/worktrees/side', '-b', 'worktree-side')],
    ['as Copilot CLI makes it', (repo) => addWorktree(repo, '../repo.worktrees/side', '-b', 'side')],
    ['as Codex makes it', (repo) => addWorktree(repo, join(tempFolder(), '.codex/worktrees/c36b/repo'), '--detach')],
  ])('%s, though another declared branch is at that commit', (_, make) => {
    const repo = hookedRepo('a');
    repo.git('branch', 'other');
    repo.declare('--branch', 'other', 'b');
    expect(make(repo).json('declare').declaration).toMatchObject({ source: 'branch', modules: ['module.a'] });
  });

  test('in a Codex home of any name, and on a branch that is started there', () => {
    const repo = hookedRepo('a');
    const worktree = addWorktree(repo, join(tempFolder(), 'repo'), '--detach');
    expect(modulesIn(worktree)).toBeNull();
    writeFileSync(repo.path('.git/worktrees/repo/codex-thread.json'), '{}');
    worktree.git('switch', '-q', '-c', 'named');
    expect(modulesIn(worktree)).toEqual(['module.a']);
  });

  test("for the agent's hooks, `check`, `declare` and Git's hooks alike", () => {
    const worktree = asClaude(hookedRepo('a'));
    const brief = answer(worktree, 'claude', { hook_event_name: 'SessionStart' });
    expect(brief.hookSpecificOutput.additionalContext).toContain('worktree-side declares a');
    expect(worktree.writeset('declare').stdout).toContain('It takes that from f, which this worktree was made from.');
    expect(write(worktree, 'a/x')).toBeNull();
    expect(write(worktree, 'b/y')).toContain('write.undeclared');
    worktree.touch('a/x');
    expect(stop(worktree, 'claude')).toBeNull();
    expect(worktree.commit('-a').code).toBe(0);
    expect(worktree.git('log', '-1', '--format=%B')).toContain('Modules: a');
    worktree.touch('b/y');
    expect(verdictOf(worktree.check())).toEqual(blocked('write.undeclared b/y'));
    expect(worktree.commit('-a').code).toBe(1);
  });

  test('with the branch that it is stacked on', () => {
    const repo = hookedRepo();
    repo.touch('b/y');
    repo.save();
    repo.git('switch', '-q', '-c', 'stacked');
    repo.declare('a', '--base', 'f');
    expect(verdictOf(side(repo).check())).toEqual(PASSED);
  });

  test('after that branch has moved on, and its worktree has gone over to another', () => {
    const repo = hookedRepo('a');
    const worktree = asClaude(repo);
    repo.git('switch', '-q', '-c', 'next', inMinutes(1));
    repo.declare('b');
    repo.git('switch', '-q', 'f', inMinutes(2));
    repo.git('commit', '-q', '--no-verify', '--allow-empty', '-m', 'More', inMinutes(3));
    repo.git('switch', '-q', 'next', inMinutes(4));
    expect(modulesIn(worktree)).toEqual(['module.a']);
  });

  test('when the client was started in a linked worktree', () => {
    const repo = hookedRepo('a');
    const linked = addWorktree(repo, '../linked', '-b', 'linked');
    linked.declare('b');
    expect(modulesIn(asClaude(repo, linked.save()))).toEqual(['module.b']);
  });

  test("beside another subagent's, which declares something else", () => {
    const repo = hookedRepo('a');
    addWorktree(repo, '.claude/worktrees/agent-1', '-b', 'worktree-agent-1', headOf(repo)).declare('b');
    expect(modulesIn(asClaude(repo))).toEqual(['module.a']);
  });

  test('from the worktree that holds it, if HEAD was the start point', () => {
    const repo = hookedRepo('a');
    const linked = addWorktree(repo, '../linked', '-b', 'linked');
    linked.declare('b');
    expect(modulesIn(side(repo))).toEqual(['module.a']);
    expect(modulesIn(addWorktree(linked, '.gemini/worktrees/inner', '-b', 'inner'))).toEqual(['module.b']);
  });
});

describe('its own declaration', () => {
  test('outranks the one that it takes, starts from it with --add, and leaves the other branch alone', () => {
    const repo = hookedRepo('a');
    const worktree = side(repo);
    worktree.declare('--add', 'b');
    expect([modulesIn(worktree), modulesIn(repo)]).toEqual([['module.a', 'module.b'], ['module.a']]);
    worktree.declare('c');
    expect(modulesIn(worktree)).toEqual(['module.c']);
    worktree.declare('--clear');
    expect(modulesIn(worktree)).toEqual(['module.a']);
  });

  test('may be a task binding', () => {
    const worktree = side(hookedRepo('a'));
    worktree.write(
      '.concorde/workspace.json',
      asJson({ root: worktree.dir, branch: 'worktree-side', modules: ['module.b'] }),
    );
    expect(worktree.json('declare').declaration).toMatchObject({ source: 'workspace', modules: ['module.b'] });
  });
});

describe('takes nothing', () => {
  test.each(['main', 'origin/main'])('from a declared branch, when %s was named as the start point', (startPoint) => {
    const repo = hookedRepo('a');
    repo.addOrigin();
    expect(modulesIn(side(repo, startPoint))).toBeNull();
  });

  test('from a declared branch that was at another commit', () => {
    const repo = hookedRepo('a');
    repo.save();
    expect(modulesIn(asClaude(repo, repo.git('rev-parse', 'main')))).toBeNull();
  });

  test('from a branch that was started afterwards', () => {
    const repo = hookedRepo();
    const worktree = asClaude(repo);
    repo.git('switch', '-q', '-c', 'later', inMinutes(1));
    repo.declare('a');
    expect(modulesIn(worktree)).toBeNull();
  });

  test('when two worktrees were at that commit, until they declare the same', () => {
    const repo = hookedRepo('a');
    const linked = addWorktree(repo, '../linked', '-b', 'linked');
    const worktree = asClaude(repo);
    expect(modulesIn(worktree)).toBeNull();
    linked.declare('b');
    expect(modulesIn(worktree)).toBeNull();
    linked.declare('a');
    expect(modulesIn(worktree)).toEqual(['module.a']);
  });

  test('without reflogs', () => {
    const repo = hookedRepo('a');
    const worktree = side(repo);
    repo.git('reflog', 'expire', '--expire=all', '--all');
    expect(modulesIn(worktree)).toBeNull();
  });

  test('for a branch that is not checked out there', () => {
    expect(side(hookedRepo('a')).json('declare', '--branch', 'main').declaration).toBeNull();
  });

  test.each(['../x', '.worktrees/x'])("in a person's worktree at %s, or on a new branch", (path) => {
    const repo = hookedRepo('a');
    expect(modulesIn(addWorktree(repo, path, '-b', 'x'))).toBeNull();
    repo.git('switch', '-q', '-c', 'y');
    expect(modulesIn(repo)).toBeNull();
  });
});
