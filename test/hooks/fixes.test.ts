// Runs each suggested command as it is printed, and sees the finding go.
import { describe, expect, test } from 'vitest';
import { commandsIn, follow } from '../support/hooks.js';
import { IS_WINDOWS, Repo, writeScript } from '../support/repo.js';
import {
  hookedRepo,
  metadataOf,
  on,
  POLICY,
  RULES_OF_B,
  readingOf,
  sampleRepo,
  setPolicy,
  updateTerm,
} from '../support/sample.js';

/** A stray edit, deletion and addition, and one that an earlier commit made, beside the branch's own work. */
function stray(repo) {
  repo.write('b/earlier', 'earlier work');
  repo.save();
  repo.write('b/y', 'my work');
  repo.git('rm', '-q', 'b/v');
  repo.write(IS_WINDOWS ? "b/it's [new] $HOME" : "b/it's *new* $HOME\n`x`\t!", 'new work');
  repo.touch('a/x');
  repo.git('add', '-A');
}

describe.each([
  ['write.undeclared', ['a'], stray, 2],
  ['write.shared', ['a'], (repo) => repo.touch('lib/shared.txt'), 2],
  ['write.protected', ['a'], (repo) => repo.write(POLICY, '{"version": 1, "open": ["package-lock.json"]}'), 2],
  ['write.unbound', ['a'], (repo) => repo.write('loose'), 2],
  ['write.task-type', ['a', '--task-type', 'implement'], (repo) => repo.touch(readingOf('a')), 2],
  ['write.only-paths', ['a', '--only-paths', 'a/w'], (repo) => repo.touch('a/x'), 2],
  ['glossary.owner', ['a'], (repo) => updateTerm(repo, 'value', { title: 'Value' }), 2],
  ['declaration.missing', [], (repo) => repo.touch('a/x', 'c/z'), 1],
  [
    'declaration.invalid',
    [],
    (repo) => [
      repo.git('config', 'branch.f.writeset', 'Modules: ap'),
      repo.touch('README.md'),
      repo.git('restore', '.'),
    ],
    1,
  ],
  [
    'declaration.too-wide',
    ['a', 'b'],
    (repo) => [repo.inBase(() => setPolicy(repo, { maxModules: 1 })), repo.touch('a/x')],
    1,
  ],
  [
    'promise.undeclared',
    ['b', '--changed-promises', 'none'],
    (repo) => repo.replace(RULES_OF_B, 'a day.', 'a week.'),
    1,
  ],
  [
    'CHK.registry.mirror',
    ['c'],
    (repo) => repo.updateJson(metadataOf('c'), ({ module }) => module.uses.push(on('b'))),
    1,
  ],
  ['CHK.binds.exists', ['c'], (repo) => repo.remove('c'), 1],
])('a commit that %s blocks', (rule, declaration, change, fixes) => {
  test.each(Array.from({ length: fixes }, (_, index) => index))('goes through after fix %i', (index) => {
    const repo = hookedRepo(...declaration);
    change(repo);
    repo.git('add', '-A');
    const { output } = repo.commit('--allow-empty', { cwd: 'a' });
    expect([output.includes(`error[${rule}]`), commandsIn(output).length]).toEqual([true, fixes]);
    follow(repo, commandsIn(output)[index], { cwd: 'a' });
    expect(repo.commit('--allow-empty')).toMatchObject({ code: 0 });
  });
});

test('unstaging loses no work', () => {
  const repo = hookedRepo('a');
  stray(repo);
  follow(repo, commandsIn(repo.commit().output)[0]);
  expect([repo.read('b/y'), repo.read('b/earlier')]).toEqual(['my work', 'earlier work']);
});

test.each([
  ['commit -a', (repo) => repo.commit('-a')],
  ['check', (repo) => repo.writeset('check')],
])('after `%s` the files are set aside, since there is nothing to unstage', (_, attempt) => {
  const repo = hookedRepo('a');
  stray(repo);
  const [command] = commandsIn(attempt(repo).output);
  expect(command).not.toContain('restore --staged');
  follow(repo, command);
  expect(attempt(repo)).toMatchObject({ code: 0 });
  expect(repo.git('diff', '--name-only', 'main')).toBe('a/x');
  expect([repo.git('show', 'stash:b/y'), repo.git('show', 'stash:b/earlier')]).toEqual(['my work', 'earlier work']);
});

test.each([
  ['staged and edited again', 'echo first > b/y && git add b/y && echo second > b/y', ['first', 'second']],
  ['new, staged and edited again', 'echo first > b/n && git add b/n && echo second > b/n', ['first', 'second']],
  ['only intended', 'echo first > b/n && git add -N b/n', ['first']],
  [
    'ignored and added by force',
    'mkdir -p .git/info && echo n > .git/info/exclude && echo first > b/n && git add -f b/n',
    ['first'],
  ],
  ['untracked by `rm --cached` and edited', 'git rm -q --cached b/y && echo first > b/y', ['first']],
])('setting aside a file that is %s keeps each version', (_, strayFile, versions) => {
  const repo = hookedRepo('a');
  repo.touch('a/x');
  expect(repo.shell(strayFile).code).toBe(0);
  repo.touch('b/v');
  follow(repo, commandsIn(repo.writeset('check').output)[0]);
  expect(repo.check()).toMatchObject({ code: 0, changes: [{ path: 'a/x' }] });
  const stashes = repo.git('stash', 'list', '--format=%H %P').split(/\s/);
  for (const version of versions) expect(repo.git('grep', '-l', `^${version}$`, ...stashes).length).toBeGreaterThan(0);
});

test("undoing a pushed stray never commits the user's staged work", () => {
  const repo = hookedRepo('a');
  repo.touch('b/y');
  repo.save();
  repo.touch('a/x');
  repo.git('add', 'a/x');
  follow(repo, commandsIn(repo.writeset('check', '--head', 'HEAD').output)[0]);
  expect(repo.git('status', '--short')).toBe('M  a/x\n M b/y');
  expect(repo.check('--head', 'HEAD').code).toBe(0);
});

test.each([0, 1])('a blocked push of another branch goes through after fix %i', (index) => {
  const repo = hookedRepo('a');
  repo.addOrigin();
  stray(repo);
  repo.save();
  repo.git('switch', '-q', 'main');
  follow(repo, commandsIn(repo.tryGit('push', 'origin', 'f').output)[index]);
  expect(repo.tryGit('push', 'origin', 'f')).toMatchObject({ code: 0 });
});

test('many files are unstaged by their folder', () => {
  const repo = hookedRepo('a');
  for (let n = 0; n < 400; n += 1) repo.write(`b/deep/file-with-a-long-name-${n}`);
  repo.touch('a/x');
  repo.git('add', '-A');
  const [command] = commandsIn(repo.commit().output);
  expect(command).toMatch(/ -- b\/$/);
  follow(repo, command);
  expect(repo.commit()).toMatchObject({ code: 0 });
});

test('a declaration from flags is widened by flags, and one from trailers keeps its Modules', () => {
  const repo = sampleRepo();
  repo.touch('a/x', 'b/y');
  repo.save('Work\n\nModules: a');
  follow(repo, repo.check('--head', 'HEAD', '--modules', 'a').findings[0].fixes[1].command);
  follow(repo, repo.check().findings[0].fixes[1].command);
  expect(repo.check()).toMatchObject({ code: 0, declaration: { modules: ['module.a', 'module.b'] } });
});

test('setting aside a committed deletion keeps the ignored file that is in its place', () => {
  const repo = hookedRepo('a');
  repo.write('.git/info/exclude', 'b/y');
  repo.git('rm', '-q', '--cached', 'b/y');
  repo.save();
  repo.write('b/y', 'my settings');
  follow(repo, commandsIn(repo.writeset('check').output)[0]);
  expect([repo.check().code, repo.git('show', 'stash:b/y')]).toEqual([0, 'my settings']);
});

test('unstaging keeps a version that only the index has', () => {
  const repo = hookedRepo('a');
  repo.shell('echo staged > b/y && echo more >> a/x && git add -u && echo working > b/y');
  follow(repo, commandsIn(repo.commit().output)[0]);
  expect([repo.commit().code, repo.git('show', 'stash^2:b/y'), repo.read('b/y')]).toEqual([0, 'staged', 'working\n']);
});

test.each([[[]], [['-a']]])('a move into another Module is withdrawn at both ends (commit %j)', (flags) => {
  const repo = hookedRepo('a');
  repo.git('mv', 'a/w', 'b/w');
  repo.touch('a/x');
  repo.git('add', '-u');
  follow(repo, commandsIn(repo.commit(...flags).output)[0]);
  expect([repo.commit(...flags).code, repo.git('diff', '--name-only', 'main', 'HEAD')]).toEqual([0, 'a/x']);
});

test('in a merge, the commands for two Modules do not undo each other', () => {
  const repo = hookedRepo('a');
  repo.touch('a/x');
  repo.save();
  repo.onMain(() => repo.touch('app/main'));
  repo.git('merge', '-q', '--no-commit', 'main');
  repo.touch('b/y', 'c/z');
  const commands = commandsIn(repo.commit('-a').output).filter((command) => command.includes(' withdraw '));
  expect(commands).toHaveLength(2);
  for (const command of commands) follow(repo, command);
  expect([repo.commit('-a').code, repo.git('rev-parse', 'HEAD^2')]).toEqual([0, repo.git('rev-parse', 'main')]);
});

test('a stray from earlier commits is named as one, with the remedy for a stacked branch', () => {
  const repo = hookedRepo('a');
  repo.touch('b/y');
  repo.save();
  repo.touch('a/x');
  expect(repo.commit('-a').output).toMatch(/declare --base PARENT.*undo what this branch's earlier commits did/s);
  repo.touch('b/y');
  expect(repo.commit('-a').output).not.toContain('PARENT');
});

test('on a base branch, a commit whose trailers are too narrow is amended', () => {
  const repo = hookedRepo();
  repo.addOrigin();
  repo.git('switch', '-q', 'main');
  repo.touch('a/x', 'b/y');
  repo.save('Work\n\nModules: b');
  repo.declare('b');
  repo.touch('a/w');
  repo.git('add', 'a/w');
  follow(repo, commandsIn(repo.tryGit('push', 'origin', 'main').output)[0]);
  expect([repo.tryGit('push', 'origin', 'main').code, repo.git('status', '--short')]).toEqual([0, 'M  a/w']);
});

test("in a new worktree, a command names the main worktree's copy", () => {
  const repo = hookedRepo();
  writeScript(repo.path('node_modules/.bin/writeset'), 'exec writeset "$@"');
  repo.git('worktree', 'add', '-q', '../other');
  repo.touch('../other/a/x');
  const { command } = repo.check({ cwd: '../other' }).findings[0].fixes[0];
  expect(command).toContain('repo/node_modules/.bin/writeset');
  follow(repo, command, { cwd: '../other' });
  expect(repo.check({ cwd: '../other' })).toMatchObject({ code: 0 });
});

test('a file in a new package points to init --update', () => {
  const repo = sampleRepo();
  repo.write('tax/index.js');
  expect(repo.writeset('check', '--modules', 'a').output).toMatch(/if tax\/ is a new .*init --update/);
});

test('a folder that has become a file is withdrawn too', () => {
  const repo = hookedRepo('a');
  repo.inBase(() => repo.write('b/deep/file'));
  repo.shell('rm -r b/deep && echo mine > b/deep && echo more >> a/x && git add -A');
  follow(repo, commandsIn(repo.commit().output)[0]);
  expect([repo.commit().code, repo.read('b/deep')]).toEqual([0, 'mine\n']);
});

test.each([[['-a', '--amend']], [['--amend']]])('a committed stray outlasts the repeated `commit %j`', (flags) => {
  const repo = hookedRepo('a');
  repo.shell('echo committed > b/y && echo more >> a/x && git commit -qanm Work && echo later > b/y');
  follow(repo, commandsIn(repo.commit(...flags).output)[0]);
  expect(repo.commit(...flags)).toMatchObject({ code: 0 });
  expect(repo.git('log', '-p', 'stash', '--', 'b/y')).toContain('+committed');
});

test('the promised `stash pop` works, though other files were partly staged', () => {
  const repo = hookedRepo('a');
  repo.shell('echo 1 | tee a/x b/y && git add -u && echo 2 | tee a/x b/y');
  follow(repo, commandsIn(repo.commit('-a').output)[0]);
  expect(repo.commit('-a')).toMatchObject({ code: 0 });
  repo.git('stash', 'pop', '--index');
  expect([repo.git('show', ':b/y'), repo.read('b/y'), repo.read('a/x')]).toEqual(['1', '2\n', '2\n']);
});

test('a rebase goes on after its stray is withdrawn', () => {
  const repo = hookedRepo('a');
  repo.shell('echo ours | tee a/x b/y && git commit -qanm Work');
  repo.onMain(() => repo.write('a/x', 'theirs'));
  repo.shell('git rebase main; echo resolved > a/x && git add a/x');
  follow(repo, commandsIn(repo.commit().output)[0]);
  repo.git('rebase', '--continue');
  expect([repo.git('diff', '--name-only', 'main', 'f'), repo.git('show', 'stash:b/y')]).toEqual(['a/x', 'ours']);
});

test('`commit PATH` is told which name to leave out', () => {
  const repo = hookedRepo('a');
  repo.shell('echo new > b/n && git add b/n && echo more >> a/x');
  const { output } = repo.commit('a/x', 'b/n');
  expect(output).toContain('commit without naming b/n');
  follow(repo, commandsIn(output)[0]);
  expect(repo.commit('a/x')).toMatchObject({ code: 0 });
});

test('a folder stands for many files only if it holds no other work', () => {
  const repo = hookedRepo('a');
  for (let n = 0; n < 12; n += 1) repo.write(`b/deep/${n}`);
  repo.shell('git add -A && echo more >> a/x && echo notes > b/notes');
  const [command] = commandsIn(repo.commit('-a').output);
  expect(command).toMatch(/ b\/deep\/$/);
  follow(repo, command);
  expect([repo.commit('-a').code, repo.read('b/notes')]).toEqual([0, 'notes\n']);
});

test.runIf(process.platform === 'linux').each([[[]], [['-a']]])('a name need not be UTF-8 (commit %j)', (flags) => {
  const repo = hookedRepo('a');
  repo.shell(`n=$(printf 'b/caf\\351'); echo staged > $n && echo more >> a/x && git add -A && echo working > $n`);
  follow(repo, commandsIn(repo.commit(...flags).output)[0]);
  expect([repo.commit(...flags).code, repo.git('grep', '-h', '^staged$', 'stash^2')]).toEqual([0, 'staged']);
});

test('a new document is registered for `commit -a`, which takes no untracked file', () => {
  const repo = hookedRepo('a');
  repo.write('specs/a/notes.md', '# Notes\n');
  repo.git('add', '-A');
  follow(repo, commandsIn(repo.commit('-a').output)[1]);
  expect(repo.commit('-a')).toMatchObject({ code: 0 });
});

test('no command edits the spec files of a branch other than the one that is judged', () => {
  const repo = hookedRepo('a');
  repo.write('loose');
  repo.save();
  repo.git('switch', '-q', 'main');
  expect(repo.check('--head', 'f').findings[0].fixes[1]).toMatchObject({
    text: expect.stringContaining('where f is checked out'),
    command: null,
  });
});

describe('a push gets words and no command to undo', () => {
  function strayOnF() {
    const repo = hookedRepo('a');
    repo.addOrigin();
    repo.touch('b/y');
    repo.save();
    repo.save();
    return repo;
  }

  test('while the branch is being rebased in another worktree', () => {
    const repo = strayOnF();
    repo.shell('git switch -q main && git worktree add -q ../other f');
    new Repo(repo.path('../other')).tryGit('rebase', '--exec', 'false', 'main');
    const { output } = repo.tryGit('push', 'origin', 'f');
    expect([output.includes('abort the rebase'), commandsIn(output)]).toEqual([
      true,
      ['writeset declare --add b --branch f'],
    ]);
  });

  test('when it sends an older commit than the last', () => {
    const { output } = strayOnF().tryGit('push', 'origin', 'f~:refs/heads/f');
    expect([output.includes('ends at this commit'), commandsIn(output)]).toEqual([true, ['writeset declare --add b']]);
  });

  test('from a detached HEAD', () => {
    const repo = strayOnF();
    repo.git('switch', '-q', '--detach');
    const { code, output } = repo.tryGit('push', 'origin', 'HEAD:refs/heads/new');
    expect([code, commandsIn(output)]).toEqual([1, []]);
  });
});
