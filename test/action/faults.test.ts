import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { blocked, IS_WINDOWS, PASSED, tempFolder, writeScript } from '../support/repo.js';
import { FAILED, runAction, samplePull, verdictIn } from './support/action.js';
import { CREDENTIALS, TOKEN } from './support/hub.js';

const reviewed = (risk) => ({ modules: { b: { risk, reviewers: ['@bob'] } } });
const cleanPull = (options) => samplePull(['b/y'], { body: 'Modules: b', ...options });

describe('what the verdict needs', () => {
  test.for([
    [/pulls\/1$/, 500, 'pull request 1'],
    [/pulls\/1$/, 200, 'not as documented'],
    [/reviews$/, 403, 'pull-requests: read'],
    [/compare/, 404, 'commits'],
    [/info\/refs$/, 403, 'contents: read'],
    [/git-upload-pack$/, 500, 'could not fetch'],
  ])('fails the job when %s answers %i', async ([route, status, message]) => {
    const hub = await cleanPull({ body: null, title: 'fix(b): x', policy: reviewed('high') });
    hub.review('bob');
    hub.breaks(route, status, { message: `No luck with ${TOKEN}` });
    const { verdict, report, summary } = await runAction(hub);
    expect([verdict, report.error.message]).toEqual([FAILED, expect.stringContaining(message)]);
    expect(summary).toContain('writeset: failed');
  });

  test.for([
    [/pulls\/1$/, 502, {}],
    [/pulls\/1$/, 403, { message: 'You have exceeded a secondary rate limit', headers: { 'retry-after': '1' } }],
    [/pulls\/1$/, 403, { headers: { 'retry-after': '1' } }],
    [/pulls\/1$/, 403, { headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } }],
    [/info\/refs$/, 503, {}],
  ])('is retried when %s answers %i twice (%#)', async ([route, status, options]) => {
    const hub = await cleanPull();
    hub.breaks(route, status, { ...options, times: 2 });
    expect(await verdictIn(hub)).toEqual(PASSED);
  });

  const breakOff = (response) => response.write('[', () => response.destroy());

  test.for([
    ['breaks off once', 200, { answer: breakOff, times: 1 }, 'blocked'],
    ['always breaks off', 200, { answer: breakOff }, 'failed'],
    ['is empty', 200, { answer: (response) => response.end() }, 'failed'],
    ['is a conflict', 409, {}, 'failed'],
  ])('never loses a dismissal on a page that %s', async ([, status, fault, expected]) => {
    const hub = await cleanPull({ policy: reviewed('high') });
    for (let count = 0; count < 100; count += 1) hub.review('bob');
    hub.review('bob', 'DISMISSED');
    hub.breaks(/reviews\?.*\bpage=2/, status, fault);
    const { code, status: found } = await verdictIn(hub);
    expect([code, found]).toEqual([1, expected]);
  });

  test('is not awaited for an hour', async () => {
    const hub = await cleanPull();
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3600) };
    hub.breaks(/pulls\/1$/, 403, { message: 'API rate limit exceeded', headers });
    const { verdict, report } = await runAction(hub);
    expect([verdict, report.error.message]).toEqual([FAILED, expect.stringContaining('rate limit has reset')]);
    expect(hub.calls.filter((call) => call === 'GET /pulls/1')).toHaveLength(1);
  });
});

describe('publishing', () => {
  test.for([
    [502, true],
    [502, false],
    [429, false],
  ])('writes everything once after a %i (the write took effect: %s)', async ([status, lands]) => {
    const hub = await cleanPull({ policy: reviewed('low') });
    for (let count = 0; count < 110; count += 1) hub.repo.write(`b/${count}`);
    for (const route of [/POST.*check-runs$/, /PATCH.*check-runs/, /POST.*comments$/, /POST.*reviewers$/])
      hub.breaks(route, status, { times: 1, lands });
    const { warnings } = await runAction(hub.push(), { comment: 'always' });
    expect([warnings, hub.comments.length, hub.notified]).toEqual([[], 1, ['bob']]);
    expect(hub.checkRuns.map(({ annotations }) => annotations.length)).toEqual([0, 111]);
  });

  test('recovers from a 502 where neither check runs, requests nor the token can be looked up', async () => {
    const hub = await cleanPull({ policy: reviewed('low') });
    hub.login = 'shop-gate[bot]';
    hub.breaks(/GET.*(?:check-runs|requested_reviewers|events|user)$|graphql$/, 404);
    for (const route of [/POST.*check-runs$/, /POST.*reviewers$/]) hub.breaks(route, 502, { times: 1 });
    hub.breaks(/POST.*comments$/, 502, { times: 1, lands: true });
    const { warnings } = await runAction(hub, { comment: 'always' });
    expect([warnings, hub.checkRuns.length, hub.comments.length, hub.notified]).toEqual([[], 2, 1, ['bob']]);
  });

  test('of the impact goes ahead when the boundary is refused', async () => {
    const hub = await cleanPull();
    hub.breaks(/POST.*check-runs$/, 422, { times: 1 });
    const { warnings } = await runAction(hub);
    expect([warnings.length, hub.checkRuns.map(({ name }) => name)]).toEqual([1, ['writeset / impact']]);
  });

  test('only warns, whatever the verdict', async () => {
    const hub = await cleanPull({ policy: reviewed('low') });
    hub.breaks(/check-runs|comments|reviews/, 422);
    const { verdict, warnings } = await runAction(hub);
    expect([verdict, warnings.length]).toEqual([PASSED, 4]);
    hub.pull.body = 'Modules: a';
    const stray = await runAction(hub, { env: { GITHUB_STEP_SUMMARY: '' } });
    expect([stray.verdict, stray.errors[0].file]).toEqual([blocked('write.undeclared b/y'), 'b/y']);
  });

  test('falls back to line 1 when the changed files cannot be fetched', async () => {
    const hub = await cleanPull();
    hub.onRequest = (call) => hub.fetches === 2 && call.endsWith('info/refs') && hub.breaks(/info\/refs$/, 403);
    const { verdict, warnings } = await runAction(hub);
    expect([verdict, warnings]).toEqual([PASSED, [expect.stringContaining('line 1')]]);
    expect(hub.checkRun('impact').annotations).toMatchObject([{ start_line: 1 }]);
  });
});

test.skipIf(IS_WINDOWS)(
  "the token is in no argument list and none of Git's files, and its base64 is masked",
  async () => {
    const [hub, folder] = [await cleanPull(), tempFolder()];
    const [git, seen] = [execFileSync('sh', ['-c', 'command -v git']).toString().trim(), join(folder, 'seen')];
    writeScript(join(folder, 'git'), `{ echo "$@"; cat config 2>&1; } >> "${seen}"\nexec "${git}" "$@"`);
    const { verdict, commands } = await runAction(hub, { env: { PATH: folder + delimiter + process.env.PATH } });
    expect([verdict, commands[0]]).toEqual([PASSED, { name: 'add-mask', message: CREDENTIALS }]);
    expect(readFileSync(seen, 'utf8')).toMatch(/^fetch .*\[remote "origin"\]/ms);
    expect([TOKEN, CREDENTIALS].filter((secret) => readFileSync(seen, 'utf8').includes(secret))).toEqual([]);
  },
);

test("the runner's own Git and editor variables do not get in the way", async () => {
  const hub = await cleanPull();
  const env = {
    GIT_DIR: join(hub.repo.dir, 'none'),
    GIT_WORK_TREE: hub.repo.dir,
    GIT_CONFIG_COUNT: '9',
    EDITOR: 'vi',
    PAGER: 'less',
    PREFIX: hub.repo.dir,
    SSH_ASKPASS: 'false',
    GIT_ASKPASS: 'false',
    GIT_SSL_NO_VERIFY: '1',
    GITHUB_GRAPHQL_URL: undefined,
  };
  expect(await verdictIn(hub, { env })).toEqual(PASSED);
});
