// What an event asks of a role. Any other pairing fails, so that no other event can stand in for the gate.

import { context } from '@actions/github';
import * as z from 'zod';
import { Failure } from '../failure.js';
import { commitId, repository } from '../github/responses.js';
import type { Checked, CheckedPull } from '../sources/pull-request/test-merge.js';
import type { Inputs } from './job.js';

export interface FinishedRun {
  event: string;
  head: string;
  /** `owner/name` and `owner:branch` of where the commit came from. */
  repository: string | null;
  label: string | null;
}

export type Task =
  | { kind: 'gate'; target: Checked }
  | { kind: 'review'; target: CheckedPull; withdraws: boolean }
  | { kind: 'finished'; run: FinishedRun };

const QUEUE_REF = /\/pr-(\d+)-[^/]+$/;

const pullEvent = z.object({
  pull_request: z.object({ number: z.int().positive(), head: z.object({ sha: commitId }) }),
  action: z.string().optional(),
  review: z.object({ state: z.string().toLowerCase().optional() }).optional(),
});

const queueEvent = z.object({
  merge_group: z.object({ base_sha: commitId, head_sha: commitId, head_ref: z.string() }),
});

const runEvent = z.object({
  workflow_run: z.object({
    event: z.string(),
    head_sha: commitId,
    head_branch: z.string().nullish(),
    head_repository: repository,
  }),
});

function payloadAs<T>(schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(context.payload);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  throw new Failure('event', `The ${context.eventName} event has no usable "${field}". Check GITHUB_EVENT_PATH.`);
}

function pullTarget(): CheckedPull {
  const { number, head } = payloadAs(pullEvent).pull_request;
  return { kind: 'pull', number, head: head.sha, runCommit: commitId.safeParse(context.sha).data ?? null };
}

function reviewTask(): Task {
  const { action, review } = payloadAs(pullEvent);
  return {
    kind: 'review',
    target: pullTarget(),
    withdraws: action === 'dismissed' || review?.state === 'changes_requested',
  };
}

function queueTask(): Task {
  const { base_sha, head_sha, head_ref } = payloadAs(queueEvent).merge_group;
  const number = Number(QUEUE_REF.exec(head_ref)?.[1]);
  if (!number) {
    const remedy = 'so its declaration cannot be found. Add the pull request to the queue again.';
    throw new Failure('event', `The merge queue's branch ${head_ref} names no pull request, ${remedy}`);
  }
  return { kind: 'gate', target: { kind: 'queue', number, base: base_sha, merge: head_sha } };
}

function finishedTask(): Task {
  const { event, head_sha, head_branch, head_repository } = payloadAs(runEvent).workflow_run;
  const from = head_repository?.full_name ?? null;
  const label = from && head_branch ? `${from.split('/')[0]}:${head_branch}` : null;
  return { kind: 'finished', run: { event, head: head_sha, repository: from, label } };
}

const gateTask = (): Task => ({ kind: 'gate', target: pullTarget() });

const TASKS = {
  gate: new Map([
    ['pull_request', gateTask],
    ['pull_request_target', gateTask],
    ['merge_group', queueTask],
  ]),
  refresh: new Map([
    ['pull_request_review', reviewTask],
    ['workflow_run', finishedTask],
  ]),
};

export function readTask(role: Inputs['role']): Task {
  const task = TASKS[role].get(context.eventName);
  if (task) return task();
  const events = [...TASKS[role].keys()].join(', ');
  throw new Failure(
    'event',
    `The ${role} role does not run on the event "${context.eventName}". Trigger its workflow only on: ${events}.`,
  );
}
