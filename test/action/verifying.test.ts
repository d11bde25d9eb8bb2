import { expect, test } from 'vitest';
import { blocked, findingsOf, PASSED } from '../support/repo.js';
import { RULES_OF_B } from '../support/sample.js';
import { FAILED, runAction, sampleHub, verdictIn } from './support/action.js';
import { queueEvent } from './support/events.js';

async function changingScenario(from, to) {
  const hub = await sampleHub({
    base: (repo) => {
      for (let n = 0; n < 40; n += 1) repo.write(`a/${n}.js`);
      repo.write('c/t.py', '@verifies("scenario.b.expiry")\ndef test(): pass\n');
    },
  });
  hub.repo.replace(RULES_OF_B, from, to);
  return hub.open({ body: 'Modules: b' });
}

test('the tests are fetched at once, and a pull request that breaks one is blocked', async () => {
  const hub = await changingScenario('b.expiry', 'b.end');
  expect(await verdictIn(hub)).toEqual(blocked('CHK.verifies.resolves scenario.b.expiry'));
  expect(hub.fetches).toBeLessThanOrEqual(4);
});

test('tests that cannot be fetched fail the check', async () => {
  const hub = await changingScenario('b.expiry', 'b.end');
  hub.onRequest = (call) => hub.fetches === 2 && call.endsWith('info/refs') && hub.breaks(/info\/refs$/, 403);
  expect(await verdictIn(hub)).toEqual(FAILED);
});

test("the summary lists a changed scenario's tests", async () => {
  const { verdict, summary } = await runAction(await changingScenario('it is gone', 'it is lost'));
  expect([verdict, summary]).toEqual([PASSED, expect.stringContaining('verified by `c/t.py:1`')]);
});

test('a promise that changed on the base is a warning, with no comment and no history, and not in the queue', async () => {
  const hub = await sampleHub();
  const { repo } = hub;
  repo.touch('a/x');
  repo.save();
  repo.onMain(() => repo.replace(RULES_OF_B, 'for a day', 'for an hour'));
  const { verdict, report, summary } = await runAction(hub.open({ body: 'Modules: a' }));
  expect([verdict, findingsOf(report, 'warning'), hub.comments]).toEqual([PASSED, ['context.stale req.b.keep'], []]);
  expect(summary).toContain('context.stale');
  expect(hub.calls.filter((call) => call.includes('/compare/'))).toEqual([]);

  const squashed = repo.git('commit-tree', '-m', 'Squash', '-p', 'main', `${hub.testMerge}^{tree}`);
  const queued = await runAction(hub, { event: queueEvent(1, repo.git('rev-parse', 'main'), squashed) });
  expect([queued.verdict, queued.report.findings]).toEqual([PASSED, []]);

  repo.git('merge', '-q', 'main');
  expect((await runAction(hub.push())).report.findings).toEqual([]);
});
