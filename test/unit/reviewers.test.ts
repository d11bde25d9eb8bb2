// Who reviews and approves a change, and what a pull request's report tells them.
import { describe, expect, test } from 'vitest';
import { commentPage, summaryPage } from '../../src/report/render/pull-request.js';
import { planReviews } from '../../src/report/review-plan.js';
import { sampleInMemory } from '../support/memory.js';
import { metadataOf, on, refreshMirror, setPolicy, updateTerm, writeModule } from '../support/sample-files.js';
import { blocked, PASSED, verdictOf } from '../support/verdicts.js';

const OWNERS = '* @all\n/a/ @al\n/b/ @bob\n/b/*.ts @ty @tia\n/b/free/\n/app/ @pat\n';
const UNAPPROVED = blocked('approval.required module.b');

function owned(b = { risk: 'high' }) {
  const repo = sampleInMemory();
  repo.inBase(() => [repo.write('CODEOWNERS', OWNERS), setPolicy(repo, { operators: ['@lead'], modules: { b } })]);
  return repo;
}

const reviewersIn = ({ impact }) => Object.fromEntries(impact.map(({ module, reviewers }) => [module, reviewers]));

describe('reviewers', () => {
  test('of a changed Module own its changed paths, and those of a concerned one its entries', async () => {
    const repo = owned({});
    repo.write('b/x.ts');
    const report = await repo.check('Modules: b');
    expect(reviewersIn(report)).toEqual({
      'module.b': ['@ty', '@tia'],
      'module.a': ['@al', '@all'],
      'module.app': ['@pat'],
    });
    expect(report.reviewers.slice(1, 3)).toEqual([
      { name: '@tia', paths: ['b/x.ts'], modules: ['module.b'] },
      { name: '@al', paths: [], modules: ['module.a'] },
    ]);
  });

  test("that the policy names take CODEOWNERS' place", async () => {
    const repo = owned({ risk: 'high', reviewers: ['@named'] });
    repo.write('b/x.ts');
    repo.touch('b/y');
    expect(reviewersIn(await repo.check('Modules: b'))['module.b']).toEqual(['@named']);
    expect(verdictOf(await repo.checkPull('Modules: b', { approvedBy: ['ty', 'bob'] }))).toEqual(UNAPPROVED);
    expect(verdictOf(await repo.checkPull('Modules: b', { approvedBy: ['named'] }))).toEqual(PASSED);
  });
});

describe('with risk high', () => {
  test.each([
    [[], 'b/x.ts waits for @ty or @tia; b/v and b/y wait for @bob'],
    [['bob'], 'b/x.ts waits for @ty or @tia'],
    [
      ['tia', 'all'],
      'b/v and b/y wait for @bob; the approval of @all does not count: they are not among those who can approve this',
    ],
    [['tia', 'bob'], undefined],
    [['lead'], undefined],
  ])('after the approval of %j: %s', async (approvedBy, waiting) => {
    const repo = owned();
    repo.write('b/x.ts');
    repo.touch('b/y');
    repo.remove('b/v');
    const { findings } = await repo.checkPull('Modules: b', { approvedBy });
    const said = findings[0]?.message.split('or of an operator (@lead); ')[1];
    expect(said?.split('; ').sort()).toEqual(waiting?.split('; ').sort());
  });

  const overlap = (repo) => repo.updateJson(metadataOf('c'), ({ defines }) => defines[0].entries.push('b/y'));

  test.each([
    ['a path with no owner', (repo) => repo.write('b/free/x'), 'bob', 'lead'],
    ['a glossary entry', (repo) => updateTerm(repo, 'value', { title: 'Worth' }), 'bob', 'all'],
    ['another spelling of a path', (repo) => repo.write('B/y'), 'all', 'bob'],
  ])('%s', async (_, change, outsider, approver) => {
    const repo = owned();
    change(repo);
    const errorsAfter = async (login) => verdictOf(await repo.checkPull('Modules: b', { approvedBy: [login] })).errors;
    expect(await errorsAfter(outsider)).toContain('approval.required module.b');
    expect(await errorsAfter(approver)).not.toContain('approval.required module.b');
  });

  test("binding one of its files is approved by its owners, and not by those of the binder's metadata", async () => {
    const repo = owned();
    repo.inBase(() => repo.write('CODEOWNERS', `${OWNERS}/specs/c/ @cy\n`));
    overlap(repo);
    expect(verdictOf(await repo.checkPull('Modules: b, c', { approvedBy: ['cy'] }))).toEqual(UNAPPROVED);
    expect(verdictOf(await repo.checkPull('Modules: b, c', { approvedBy: ['bob'] }))).toEqual(PASSED);
  });
});

describe('the pages of a release of 70 Modules', () => {
  async function release(codeOwners) {
    const repo = sampleInMemory();
    const modules = Array.from({ length: 70 }, (_, index) => `m${index}`);
    repo.inBase(() => {
      for (const name of modules) writeModule(repo, name, [`${name}/`]);
      writeModule(repo, 'user', ['user/'], { uses: [on('m0')] });
      writeModule(repo, 'far', ['far/'], { uses: [on('user')] });
      for (const name of [...modules, 'user', 'far']) repo.write(`${name}/package.json`);
      refreshMirror(repo);
      if (codeOwners) repo.write('CODEOWNERS', codeOwners);
    });
    repo.touch(...modules.map((name) => `${name}/package.json`));
    const report = await repo.checkPull(null);
    const shown = { report, readsDescription: true, reviewers: planReviews(report, { depth: 1, max: 5 }, 'ann', null) };
    return [summaryPage(shown), commentPage(shown, 'c'.repeat(40))];
  }

  const unfolded = (page) => page.replace(/<details>.*?<\/details>/gs, '');

  test('give one row for each reviewer, changed files first, fold the distant ones, and say once what holds for all', async () => {
    const [summary, comment] = await release('* @core\n/user/ @una\n/far/ @fay\n');
    for (const page of [summary, comment]) {
      expect(unfolded(page).match(/^\|.*/gm)).toEqual([
        '| Reviewer | What to look at, and why |',
        '| --- | --- |',
        '| `@core` | **Changed** in m0, m1 and 68 more:<br>`m0/package.json`<br>`m1/package.json`<br>`m10/package.json`<br>and 67 more files |',
        '| `@una` | **Concerned:** user uses m0, which binds m0/package.json |',
      ]);
      expect(page.lastIndexOf('Modules: m0')).toBeLessThan(page.indexOf('declaration.missing'));
    }
    expect([summary, comment].map((page) => page.split('not requested').length - 1)).toEqual([2, 0]);
    expect(comment).toMatch(/<summary>1 more reviewer<.*`@fay`/s);
    expect(summary.length).toBeLessThan(5000);
  });

  test('have no column for reviewers when there are none', async () => {
    const [summary] = await release();
    expect(summary).toContain('| Module | Distance | Why |\n');
    expect(summary).not.toMatch(/Reviewer/);
  });
});
