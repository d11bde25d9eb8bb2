// A workflow that the first release wrote still drives today's Action.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { releasedClone } from '../support/released.js';
import { PASSED, PROJECT } from '../support/repo.js';
import { runAction } from './support/action.js';
import { reviewEvent } from './support/events.js';
import { Hub } from './support/hub.js';

const { inputs: KNOWN_INPUTS } = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));

function inputsIn(repo, workflow) {
  const steps = Object.values(parse(repo.read(`.github/workflows/${workflow}`)).jobs).flatMap((job) => job.steps);
  const inputs = steps.find(({ uses }) => uses === 'acme/writeset@v1').with ?? {};
  expect(Object.keys(KNOWN_INPUTS)).toEqual(expect.arrayContaining(Object.keys(inputs)));
  return inputs;
}

test("the gate passes a pull request by the release's trailers", async () => {
  const hub = (await new Hub(releasedClone()).listen()).open();
  const { verdict, report } = await runAction(hub, inputsIn(hub.repo, 'writeset.yml'));
  expect([verdict, report.declaration]).toMatchObject([PASSED, { source: 'trailers', modules: ['module.cart'] }]);
});

test("the refresh workflow finds the gate's run by its name", async () => {
  const hub = (await new Hub(releasedClone()).listen()).open();
  const { name } = parse(hub.repo.read('.github/workflows/writeset.yml'));
  const failed = { status: 'completed', conclusion: 'failure', run_attempt: 1, pull_requests: [] };
  hub.runs = [{ id: 1, name, event: 'pull_request', head_sha: hub.pull.head.sha, ...failed }];
  hub.review('bob');
  const { verdict } = await runAction(hub, { ...inputsIn(hub.repo, 'writeset-refresh.yml'), event: reviewEvent(hub) });
  expect([verdict, hub.writes]).toEqual([PASSED, ['POST /actions/runs/1/rerun']]);
});

test('doctor says what the released workflows lack, and init adds it without editing them', async () => {
  const repo = releasedClone();
  expect(repo.writeset('doctor').stdout).toMatch(/review of a fork's pull request does not re-run the gate/);
  expect(repo.writeset('init').code).toBe(0);
  expect(repo.git('status', '--porcelain', '.github/workflows')).toBe('?? .github/workflows/writeset-fork-review.yml');
  const [refresh, follower] = ['refresh', 'fork-review'].map((name) =>
    parse(repo.read(`.github/workflows/writeset-${name}.yml`)),
  );
  expect(follower.on.workflow_run.workflows).toEqual([refresh.name]);
  expect(follower.jobs.refresh.steps).toEqual(refresh.jobs.refresh.steps);
});
