// Concluding a merge on a base branch.
import { describe, expect, test } from 'vitest';
import { isAtLeast } from '../../src/git/git.js';
import { write } from '../support/agents.js';
import { IS_WINDOWS, Repo, stoppedFor, WENT_THROUGH, withGit } from '../support/repo.js';
import { addEntries, GLOSSARY, hookedRepo, POLICY, setPolicy, updateTerm } from '../support/sample.js';

const LINES = 'one\ntwo\nthree\nfour\nfive\nsix\n';

/** On main, in the middle of merging f, with a conflict in c/z. Both sides edited b/y, and f renamed b/v. */
function merging(onBothSides = () => {}) {
  const repo = hookedRepo();
  repo.inBase(() => [repo.write('b/y', LINES), repo.write('b/v', LINES.toUpperCase())]);
  repo.write('c/z', 'theirs\n');
  repo.replace('b/y', 'one', 'first');
  repo.git('mv', 'b/v', 'b/moved');
  repo.touch('app/main');
  onBothSides(repo, 'theirs');
  repo.save();
  repo.git('switch', '-q', 'main');
  repo.write('c/z', 'ours\n');
  repo.touch('b/y', 'b/v');
  onBothSides(repo, 'ours');
  repo.save();
  repo.declare('a');
  expect(repo.tryGit('merge', 'f').output).toContain('CONFLICT');
  repo.write('c/z', 'both\n');
  return repo;
}

// A later Git's merge-recursive is another algorithm, so it cannot stand in for an old one.
const canPlayOldGit = !IS_WINDOWS && !isAtLeast(/[\d.]+/.exec(Repo.init().git('version'))[0], '2.50');

describe.each([
  ['Git', () => ({})],
  ...(canPlayOldGit ? [['a Git before 2.38', (repo) => withGit(repo, '[ "$1" = merge-tree ] && exit 129')]] : []),
])('with %s', (_, optionsFor) => {
  const changed = (repo) => {
    repo.git('add', '-A');
    return repo.check('--staged', optionsFor(repo)).changes.map(({ path }) => path);
  };

  test("the change is what differs from Git's own merge, the conflicted paths aside", () => {
    const repo = merging();
    expect(changed(repo)).toEqual([]);
    repo.touch('b/y', 'a/x');
    repo.git('checkout', 'HEAD', '--', 'app/main');
    expect(changed(repo)).toEqual(['a/x', 'app/main', 'b/y']);
  });

  test('a conflict between a file and a directory may be resolved for the file', () => {
    const repo = hookedRepo();
    repo.write('b/new/inner');
    repo.save();
    repo.git('switch', '-q', 'main');
    repo.write('b/new');
    repo.save();
    expect(repo.tryGit('merge', 'f').output).toContain('CONFLICT');
    repo.git('read-tree', '-u', '--reset', 'HEAD');
    expect(changed(repo)).toEqual([]);
  });

  test("a conflict in a submodule is the author's to resolve, and no ref is left behind", () => {
    const repo = hookedRepo();
    const pin = (digit) => repo.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},b/sub`);
    for (const [branch, start, digit] of [
      ['main', 'main', '1'],
      ['f', 'main', '2'],
      ['main', 'main', '3'],
    ]) {
      repo.git('switch', '-q', '-C', branch, start);
      pin(digit);
      repo.git('commit', '-q', '--no-verify', '-m', 'Pin');
    }
    expect(repo.tryGit('merge', 'f').output).toContain('CONFLICT');
    pin('4');
    const refs = repo.git('for-each-ref');
    expect(repo.check('--staged', optionsFor(repo))).toMatchObject({ code: 0, changes: [] });
    expect(repo.git('for-each-ref')).toBe(refs);
  });

  test('an annotated tag may be merged, and a merge driver may print', () => {
    const repo = hookedRepo();
    repo.git('config', 'merge.talking.driver', 'echo merging %P; cp %B %A');
    repo.write('.git/info/attributes', 'b/y merge=talking\n');
    repo.touch('b/y');
    repo.git('tag', '-m', 'One', 'v1', repo.save());
    repo.git('switch', '-q', 'main');
    repo.write('b/y', 'ours\n');
    repo.save();
    repo.git('merge', '--no-commit', 'v1');
    repo.touch('b/v');
    expect(changed(repo)).toEqual(['b/v']);
  });

  test('a merge of several branches at once is no change', () => {
    const repo = hookedRepo();
    for (const [branch, path] of [
      ['g', 'b/y'],
      ['h', 'c/z'],
      ['main', 'a/x'],
    ]) {
      repo.git('switch', '-q', '-C', branch, 'f');
      repo.touch(path);
      repo.save();
    }
    repo.git('merge', '--no-commit', 'g', 'h');
    repo.touch('b/v');
    expect(changed(repo)).toEqual(['b/v']);
  });
});

test('a stray edit stops the commit, and one within the declaration does not', () => {
  const repo = merging();
  repo.touch('b/y', 'a/x');
  expect(repo.commit('-a')).toMatchObject(stoppedFor('b/y'));
  repo.replace('b/y', 'one more line\none more line\n', 'one more line\n');
  expect(repo.commit('-a')).toMatchObject(WENT_THROUGH);
  expect(repo.git('log', '-1', '--format=%p').split(' ')).toHaveLength(2);
});

test('a conflict in a spec file may be resolved, and not left', () => {
  const repo = merging((side, title) => updateTerm(side, 'probe', { title }));
  expect(repo.commit('-a')).toMatchObject(stoppedFor('conflict markers'));
  repo.git('checkout', '--theirs', GLOSSARY);
  repo.touch('app/main');
  expect(repo.commit('-a')).toMatchObject(stoppedFor('app/main'));
  repo.git('checkout', 'f', '--', 'app/main');
  expect(repo.commit('-a')).toMatchObject(WENT_THROUGH);
});

test('a conflict in the policy is no way to loosen the check of the rest', () => {
  const repo = merging((side, name) => setPolicy(side, { open: [name] }));
  repo.git('checkout', '--theirs', POLICY);
  setPolicy(repo, { open: ['**'] });
  repo.touch('app/main');
  expect(repo.commit('-a')).toMatchObject(stoppedFor('app/main'));
  repo.git('checkout', 'f', '--', 'app/main');
  expect(repo.commit('-a')).toMatchObject(WENT_THROUGH);
});

test('a Module may be declared while its metadata conflicts', () => {
  const repo = merging((side, name) => [side.write(name), addEntries(side, 'c', name)]);
  expect(repo.writeset('declare', 'c')).toMatchObject(WENT_THROUGH);
});

test('an agent may resolve a conflict, and write nothing else outside its boundary', () => {
  const repo = merging();
  expect(write(repo, 'c/z')).toBeNull();
  expect(write(repo, 'b/y')).toContain('b/y');
  expect(repo.json('owner', 'c/z', 'b/y').results.map(({ writable }) => writable)).toEqual([true, false]);
});

test('a merge that skipped the commit hook is judged at the push', () => {
  const repo = merging();
  repo.addOrigin();
  repo.git('config', 'branch.f.writeset', 'Task-Type: project');
  repo.touch('b/y');
  const merge = repo.save();
  expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(stoppedFor(`commit ${merge.slice(0, 7)} of main`));
  repo.git('commit', '--amend', '--no-verify', '-m', 'Merge\n\nModules: b');
  expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(WENT_THROUGH);
});
