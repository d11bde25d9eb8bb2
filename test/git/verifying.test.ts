import { describe, expect, test } from 'vitest';
import { blocked, findingsOf, PASSED, Repo, verdictOf, withGit } from '../support/repo.js';
import { buildSample, hookedRepo, on, RULES_OF_B, sampleRepo, updateBlock, updateTerm } from '../support/sample.js';

const TEST = "// verifies: scenario.b.expiry\nit('expires', () => {});\n";
const BROKEN = blocked('CHK.verifies.resolves scenario.b.expiry');
const rename = (repo, rules = RULES_OF_B) => repo.replace(rules, 'scenario.b.expiry', 'scenario.b.end');

describe('a scenario that a test names', () => {
  test('cannot go from the working tree, the index, a commit or a bare repository', () => {
    const repo = buildSample(Repo.init(), 'shop');
    repo.inBase(() => repo.write('shop/c/t.ts', TEST));
    rename(repo, `shop/${RULES_OF_B}`);
    const check = (...args) => verdictOf(repo.check('--modules', 'b,c', '--root', 'shop', ...args));
    expect([check(), check('--staged')]).toEqual([BROKEN, PASSED]);
    repo.git('add', '-A');
    repo.write('shop/c/t.ts', '');
    expect([check(), check('--staged')]).toEqual([PASSED, BROKEN]);
    repo.git('commit', '-qm', 'Rename');
    expect(check('--head', 'f')).toEqual(BROKEN);
    const bare = new Repo();
    bare.git('clone', '-q', '--bare', repo.dir, '.');
    expect(bare.check('--modules', 'b', '--root', 'shop', '--base', 'main', '--head', 'f').findings).toMatchObject([
      { rule: 'CHK.verifies.resolves', path: 'shop/c/t.ts', line: 1 },
    ]);
  });

  test('is found after an earlier search was cached, and in a file that is not tracked yet', () => {
    const repo = sampleRepo();
    rename(repo);
    repo.save();
    expect(verdictOf(repo.check('--modules', 'b'))).toEqual(PASSED);
    repo.onMain(() => repo.write('c/t.ts', TEST));
    expect(verdictOf(repo.check('--modules', 'b', '--head', 'f'))).toEqual(BROKEN);
    repo.write('b/t.js', TEST);
    expect(repo.check('--modules', 'b').findings.map(({ path }) => path)).toEqual(['b/t.js']);
    expect(verdictOf(repo.json('validate'))).toEqual(BROKEN);
  });
});

describe('context.stale', () => {
  const shorten = (repo) => repo.replace(RULES_OF_B, 'for a day', 'for an hour');
  const KEEP = ['context.stale req.b.keep'];
  const warnings = (repo, ...args) => findingsOf(repo.check('--modules', 'a', ...args), 'warning');

  function behind(change, repo = sampleRepo()) {
    repo.touch('a/x');
    repo.save();
    repo.onMain(() => change(repo));
    return repo;
  }

  test.for(['merge', 'rebase'])('shows for a commit alone, until a %s', (command) => {
    const repo = behind(shorten);
    expect(repo.check('--modules', 'a', '--head', 'f')).toMatchObject({
      status: 'ok',
      findings: [{ subject: 'req.b.keep', severity: 'warning', modules: ['module.a'], path: RULES_OF_B, line: 3 }],
    });
    expect([warnings(repo), warnings(repo, '--staged')]).toEqual([[], []]);
    repo.git(command, '-q', 'main');
    expect(warnings(repo, '--head', 'f')).toEqual([]);
  });

  test.for([
    ['a contract', (repo) => repo.replace(RULES_OF_B, 'Stores a', 'Keeps a'), ['contract.b.store']],
    ['a term of a term', (repo) => updateTerm(repo, 'value', { definition: 'New.' }), ['concept.value']],
    ["another Module's term", (repo) => updateTerm(repo, 'probe', { definition: 'New.' }), []],
    ['a promise that it does not rely on', rename, []],
    [
      'a promise that went with the reliance on it',
      (repo) => {
        repo.replace(RULES_OF_B, 'req.b.keep', 'req.b.hold');
        updateBlock(repo, 'a', (block) => Object.assign(block, { uses: [on('b', 'contract.b.store')] }));
      },
      ['req.b.keep'],
    ],
  ])('the base changes %s', ([, change, subjects]) => {
    expect(warnings(behind(change), '--head', 'f')).toEqual(subjects.map((id) => `context.stale ${id}`));
  });

  test('shows with a conflict, and with a Git that cannot merge', () => {
    const conflicting = behind((repo) => [shorten(repo), repo.write('a/x', 'other\n')]);
    expect(warnings(conflicting, '--head', 'f')).toEqual(KEEP);
    const repo = behind(shorten);
    const oldGit = withGit(repo, '[ "$1" = merge-tree ] && exit 129');
    expect(warnings(repo, '--head', 'f', oldGit)).toEqual(KEEP);
    repo.git('cherry-pick', 'main');
    expect([warnings(repo, '--head', 'f'), warnings(repo, '--head', 'f', oldGit)]).toEqual([[], []]);
  });

  test('is printed by a push that passes', () => {
    const repo = hookedRepo('a');
    repo.addOrigin();
    behind(shorten, repo).git('push', '-q', '--no-verify', 'origin', 'main');
    expect(repo.tryGit('push', 'origin', 'f')).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/warning\[context\.stale\].*changed req\.b\.keep/),
    });
  });
});
