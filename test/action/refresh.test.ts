import { describe, expect, test } from 'vitest';
import { FAILED, runAction, samplePull } from './support/action.js';
import { finishedEvent, reviewEvent } from './support/events.js';
import { REPOSITORY, TEAM_TOKEN } from './support/hub.js';

const policy = { modules: { b: { risk: 'high', reviewers: ['@bob'] } } };

/** A pull request that needs bob's approval, and runs of its gate. */
async function pullWithRuns(...runs) {
  return withRuns(await samplePull(['b/y'], { body: 'Modules: b', policy }), ...runs);
}

function withRuns(hub, ...runs) {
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
    ['APPROVED', { conclusion: 'action_required' }, false],
    ['APPROVED', { status: 'waiting' }, false],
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
    const gate = { path: '.github/workflows/boundary.yml@refs/heads/main', conclusion: 'failure' };
    const others = [{ path: '.github/workflows/tests.yml' }, { event: 'push' }, { pull_requests: [{ number: 9 }] }];
    const hub = await pullWithRuns(gate, gate, ...others.map((other) => ({ ...gate, ...other })));
    hub.review('bob');
    hub.breaks(/rerun$/, 502, { times: 1, lands: true });
    expect((await refresh(hub, 'submitted', { 'gate-workflow': 'boundary.yml' })).verdict.code).toBe(0);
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

  test('a run that is too old to re-run is started anew by an edit, and no permission is blamed', async () => {
    const hub = await pullWithRuns({ conclusion: 'failure', created_at: '2020-01-01T00:00:00Z' });
    hub.review('bob');
    const { verdict, errors } = await refresh(hub, 'submitted');
    expect([verdict.code, errors[0].message]).toEqual([
      1,
      expect.stringMatching(/30 days old\. Edit the .*description/),
    ]);
    expect(errors[0].message).not.toMatch(/actions: write|fork/);
  });

  test('a passing gate is re-run when the change cannot be judged', async () => {
    const hub = await pullWithRuns({ conclusion: 'success' });
    hub.breaks(/reviews$/, 403);
    expect((await refresh(hub, 'dismissed')).verdict).toEqual(FAILED);
    expect(hub.writes).toEqual(['POST /actions/runs/1/rerun']);
  });
});

describe('after the run that a review of a fork started', () => {
  test.for([
    ['APPROVED', { conclusion: 'failure' }, true],
    ['APPROVED', { conclusion: 'action_required' }, false],
    ['COMMENTED', { conclusion: 'failure', jobs: [{ conclusion: 'success' }] }, false],
    ['DISMISSED', { conclusion: 'failure', jobs: [{ conclusion: 'success' }] }, true],
  ])('%s, a gate that is %j is re-run: %s', async ([state, run, isRerun]) => {
    const hub = withRuns(await samplePull(['b/y'], { body: 'Modules: b', fork: true, policy }), run);
    hub.review('bob', state);
    const event = finishedEvent(hub, 'pull_request_review');
    // Such a run need not name the fork.
    event.payload.workflow_run.head_repository = { full_name: REPOSITORY };
    expect((await runAction(hub, { role: 'refresh', event })).verdict.code).toBe(0);
    expect(hub.writes).toEqual(isRerun ? ['POST /actions/runs/1/rerun'] : []);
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

  test("a team token requests a fork's teams, and passes nothing that the gate, which had none, blocked", async () => {
    const teamPolicy = { modules: { b: { risk: 'high', reviewers: ['@acme/core'] } } };
    const hub = await samplePull(['b/y'], { body: 'Modules: b', fork: true, policy: teamPolicy });
    hub.teams = { core: { bob: 'active' } };
    hub.review('bob');
    const { verdict } = await runAction(hub, { role: 'refresh', event: finishedEvent(hub), 'team-token': TEAM_TOKEN });
    expect([verdict.status, hub.notified]).toEqual(['blocked', ['core']]);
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
