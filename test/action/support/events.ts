// GitHub's own example payloads, pointed at the loopback GitHub's pull request.
import { createRequire } from 'node:module';

const WEBHOOKS = createRequire(import.meta.url)('@octokit/webhooks-examples');

export const example = (name, action) =>
  structuredClone(WEBHOOKS.find((webhook) => webhook.name === name).examples.find((one) => one.action === action));

function about({ pull, testMerge }, name, payload) {
  Object.assign(payload.pull_request, structuredClone(pull));
  return { name, sha: testMerge, payload: { ...payload, number: pull.number } };
}

export const pullEvent = (hub) => about(hub, 'pull_request', example('pull_request', 'synchronize'));

export const targetEvent = (hub) => ({
  ...pullEvent(hub),
  name: 'pull_request_target',
  sha: hub.repo.git('rev-parse', 'main'),
});

export const reviewEvent = (hub, action = 'submitted') =>
  about(hub, 'pull_request_review', example('pull_request_review', action));

export function queueEvent(number, base_sha, head_sha) {
  const payload = example('merge_group', 'checks_requested');
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-${number}-${base_sha}`;
  Object.assign(payload.merge_group, { base_sha, head_sha, head_ref });
  return { name: 'merge_group', sha: head_sha, payload };
}

export function finishedEvent({ pull: { head }, repo }, event = 'pull_request') {
  const payload = example('workflow_run', 'completed');
  Object.assign(payload.workflow_run, { event, head_sha: head.sha, head_branch: head.ref, head_repository: head.repo });
  return { name: 'workflow_run', sha: repo.git('rev-parse', 'main'), payload };
}
