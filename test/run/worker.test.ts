// Starting, resuming and stopping a worker.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { CLI, ENV } from '../support/repo.js';
import { sampleRepo } from '../support/sample.js';
import { BREAK, changedBy, inputOf, inTurn, MEND, PAGE, run, task, workerFor } from './support.js';

/** Edits, leaves a child that would stray later, and says that it has. */
const LINGER = `echo x >>${PAGE}; (sleep 600; echo x >>b/y) & echo $! >../child; echo started`;

const isRunning = (repo) => /^[^Z]/.test(repo.shell('ps -o stat= -p "$(cat ../child)"').stdout.trim());

/** A run whose worker has started, and waits. */
async function started(repo, body = `${LINGER}; wait`) {
  const args = [CLI, 'run', ...task(), '--format', 'json', '--', workerFor(repo, body)];
  const child = spawn(process.execPath, args, { cwd: repo.dir, env: ENV });
  const ended = Promise.all([text(child.stdout), once(child, 'exit')]);
  await once(child.stderr, 'data');
  return async (signal) => {
    child.kill(signal);
    const [output, [code]] = await ended;
    return { code, ...JSON.parse(output || '{}') };
  };
}

describe('a worker that fails', () => {
  test.for([
    ['exit 3', 'exited with 3'],
    ['kill -KILL $$', 'ended by SIGKILL'],
  ])('by %s gets no repair, and its edits are reported', ([ending, words]) => {
    const result = run(sampleRepo(), `${BREAK}; ${ending}`);
    expect(result).toMatchObject({
      rounds: 1,
      error: { code: 'worker-exit', message: expect.stringContaining(words) },
    });
    expect([changedBy(result), result.findings[0].rule]).toEqual([[PAGE], 'CHK.term.link']);
  });

  test.for(['./missing', './README.md'])('to start as %s is named', (program) => {
    const result = sampleRepo().json('run', ...task(), '--', program);
    expect(result).toMatchObject({
      code: 2,
      notes: [],
      error: { code: 'worker-start', message: expect.stringContaining(program) },
    });
  });

  test('to end in time is stopped, though it ignores the request', () => {
    const repo = sampleRepo();
    const { error } = repo.json('run', ...task(), '--timeout', '0.5', '--', 'sh', '-c', "trap '' TERM; sleep 600");
    expect(error.code).toBe('worker-timeout');
  });
});

test('what a worker left running ends with it', () => {
  const repo = sampleRepo();
  expect([run(repo, LINGER).status, isRunning(repo)]).toEqual(['ok', false]);
});

test.for(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s stops the worker, reports its edits and frees the worktree',
  async (signal) => {
    const repo = sampleRepo();
    const result = await (await started(repo))(signal);
    expect(result).toMatchObject({
      code: 2,
      status: 'failed',
      error: { code: 'interrupted' },
      changes: [{ path: PAGE }],
    });
    expect([isRunning(repo), repo.git('status', '--short', '--ignored')]).toEqual([false, `M ${PAGE}`]);
    expect(repo.json('run', ...task(), '--', 'true').status).toBe('ok');
  },
);

test('an interrupt also stops a command that the worker gave a group of its own', async () => {
  const repo = sampleRepo();
  const { stringify } = JSON;
  const starting = "const { pid } = child_process.spawn('sleep', ['600'], { detached: true })";
  const script = `${starting}; fs.writeFileSync('../child', String(pid)); console.log('started')`;
  await (await started(repo, `${stringify(process.execPath)} -e ${stringify(script)}`))('SIGINT');
  expect(isRunning(repo)).toBe(false);
});

test('one run at a time holds a worktree, and another worktree is free', async () => {
  const repo = sampleRepo();
  repo.git('worktree', 'add', '-q', '../other');
  const stop = await started(repo);
  const second = (cwd) => repo.json('run', ...task(), '--', 'true', { cwd });
  const results = [second('.'), second('../other')];
  await stop('SIGINT');
  expect(results).toMatchObject([{ code: 2, error: { code: 'busy' } }, { code: 0 }]);
});

test('a worker need not read a long intent', () => {
  expect(sampleRepo().json('run', ...task(), '--intent', 'x'.repeat(100_000), '--', 'true').status).toBe('ok');
});

describe('a client', () => {
  function runAs(repo, agent, lines, body = inTurn(BREAK, MEND)) {
    workerFor(
      repo,
      `${lines.map((line) => `echo '${JSON.stringify(line)}'`).join('; ')}; echo not JSON; ${body}`,
      agent,
    );
    const env = { PATH: repo.path('..') + delimiter + process.env.PATH };
    return repo.json('run', ...task(), '--agent', agent, '--', '--model', 'x', { env });
  }
  const saying = (content) => ({ type: 'message', role: 'assistant', content, delta: true });

  test.for([
    [
      'claude',
      [
        { type: 'system', session_id: 'one' },
        { type: 'result', result: 'Done.', session_id: 'one' },
      ],
      '-p --output-format stream-json --verbose --model x',
      '-p --output-format stream-json --verbose --resume one --model x',
    ],
    [
      'codex',
      [
        { type: 'thread.started', thread_id: 'one' },
        { type: 'item.completed', item: { type: 'agent_message', text: 'Done.' } },
      ],
      'exec --model x --json -',
      'exec --model x --json resume one -',
    ],
    [
      'gemini',
      [{ type: 'init', session_id: 'one' }, saying('First.'), { type: 'tool_use' }, saying('Do'), saying('ne.')],
      '--output-format stream-json --model x',
      '--output-format stream-json --resume one --model x',
    ],
  ])('%s gets no permission from us, and is resumed with its errors alone', ([agent, lines, first, second]) => {
    const repo = sampleRepo();
    expect(runAs(repo, agent, lines)).toMatchObject({ status: 'ok', rounds: 2, summary: 'Done.' });
    expect([1, 2].map((round) => repo.read(`../arguments-${round}`).trim())).toEqual([first, second]);
    expect(inputOf(repo, 2)).toMatch(/^writeset checked.*concept\.none/s);
  });

  test('that names no usable session starts afresh, with the whole brief', () => {
    const repo = sampleRepo();
    expect(runAs(repo, 'claude', [{ session_id: '--dangerous' }]).status).toBe('ok');
    expect([repo.read('../arguments-2'), inputOf(repo, 2)]).toEqual([
      repo.read('../arguments-1'),
      expect.stringContaining('Add coupons'),
    ]);
  });

  test('that changed nothing may have lacked permission, which the person is told how to give', () => {
    expect(runAs(sampleRepo(), 'claude', [{}], ':').notes).toEqual([
      expect.stringContaining('--permission-mode acceptEdits'),
    ]);
  });
});

test.for([
  [task(), 'needs a worker'],
  [[...task(), '--intent', ' ', '--', 'true'], 'intent is empty'],
  [[...task('project'), '--', 'true'], 'exactly one task type'],
  [[...task(), '--timeout', 'soon', '--', 'true'], 'such as 20m'],
  [[...task(), '--timeout', '0', '--', 'true'], 'such as 20m'],
  [[...task(), '--agent', 'cursor'], 'claude, codex, gemini'],
  [[...task().slice(2), '--', 'true'], 'declares no Modules'],
])('%j is wrong usage', ([args, words]) => {
  expect(sampleRepo().json('run', ...args)).toMatchObject({
    code: 2,
    error: { code: 'usage', message: expect.stringContaining(words) },
  });
});
