import { describe, expect, test } from 'vitest';
import { blocked, PASSED } from '../support/repo.js';
import { REGISTRY, setPolicy } from '../support/sample.js';
import { FAILED, runAction, samplePull, verdictIn } from './support/action.js';
import { pullEvent, targetEvent } from './support/events.js';

const MERGE_REF = 'refs/pull/1/merge';
const cleanPull = (options) => samplePull(['a/x'], { body: 'Modules: a', ...options });

async function failureIn(hub, options) {
  const { verdict, report } = await runAction(hub, options);
  expect([verdict, report.error.code]).toEqual([FAILED, 'no-test-merge']);
  return report.error.message;
}

describe('the test merge', () => {
  test('is awaited while GitHub works it out', async () => {
    const hub = await cleanPull();
    hub.repo.git('update-ref', '-d', MERGE_REF);
    hub.onRequest = () => hub.calls.length === 2 && hub.push();
    expect(await verdictIn(hub, { event: targetEvent(hub) })).toEqual(PASSED);
    expect(hub.calls.slice(0, 2)).toEqual(['GET /pulls/1', 'GET /pulls/1']);
  });

  test("of an older commit is GITHUB_SHA, and that run leaves the newer one's comment and reviewers alone", async () => {
    const hub = await samplePull(['b/y'], { body: 'Modules: a', policy: { modules: { b: { reviewers: ['@bob'] } } } });
    const event = pullEvent(hub);
    hub.repo.git('restore', '--source=main', 'b/y');
    hub.push();
    expect(await verdictIn(hub, { event })).toEqual(blocked('write.undeclared b/y'));
    hub.pull.body = 'Modules: b';
    expect(await verdictIn(hub, { event, comment: 'always' })).toEqual(PASSED);
    expect([hub.comments, hub.notified]).toEqual([[], []]);
    expect(hub.checkRun('boundary').head_sha).toBe(event.payload.pull_request.head.sha);
  });

  test('of an earlier push never stands in for a conflicting one', async () => {
    const hub = await cleanPull({ mergeable: false });
    hub.repo.touch('b/y');
    hub.pull.head.sha = hub.repo.save();
    expect(await failureIn(hub, { event: targetEvent(hub) })).toMatch(/not a merge of.*Resolve the conflict with main/);
    expect(hub.checkRun('boundary').conclusion).toBe('failure');
    expect(hub.comments[0].body).toContain('Resolve the conflict');
  });

  test('on the old base is refused after a retarget', async () => {
    const hub = await cleanPull();
    hub.repo.git('branch', 'release', 'main');
    hub.repo.onMain(() => hub.repo.touch('c/z'));
    const event = pullEvent(hub.push());
    hub.pull.base.ref = 'release';
    expect(await failureIn(hub, { event })).toContain('another branch than release');
  });

  test('under an old policy is refused', async () => {
    const hub = await cleanPull({ policy: { mode: 'warn' } });
    hub.repo.onMain(() => setPolicy(hub.repo, { mode: 'enforce' }));
    expect(await failureIn(hub)).toMatch(/policy of main has changed.*Update the branch/);
  });

  test('from before the adoption is refused, so that it cannot pass as one', async () => {
    const hub = await cleanPull({ base: (repo) => repo.remove(REGISTRY) });
    const restore = () => hub.repo.git('restore', '--source=main~', REGISTRY);
    restore();
    hub.push();
    hub.repo.onMain(restore);
    expect(await failureIn(hub)).toContain('older than the registry');
  });

  test('of a closed pull request is not awaited, and nobody is told', async () => {
    const hub = await cleanPull({ state: 'closed' });
    hub.repo.git('update-ref', '-d', MERGE_REF);
    expect(await failureIn(hub, { event: targetEvent(hub) })).toContain('is closed');
    expect(hub.calls).toEqual(['GET /pulls/1', 'POST /check-runs']);
  });
});
