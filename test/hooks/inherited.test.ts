// Strays that came with another branch's commits get the right base, and are never undone.
import { expect, test } from 'vitest';
import { commandsIn, follow } from '../support/hooks.js';
import { copyOfTemplate, hookedRepo } from '../support/sample.js';

const UNDOING = /withdraw|restore|undo/;
const LINES = 'one\ntwo\nthree\nfour\nfive\n';

/** `f` starts from origin/parent, whose two commits change b and c. It has an edit of its own, not yet committed. */
function stacked() {
  return copyOfTemplate('stacked', () => {
    const repo = hookedRepo('a');
    repo.inBase(() => repo.write('b/y', LINES));
    repo.addOrigin();
    repo.git('switch', '-q', '-c', 'parent');
    repo.replace('b/y', 'one', 'ONE');
    repo.save();
    repo.touch('c/z');
    repo.save();
    repo.shell(
      'git push -q --no-verify origin parent && git switch -q f && git merge -q parent && git branch -D parent',
    );
    repo.touch('a/x');
    return repo;
  });
}

/** Moves a remote-tracking branch, since the copies of a template share their origin. */
const fetched = (repo, name, commit) => repo.git('update-ref', `refs/remotes/origin/${name}`, commit);

const commitOn = (repo, parent) => repo.git('commit-tree', '-m', 'More', '-p', parent, `${parent}^{tree}`);

/** Lands the parent on main under other ids, between two more edits to b/y. */
function land(repo, how) {
  repo.save();
  repo.git('switch', '-q', 'main');
  repo.replace('b/y', 'three', 'THREE');
  repo.save();
  repo.shell(how);
  repo.replace('b/y', 'ONE', 'uno');
  repo.touch('c/z');
  fetched(repo, 'main', repo.save());
  repo.git('switch', '-q', 'f');
  repo.touch('a/x');
}

const SQUASH = 'git merge --squash origin/parent && git commit -nm Squashed';

test('a hotfix is told its base, though that has moved on and has other hotfixes', () => {
  const repo = stacked();
  repo.git('branch', '--set-upstream-to', 'origin/parent');
  fetched(repo, 'other-hotfix', commitOn(repo, 'origin/parent'));
  fetched(repo, 'parent', commitOn(repo, commitOn(repo, 'origin/parent')));
  const { output } = repo.commit('-a');
  expect(output).toContain('`bases`');
  expect(output).not.toMatch(UNDOING);
  expect(commandsIn(output)[0]).toBe('writeset declare --base origin/parent');
  expect(repo.check().findings[0].fixes.map(({ kind }) => kind)).toEqual(['declare', 'declare']);
  follow(repo, commandsIn(output)[0]);
  expect(repo.commit('-a')).toMatchObject({ code: 0 });
});

test("the branch's own strays are still withdrawn, and the parent's work stays", () => {
  const repo = stacked();
  repo.touch('b/v', 'b/y');
  const commands = commandsIn(repo.commit('-a').output).filter((command) => !command.includes('--add'));
  expect(commands[0]).toMatch(/^writeset declare --base origin\/parent/);
  for (const command of commands) follow(repo, command);
  expect([repo.commit('-a').code, repo.git('diff', '--name-only', 'origin/parent')]).toEqual([0, 'a/x']);
});

test.each([
  ['squashed', SQUASH],
  ['squashed and deleted', `${SQUASH} && git branch -dr origin/parent`],
  ['rebased and deleted', 'git cherry-pick ..origin/parent && git branch -dr origin/parent'],
])('a stack whose parent was %s gets a base for now, and the rebase', (_, how) => {
  const repo = stacked();
  land(repo, how);
  const { output } = repo.commit('-a');
  expect(output).not.toMatch(UNDOING);
  follow(repo, commandsIn(output)[0]);
  expect(repo.commit('-a')).toMatchObject({ code: 0 });
  follow(repo, /`(git rebase --onto .+?)`/.exec(output)[1]);
  expect([repo.check().code, repo.git('diff', '--name-only', 'origin/main')]).toEqual([0, 'a/x']);
});

test('a pushed copy of the branch, or a child of it, is not its parent', () => {
  const repo = hookedRepo('a');
  repo.addOrigin();
  repo.touch('b/y');
  const tip = repo.save();
  for (const name of ['f', 'backup']) fetched(repo, name, tip);
  fetched(repo, 'child', commitOn(repo, tip));
  expect(repo.check().findings[0].fixes[0].kind).toBe('withdraw');
});

test.each([
  ['WRITESET_MODULES is set', () => {}, { WRITESET_MODULES: 'a' }, 'ask whoever set WRITESET_MODULES'],
  ['HEAD is detached', (repo) => repo.git('switch', '--detach'), { WRITESET_MODULES: 'a' }, 'git switch -c'],
  [
    'the branch has more of main than its parent',
    (repo) => [repo.save(), repo.inBase(() => repo.touch('app/main')), fetched(repo, 'main', 'main')],
    {},
    'merge origin/main into origin/parent',
  ],
])('where %s, no base can be declared, so the fix is in words', (_, prepare, env, words) => {
  const repo = stacked();
  prepare(repo);
  expect(repo.check({ env }).findings[0].fixes[0]).toEqual({
    kind: 'declare',
    text: expect.stringContaining(words),
    command: null,
  });
});

test('a push straight to main is not told to declare a base, which would not count', () => {
  const repo = stacked();
  repo.save();
  const { output } = repo.tryGit('push', '--dry-run', 'origin', 'f:main');
  expect(output).toContain('land origin/parent on origin/main first');
  expect(output).not.toMatch(/declare --base|withdraw/);
});

test('an agent is told to ask for the base, and to leave the files', () => {
  const repo = stacked();
  const input = JSON.stringify({ hook_event_name: 'Stop', session_id: 's', cwd: repo.dir, stop_hook_active: false });
  const { reason } = JSON.parse(repo.writeset('hook', 'claude', { input }).stdout);
  expect(reason).toMatch(/ask the user to run `writeset declare --base origin\/parent`.*`bases`/);
  expect([UNDOING.test(reason), commandsIn(reason)]).toEqual([false, []]);
});

test('the search costs the same for any number of branches, and a pass nothing', () => {
  const repo = stacked();
  const processes = (...flags) => {
    repo.write('.git/trace', '');
    repo.check(...flags, { env: { GIT_TRACE: repo.path('.git/trace') } });
    return repo.read('.git/trace').match(/(?<=built-in: git ).*/g);
  };
  processes();
  const few = processes().length;
  for (let n = 0; n < 5; n += 1) fetched(repo, `other-${n}`, commitOn(repo, 'origin/parent'));
  expect(processes()).toHaveLength(few);
  expect(processes('--modules', 'a,b,c').filter((line) => /--contains|--topo-order/.test(line))).toEqual([]);
});

test.each([
  [
    "a teammate's commit",
    (repo) => [repo.touch('b/y'), repo.git('-c', 'user.email=other@example.invalid', 'commit', '-nam', 'Theirs')],
    "someone else's commits",
  ],
  ['a base branch that is not pushed', (repo) => repo.inBase(() => repo.touch('b/y')), 'are not pushed'],
  [
    'the merge in progress',
    (repo) => [
      repo.touch('b/y'),
      repo.save(),
      repo.shell('git reset --hard HEAD~ && git merge --no-ff --no-commit HEAD@{1}'),
    ],
    'being merged',
  ],
])('what came with %s is not offered for undoing, and an own stray still is', (_, arrive, words) => {
  const repo = hookedRepo('a');
  repo.addOrigin();
  arrive(repo);
  repo.touch('b/v');
  const { output } = repo.commit('-a');
  expect(output).toContain(words);
  expect(commandsIn(output).filter((command) => UNDOING.test(command))).toEqual([expect.stringMatching(/=\w+ b\/v$/)]);
  const input = JSON.stringify({ hook_event_name: 'Stop', session_id: 's', cwd: repo.dir, stop_hook_active: false });
  expect(JSON.parse(repo.writeset('hook', 'claude', { input }).stdout).reason).toContain('leave their work as it is');
});

test('a move with an edit is withdrawn at both ends', () => {
  const repo = hookedRepo('a');
  repo.inBase(() => repo.write('a/x', LINES.repeat(4)));
  repo.git('mv', 'a/x', 'b/moved');
  repo.touch('b/moved', 'a/w');
  follow(repo, commandsIn(repo.commit('-a').output)[0]);
  expect([repo.commit('-a').code, repo.git('diff', '--name-only', 'main')]).toEqual([0, 'a/w']);
});
