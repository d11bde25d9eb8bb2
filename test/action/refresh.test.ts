import { describe, expect, test } from 'vitest';
import { FAILED, runAction, samplePull } from './support/action.js';
import { finishedEvent, reviewEvent } from './support/events.js';

const policy = { modules: { b: { risk: 'high', reviewers: ['@bob'] } } };

/** A pull request that needs bob's approval, and runs of its gate. */
async function pullWithRuns(...runs) {
  const hub = await samplePull(['b/y'], { body: 'Modules: b', policy });
  const usual = {
    name: 'writeset',
    event: 'pull_request',
    head_sha: hub.pull.head.sha,
    status: 'completed',
    run_attempt: 1,
  };
  hub.runs = runs.map((run, index) => ({ id: index + 1, pull_requests: [], ...usual, ...run }));
  return hub;
}

const refresh = (hub, action, inputs) =>
  runAction(hub, { role: 'refresh', event: reviewEvent(hub, action), ...inputs });

describe('after a review', () => {
  test.for([
    ['APPROVED', { conclusion: 'failure' }, true],
    ['APPROVED', { conclusion: 'success' }, false],
    ['APPROVED', { status: 'in_progress', endsIn: 'failure' }, true],
    ['APPROVED', { status: 'in_progress', endsIn: 'success' }, false],
    ['DISMISSED', { conclusion: 'success' }, true],
    ['DISMISSED', { conclusion: 'failure' }, false],
    ['DISMISSED', { conclusion: 'failure', jobs: [{ conclusion: 'success' }, { conclusion: 'failure' }] }, true],
  ])('%s, a gate that is %j is re-run: %s', async ([state, run, isRerun]) => {
    const hub = await pullWithRuns(run);
    hub.review('bob', state);
    const { verdict, errors } = await refresh(hub, state === 'DISMISSED' ? 'dismissed' : 'submitted');
    expect([verdict.code, verdict.status, errors]).toEqual([0, state === 'APPROVED' ? 'ok' : 'blocked', []]);
    expect(hub.writes).toEqual(isRerun ? ['POST /actions/runs/1/rerun'] : []);
  });

  test("only the named workflow's newest run for this pull request is re-run, and only once", async () => {
    const gate = { name: 'boundary', conclusion: 'failure' };
    const others = [{ name: 'tests' }, { event: 'push' }, { pull_requests: [{ number: 9 }] }];
    const hub = await pullWithRuns(gate, gate, ...others.map((other) => ({ ...gate, ...other })));
    hub.review('bob');
    hub.breaks(/rerun$/, 502, { times: 1, lands: true });
    expect((await refresh(hub, 'submitted', { 'gate-workflow': 'boundary' })).verdict.code).toBe(0);
    expect(hub.writes).toEqual(['POST /actions/runs/2/rerun']);
  });

  test('the job fails when it may not re-run the gate, or finds none', async () => {
    const hub = await pullWithRuns({ conclusion: 'failure' });
    hub.review('bob');
    hub.readOnly = true;
    for (const [inputs, remedy] of [
      [{}, 'actions: write'],
      [{ 'gate-workflow': 'misspelt' }, 'gate-workflow'],
    ]) {
      const { verdict, errors } = await refresh(hub, 'submitted', inputs);
      expect([verdict.code, errors[0].message]).toEqual([1, expect.stringContaining(remedy)]);
    }
  });

  test('a passing gate is re-run when the change cannot be judged', async () => {
    const hub = await pullWithRuns({ conclusion: 'success' });
    hub.breaks(/reviews$/, 403);
    expect((await refresh(hub, 'dismissed')).verdict).toEqual(FAILED);
    expect(hub.writes).toEqual(['POST /actions/runs/1/rerun']);
  });
});

describe("after the gate's run", () => {
  const finish = (hub, event = finishedEvent(hub)) => runAction(hub, { role: 'refresh', event });

  test("a fork's pull request is judged afresh, published and given its reviewers", async () => {
    const hub = await samplePull(['b/y'], { body: 'Modules: b', fork: true, policy });
    expect((await finish(hub)).verdict).toMatchObject({ code: 0, status: 'blocked' });
    expect(hub.checkRun('boundary')).toMatchObject({ head_sha: hub.pull.head.sha, conclusion: 'failure' });
    expect([hub.comments.length, hub.notified]).toEqual([1, ['bob']]);
    expect(hub.calls.filter((call) => call.includes('/actions/'))).toEqual([]);
  });

  test('nothing is published for a gate that could do it, or for a commit that has been replaced', async () => {
    const own = await samplePull(['b/y']);
    const fork = await samplePull(['b/y'], { fork: true });
    const replaced = finishedEvent(fork);
    fork.repo.touch('b/y');
    fork.push();
    for (const [hub, event] of [[own], [fork, finishedEvent(fork, 'pull_request_target')], [fork, replaced]])
      expect([(await finish(hub, event)).verdict.code, hub.writes, hub.fetches]).toEqual([0, [], 0]);
  });
});
