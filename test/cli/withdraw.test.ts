import { describe, expect, test } from 'vitest';
import { snapshot, succeeded } from '../support/hooks.js';
import { IS_WINDOWS, Repo, tempFolder } from '../support/repo.js';
import { sampleRepo } from '../support/sample.js';

const withdraw = (repo, ...args) => repo.writeset('withdraw', '--source=main', ...args);

test('a folder is put back from any subfolder, and `stash pop` brings back all of it', () => {
  const repo = sampleRepo();
  repo.shell('echo committed > b/y && git commit -qam Work && rm b/v && mkdir b/sub && echo new > b/sub/n');
  const before = snapshot(repo.path('b'));
  expect(withdraw(repo, 'b/', { cwd: 'a' }).stdout).toMatch(/^put 3 files back as at main; `git stash pop`/);
  expect([repo.git('diff', 'main'), repo.exists('b/sub')]).toEqual(['', false]);
  repo.git('stash', 'pop');
  expect(snapshot(repo.path('b'))).toEqual(before);
});

test('running it again changes nothing', () => {
  const repo = sampleRepo();
  repo.write('b/n');
  withdraw(repo, 'b/n');
  expect(succeeded(withdraw(repo, 'b/n')).stdout).toContain('nothing differs');
  expect(repo.git('stash', 'list').split('\n')).toHaveLength(1);
});

test.each([
  ['assume-unchanged', 'h b/y'],
  ['skip-worktree', 'S b/y'],
])('a file marked %s keeps its mark, and its hidden edit is stashed', (mark, listed) => {
  const repo = sampleRepo();
  repo.shell(`echo 1 > b/y && git commit -qam Work && git update-index --${mark} b/y && echo hidden > b/y`);
  succeeded(withdraw(repo, 'b/y'));
  expect([repo.git('ls-files', '-v', 'b/y'), repo.git('show', 'stash:b/y')]).toEqual([listed, 'hidden']);
});

test.each(['--sparse-index', '--no-sparse-index'])(
  'a file outside a sparse checkout stays off the disk (%s)',
  (flag) => {
    const repo = sampleRepo();
    repo.shell('echo committed > b/y && git commit -qam Work');
    repo.git('sparse-checkout', 'set', '--cone', flag, 'a');
    succeeded(withdraw(repo, 'b/y'));
    expect([repo.git('diff', 'main'), repo.exists('b'), repo.git('show', 'stash:b/y')]).toEqual([
      '',
      false,
      'committed',
    ]);
  },
);

test('an ignored file that is in the way is stashed', () => {
  const repo = sampleRepo();
  repo.write('.git/info/exclude', '*.log');
  repo.shell('rm b/y && mkdir b/y && echo mine > b/y/run.log');
  succeeded(withdraw(repo, 'b/y'));
  expect([repo.read('b/y'), repo.git('show', 'stash:b/y/run.log')]).toEqual(['b/y\n', 'mine']);
});

test.skipIf(IS_WINDOWS)('nothing is read or written through a link that replaced a folder', () => {
  const repo = sampleRepo();
  repo.shell('mkdir ../outside && echo theirs > ../outside/z && rm -r c && ln -s ../outside c');
  succeeded(withdraw(repo, 'c/z'));
  expect([repo.read('c/z'), repo.read('../outside/z'), repo.git('show', 'stash:c')]).toEqual([
    'c/z\n',
    'theirs\n',
    '../outside',
  ]);
});

test('it works before the first commit, and with no identity', () => {
  const repo = Repo.init();
  repo.shell('echo mine > n && git add n && git config user.useConfigOnly true');
  const env = { GIT_CONFIG_GLOBAL: `${tempFolder()}/none` };
  succeeded(repo.writeset('withdraw', `--source=${repo.git('mktree')}`, 'n', { env }));
  expect([repo.exists('n'), repo.git('show', 'stash:n')]).toEqual([false, 'mine']);
});

describe('it touches nothing', () => {
  const CONFLICT = 'git switch -qc g main && echo 2 > b/y && git commit -qam G && git switch -q f && git merge g';

  test.each([
    ['a path above the top', ':', ['../b/y'], 'not below the top'],
    ['the whole tree', ':', ['.'], 'not below the top'],
    ['an unknown source', ':', ['--source=nowhere', 'b/y'], 'not a commit'],
    ['an unknown branch', ':', ['--commit', '--branch', 'nowhere', 'b/y'], 'no local branch'],
    ['a nested repository', 'git init -q b/nested && echo mine > b/nested/n', ['b'], 'repository of its own'],
    ['a commit during a merge', CONFLICT, ['--commit', 'b/y'], 'merge is in progress'],
    ['a locked index', ': > .git/index.lock', ['b/y'], 'index.lock'],
    ['a locked stash', ': > .git/refs/stash.lock', ['b/y'], 'git stash'],
    ['a failed signature', 'git config commit.gpgSign 1; git config gpg.program false', ['--commit', 'b/y'], 'gpg'],
  ])('for %s', (_, prepare, args, cause) => {
    const repo = sampleRepo();
    repo.shell(`echo 1 > b/y && git commit -qam Work; ${prepare}; echo edited > b/y`);
    const state = () => [snapshot(repo.path('b')), repo.git('ls-files', '--stage'), repo.git('rev-parse', 'HEAD')];
    const before = state();
    expect(withdraw(repo, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    expect(state()).toEqual(before);
  });
});
