import { expect, test } from 'vitest';
import { blocked, findingsOf, PASSED } from '../support/repo.js';
import { FAILED, runAction, sampleHub, verdictIn } from './support/action.js';

const SQUASH =
  'Both (#1)\n\n* One\n\nModules: a\n\n* Two\n\nModules: b\n\n---------\n\nCo-authored-by: Ann <a@example.com>';

/** Commits an edit of some files, and returns the commit. */
function work(repo, message, ...paths) {
  repo.touch(...paths);
  return repo.save(message);
}

const comparisons = (hub) => hub.calls.splice(0).filter((call) => call.includes('/compare/')).length;

test('reverts take the declarations of a squash, a merge and a revert, and a fault on the way fails', async () => {
  const old = {};
  const hub = await sampleHub({
    base(repo) {
      old.squash = work(repo, SQUASH, 'a/x', 'b/y');
      old.plain = work(repo, 'Plain\n\nModules: b', 'b/v');
      repo.git('switch', '-qc', 'side');
      work(repo, 'Side\n\nModules: c', 'c/z');
      repo.git('switch', '-q', 'main');
      repo.git('merge', '--no-ff', '--no-edit', 'side');
      old.merge = repo.git('rev-parse', 'HEAD');
      repo.write('a/new');
    },
  });
  const { repo } = hub;
  repo.git('revert', '--no-edit', old.squash, old.plain);
  expect(await verdictIn(hub.open({ body: 'Reverts acme/shop#1' }))).toEqual(PASSED);
  expect(comparisons(hub)).toBe(1);

  repo.git('revert', '--no-edit', '-m1', old.merge);
  repo.git('revert', '--no-edit', 'HEAD~2');
  repo.git('commit', '--allow-empty', '-m', `Undo\n\nThis reverts commit ${'1'.repeat(40)}.`);
  const { verdict, report } = await runAction(hub.push());
  expect(verdict).toEqual(PASSED);
  expect(report.declaration).toMatchObject({ source: 'trailers', modules: ['module.a', 'module.b', 'module.c'] });

  hub.breaks(/compare\/1111/, 502);
  expect(await verdictIn(hub)).toEqual(FAILED);
});

test("a backport declares through its squash message, within the limit under the description's heading", async () => {
  const hub = await sampleHub();
  const { repo } = hub;
  repo.git('switch', '-qc', 'develop');
  const squash = work(repo, SQUASH, 'a/x', 'b/y');
  repo.git('switch', '-q', '-');
  repo.git('cherry-pick', '-x', squash);
  const body = '## Modules\r\n\r\nUnchanged\r\n\r\n## Only-Paths\r\n\r\n- a/\r\n\r\n> Quoted\r\nOnly-Paths: b/';
  expect(await verdictIn(hub.open({ body }))).toEqual(blocked('write.only-paths b/y'));
});

test("a title's scope outranks what a revert inherits, and a limit that was not read gets a comment", async () => {
  let old = '';
  const hub = await sampleHub({
    base(repo) {
      old = work(repo, 'Old\n\nModules: a', 'a/x');
      repo.write('a/new');
    },
  });
  hub.repo.git('revert', '--no-edit', old);
  work(hub.repo, 'More', 'b/y');
  const body = '> A note\nModules: c\nOnly-Paths: c/';
  const { verdict, report, summary } = await runAction(hub.open({ title: 'fix(a, b): undo', body }));
  expect(verdict).toEqual(PASSED);
  expect(report.declaration.source).toBe('title');
  expect(findingsOf(report, 'warning')).toEqual(['declaration.unread Only-Paths']);
  for (const text of [summary, hub.comments[0].body]) expect(text).toContain('seems to give Only-Paths');

  const undeclared = await runAction(hub.open({ body: '> A note\nModules: a, b' }));
  expect(undeclared.verdict).toEqual(blocked('write.undeclared b/y'));
  expect(findingsOf(undeclared.report, 'warning')).toEqual(['declaration.unread Modules']);
});
