// Pushes to a base branch, and what a passing push says about its trailers.
import { describe, expect, test } from 'vitest';
import { Repo, stoppedFor, WENT_THROUGH } from '../support/repo.js';
import { hookedRepo, RULES_OF_B, readingOf, setPolicy } from '../support/sample.js';

function pushable(change = () => {}) {
  const repo = hookedRepo('a');
  repo.inBase(() => change(repo));
  repo.addOrigin();
  return repo;
}

function addRemote(repo, name, ...refs) {
  repo.git('remote', 'add', name, Repo.init('--bare').dir);
  repo.git('push', '-q', '--no-verify', name, ...refs);
}

function commitStray(repo) {
  repo.touch('b/y');
  return repo.save('Stray\n\nModules: a');
}

describe('a push to a base branch', () => {
  test('is stopped by what two sound branches break together, until a commit mends it', () => {
    const repo = pushable();
    repo.write(readingOf('c'), `${repo.read(readingOf('c'))}\n[It](../b/rules.md#scenario.b.expiry)\n`);
    repo.save('Link it\n\nModules: c');
    repo.git('switch', '-q', 'main');
    repo.replace(RULES_OF_B, 'scenario.b.expiry', 'scenario.b.end');
    repo.save('Rename it\n\nModules: b');
    repo.git('merge', '-q', '--no-verify', 'f');
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(stoppedFor('link.broken'));
    repo.replace(readingOf('c'), 'scenario.b.expiry', 'scenario.b.end');
    repo.save('Follow it\n\nModules: c');
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(WENT_THROUGH);
  });

  test('answers for the declared parent too', () => {
    const repo = pushable();
    commitStray(repo);
    repo.git('switch', '-q', '-c', 'upper');
    repo.declare('a', '--base', 'f');
    repo.touch('a/x');
    repo.save();
    expect(repo.tryGit('push', 'origin', 'upper')).toMatchObject(WENT_THROUGH);
    expect(repo.tryGit('push', 'origin', 'upper:main')).toMatchObject(stoppedFor('b/y'));
    repo.declare('--add', 'b');
    expect(repo.tryGit('push', 'origin', 'upper:main')).toMatchObject({
      code: 0,
      stderr: expect.not.stringContaining('pull request'),
    });
  });

  test('is judged against that one of the base branches', () => {
    const repo = pushable((main) => setPolicy(main, { bases: ['release/*'] }));
    repo.git('push', '-q', 'origin', 'main:release/1');
    repo.inBase(() => repo.touch('b/y'));
    repo.git('push', '-q', '--no-verify', 'origin', 'main');
    repo.touch('a/x');
    repo.save();
    expect(repo.tryGit('push', 'origin', 'f:release/1')).toMatchObject(stoppedFor('b/y'));
    expect(repo.tryGit('push', 'origin', 'f:main')).toMatchObject(WENT_THROUGH);
  });

  test.each([
    ['another remote has', (repo) => addRemote(repo, 'backup', 'main')],
    ['another branch of the remote has', (repo) => repo.git('push', '-q', '--no-verify', 'origin', 'main:wip')],
    ['the remote had until it was rewound', (repo) => repo.git('update-ref', 'refs/remotes/origin/main', 'main')],
  ])('judges a commit that %s', (_, share) => {
    const repo = pushable();
    repo.git('switch', '-q', 'main');
    const stray = commitStray(repo);
    share(repo);
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(stoppedFor(`commit ${stray.slice(0, 7)} of main`));
  });

  test('is not excused by a branch that only starts from it, whatever that declares', () => {
    const repo = pushable();
    repo.git('switch', '-q', 'main');
    commitStray(repo);
    repo.git('switch', '-q', '-c', 'chore');
    repo.declare('--task-type', 'project');
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(stoppedFor('b/y'));
    repo.touch('c/z');
    repo.save('Chore\n\nModules: c');
    repo.git('switch', '-q', 'main');
    repo.git('merge', '--no-ff', '--no-edit', 'chore');
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(stoppedFor('b/y'));
  });

  test('that creates it is judged against what has landed', () => {
    const repo = pushable((main) => setPolicy(main, { bases: ['release/*'] }));
    commitStray(repo);
    repo.git('branch', 'release/2');
    expect(repo.tryGit('push', 'origin', 'f:release/2')).toMatchObject(stoppedFor('b/y'));
  });

  test.each([
    ['a new address', (repo, empty) => repo.git('remote', 'set-url', 'origin', empty.dir)],
    [
      'a mirror that lags',
      (repo, empty) => [
        repo.git('push', '--no-verify', empty.dir, 'main~:refs/heads/main'),
        repo.git('remote', 'set-url', '--push', 'origin', empty.dir),
      ],
    ],
  ])("does not judge the project's history again for %s", (_, repoint) => {
    const repo = pushable((main) => main.touch('b/y'));
    repoint(repo, Repo.init('--bare'));
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(WENT_THROUGH);
  });

  test('is judged when the hook is not told the name of the remote', () => {
    const repo = pushable();
    repo.git('switch', '-q', 'main');
    commitStray(repo);
    addRemote(repo, 'backup', 'main');
    const url = repo.git('remote', 'get-url', 'origin');
    expect(repo.tryGit('push', url, 'main')).toMatchObject(stoppedFor('b/y'));
  });

  test('is judged by the last fetch when the remote has moved on', () => {
    const repo = pushable();
    const origin = new Repo(repo.git('remote', 'get-url', 'origin'));
    origin.git('update-ref', 'refs/heads/main', origin.git('commit-tree', '-p', 'main', '-m', 'Later', 'main^{tree}'));
    commitStray(repo);
    expect(repo.tryGit('push', '--force', 'origin', 'f:main')).toMatchObject(stoppedFor('b/y'));
  });

  test("brings a fork level with the project's base branch without judging that again", () => {
    const repo = pushable();
    repo.inBase(() => repo.touch('b/y'));
    addRemote(repo, 'upstream', 'main');
    repo.touch('a/x');
    repo.save();
    expect(repo.tryGit('push', '--dry-run', 'origin', 'f:main')).toMatchObject(WENT_THROUGH);
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(WENT_THROUGH);
  });

  test.each([
    ['by fast-forward', (repo) => [repo.git('push', 'origin', 'f'), repo.git('merge', '--ff-only', 'f')]],
    ['and deleted', (repo) => [repo.git('merge', '--no-ff', '--no-edit', 'f'), repo.git('branch', '-D', 'f')]],
  ])('takes a branch that was merged %s as a whole', (_, merge) => {
    const repo = pushable();
    commitStray(repo);
    repo.git('revert', '--no-edit', 'HEAD');
    repo.git('switch', '-q', 'main');
    merge(repo);
    expect(repo.tryGit('push', '--dry-run', 'origin', 'main')).toMatchObject(WENT_THROUGH);
    commitStray(repo);
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(stoppedFor('b/y'));
  });
});

describe('a push that passes by the local declaration', () => {
  const pushed = (repo, refspec = 'f') => {
    const { code, stderr } = repo.tryGit('push', 'origin', refspec);
    return [code, stderr.match(/^ {2}[\w-]+: .*/gm)?.map((line) => line.trim())];
  };

  test('says nothing where the trailers suffice', () => {
    const repo = pushable();
    repo.touch('a/x');
    repo.commit('-a');
    repo.declare('--add', 'b');
    expect(pushed(repo)).toEqual([0, undefined]);
  });

  test.each(['enforce', 'warn'])('gives the lines for the pull request after an autosquash, in %s mode', (mode) => {
    const repo = pushable((main) => setPolicy(main, { mode }));
    repo.touch('a/x');
    repo.commit('-a');
    repo.declare('--add', 'b');
    repo.touch('b/y');
    repo.git('commit', '-a', '--fixup', 'HEAD');
    repo.git('rebase', '-i', '--autosquash', 'main');
    expect(pushed(repo)).toEqual([0, ['Modules: a, b']]);
  });

  test('gives them for commits on main that go to a branch of their own', () => {
    const repo = pushable();
    repo.git('switch', '-q', 'main');
    repo.declare('a');
    repo.touch('a/x');
    repo.save();
    expect(pushed(repo, 'main:feature')).toEqual([0, ['Modules: a']]);
  });

  test('gives every key for commits that have no trailers', () => {
    const repo = pushable();
    repo.declare('a', '--task-type', 'implement');
    repo.touch('a/x');
    repo.save();
    expect(pushed(repo)).toEqual([0, ['Modules: a', 'Task-Type: implement']]);
  });
});
