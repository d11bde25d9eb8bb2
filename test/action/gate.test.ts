import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { blocked, PASSED, Repo, tempFolder, writeScript } from '../support/repo.js';
import { buildSample, metadataOf, POLICY, REGISTRY, setPolicy, writeSample } from '../support/sample.js';
import { FAILED, runAction, sampleHub, samplePull, verdictIn } from './support/action.js';
import { example, pullEvent, queueEvent, reviewEvent, targetEvent } from './support/events.js';
import { Hub } from './support/hub.js';

const STRAY = blocked('write.undeclared b/y');

describe('the verdict', () => {
  test('a clean pull request passes, with its outputs, in two calls besides the check runs', async () => {
    const hub = await samplePull(['b/y'], { body: 'Modules: b' });
    const { verdict, outputs, report, summary, errors } = await runAction(hub);
    expect(verdict).toEqual(PASSED);
    expect(JSON.parse(outputs.modules)).toEqual(['module.b']);
    expect(JSON.parse(outputs.impacted)).toEqual(['module.a', 'module.app', 'module.b']);
    expect(report).toMatchObject({ head: hub.pull.head.sha, base: hub.repo.git('rev-parse', 'main') });
    expect(summary).toContain('## writeset: ok');
    expect(errors).toEqual([]);
    expect(hub.calls).toEqual(['GET /pulls/1', 'POST /check-runs', 'POST /check-runs', 'GET /issues/1/comments']);
  });

  test.for([pullEvent, targetEvent])(
    'a stray one is blocked, and the summary leads with the fix (%#)',
    async (make) => {
      const hub = await samplePull(['a/x', 'b/y'], { body: 'Modules: a' });
      const { verdict, summary, errors } = await runAction(hub, { event: make(hub) });
      expect(verdict).toEqual(STRAY);
      expect(summary.split('write.undeclared')[0]).toContain('\nModules: a, b\n');
      expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining('Modules: a, b')]);
    },
  );

  test("the change cannot loosen the policy that judges it, and the base's warn mode passes it", async () => {
    const hub = await samplePull(['b/y'], { body: 'Modules: a' });
    setPolicy(hub.repo, { mode: 'warn' });
    expect(await verdictIn(hub.push())).toEqual(blocked(`write.protected ${POLICY}`, 'write.undeclared b/y'));

    const trial = await samplePull(['b/y'], { body: 'Modules: a', policy: { mode: 'warn' } });
    expect(await verdictIn(trial)).toEqual(PASSED);
    expect(trial.checkRun('boundary')).toMatchObject({
      conclusion: 'success',
      annotations: [{ annotation_level: 'warning' }],
    });
  });

  test('warn mode comments as a failure would, and not on a change that would pass', async () => {
    const trial = await samplePull(['b/y'], { body: 'Modules: b', policy: { mode: 'warn' } });
    expect([await verdictIn(trial), trial.comments]).toEqual([PASSED, []]);
    trial.pull.body = 'Modules: a';
    expect(await verdictIn(trial)).toEqual(PASSED);
    expect(trial.comments[0].body).toMatch(/would be blocked.*1 of 1 changed file is outside.*\nModules: a, b\n/s);
    trial.pull.body = 'Modules: b';
    await runAction(trial);
    expect(trial.comments.map(({ body }) => body)).toEqual([expect.stringContaining('## writeset: ok')]);
  });

  test('implicit covers a person, with risk as ever, and never an App', async () => {
    const policy = { implicit: 1, modules: { c: { risk: 'high' } } };
    const hub = await samplePull(['b/y'], { policy });
    const { verdict, report } = await runAction(hub);
    expect([verdict, report.declaration.source]).toEqual([PASSED, 'implicit']);
    hub.pull.user = { login: 'Copilot', type: 'Bot' };
    expect(await verdictIn(hub)).toEqual(blocked('declaration.missing'));
    expect(await verdictIn(await samplePull(['c/z'], { policy }))).toEqual(blocked('approval.required module.c'));
  });

  test('an edit that the merge carries into another Module is judged where it lands', async () => {
    const hub = await sampleHub({ base: (repo) => repo.write('a/long', 'line\n'.repeat(30)) });
    hub.repo.touch('a/long');
    hub.repo.save();
    hub.repo.onMain(() => hub.repo.git('mv', 'a/long', 'b/long'));
    expect(await verdictIn(hub.open({ body: 'Modules: a' }))).toEqual(blocked('write.undeclared b/long'));
    expect(hub.checkRun('boundary').annotations).toMatchObject([{ path: 'b/long', start_line: 1 }]);
  });

  test('an unreadable head is blocked at its line', async () => {
    const hub = await sampleHub();
    hub.repo.write(REGISTRY, '{\n\n  nonsense');
    expect((await verdictIn(hub.open({ body: 'Task-Type: project' }))).errors).toContain(
      `project.unreadable ${REGISTRY}`,
    );
    expect(hub.checkRun('boundary').annotations[0]).toMatchObject({ path: REGISTRY, start_line: 3 });
  });

  test('an adoption needs no approval, and a repository with no registry fails', async () => {
    const repo = Repo.init();
    repo.save('Start');
    repo.git('switch', '-q', '-c', 'f');
    repo.write('README.md');
    const hub = (await new Hub(repo).listen()).open();
    const { verdict, report } = await runAction(hub);
    expect(verdict).toEqual(FAILED);
    expect(report.error.message).toContain('the root input');
    writeSample(repo);
    expect(await verdictIn(hub.push())).toEqual(PASSED);
  });

  test('the root input may be spelled in any usual way', async () => {
    const hub = await new Hub(buildSample(Repo.init(), 'web/shop')).listen();
    hub.repo.touch('web/shop/b/y');
    hub.repo.write('other/z');
    hub.open({ body: 'Modules: a' });
    for (const root of ['web/shop', './web//shop/', 'web\\shop']) {
      const { verdict, report } = await runAction(hub, { root });
      expect([verdict, report.outside]).toEqual([blocked('write.undeclared web/shop/b/y'), 1]);
    }
  });

  test.for([
    ['sha256', 'sha1'],
    ['sha1', 'sha256'],
  ])("a %s repository is judged where Git's default is %s", async ([format, usual]) => {
    const repo = buildSample(Repo.init(`--object-format=${format}`));
    repo.touch('a/x', 'b/y');
    repo.save('Work\n\nModules: a');
    const hub = (await new Hub(repo).listen()).open();
    // A wrapper, because the Action drops the variable, and older Git has no setting.
    const [bin, git] = [tempFolder(), repo.shell('command -v git').stdout.trim()];
    writeScript(join(bin, 'git'), `GIT_DEFAULT_HASH=${usual} exec "${git}" "$@"`);
    const { verdict, warnings } = await runAction(hub, { env: { PATH: bin + delimiter + process.env.PATH } });
    expect([verdict, warnings]).toEqual([STRAY, []]);
  });

  test('the base has moved on', async () => {
    const hub = await samplePull(['a/x'], { body: 'Modules: a' });
    hub.repo.onMain(() => hub.repo.touch('b/y'));
    expect(await verdictIn(hub)).toEqual(PASSED);
    expect(await verdictIn(hub.push())).toEqual(PASSED);
  });
});

/** Adds empty commits to a branch, in one process. */
function addCommits(repo, branch, messages) {
  const commit = (message, index) =>
    `commit refs/heads/${branch}\ncommitter Test <test@example.invalid> ${1_700_000_000 + index} +0000\ndata <<END\n${message}\nEND\n${index === 0 ? `from refs/heads/${branch}^0\n` : ''}\n`;
  repo.git('fast-import', '--quiet', { input: messages.map(commit).join('') });
}

describe('the declaration', () => {
  test('comes from the body, then the trailers, then the title', async () => {
    const hub = await samplePull(['a/x'], { title: 'fix(a): round down' });
    const sourceIn = async () => (await runAction(hub)).report.declaration;
    expect(await sourceIn()).toMatchObject({ source: 'title', modules: ['module.a'] });
    hub.repo.save('More\n\nModules: a, c');
    hub.push().pull.body = 'Evidence: tried it';
    expect(await sourceIn()).toMatchObject({
      source: 'trailers',
      modules: ['module.a', 'module.c'],
      evidence: 'tried it',
    });
    hub.pull.body = 'Modules: b';
    expect(await sourceIn()).toMatchObject({ source: 'body', modules: ['module.b'] });
  });

  test('hundreds of commits on both sides need no history, and every trailer counts', async () => {
    const hub = await sampleHub();
    hub.repo.touch('a/x', 'b/y', 'c/z');
    hub.repo.save('First\n\nModules: a');
    addCommits(hub.repo, 'f', [...Array(300).fill('Work'), 'Last\n\nModules: c']);
    addCommits(hub.repo, 'main', [...Array(200).fill('Other work'), 'Theirs\n\nModules: b']);
    expect(await verdictIn(hub.open())).toEqual(STRAY);
    expect(hub.fetches).toBeLessThanOrEqual(3);
  });

  test('an example in the template declares nothing', async () => {
    const body = ['<!-- Modules: b -->', '```', 'Modules: b', '```', '> Modules: b', '', 'Modules: a'].join('\r\n');
    expect(await verdictIn(await samplePull(['b/y'], { body }))).toEqual(STRAY);
  });

  test('a re-run of an old event reads the body as it is now', async () => {
    const hub = await samplePull(['a/x', 'b/y'], { body: 'Modules: a' });
    const event = pullEvent(hub);
    expect(await verdictIn(hub, { event })).toEqual(STRAY);
    hub.pull.body = 'Modules: a, b';
    expect(await verdictIn(hub, { event })).toEqual(PASSED);
    hub.pull.body = 'Modules: a';
    expect(await verdictIn(hub, { event })).toEqual(STRAY);
  });

  test('the bots rule decides, its text is not read, and a 403 is a warning', async () => {
    const author = 'dependabot[bot]';
    const hub = await samplePull(['a/package.json', 'package-lock.json'], {
      author,
      title: 'chore(b): bump',
      body: 'Release notes\n\nModules: b',
      policy: { bots: [{ author, paths: ['**/package.json'] }], modules: { a: { risk: 'mid' } } },
      base: (repo) => repo.write('a/package.json'),
    });
    hub.readOnly = true;
    const { verdict, warnings } = await runAction(hub);
    expect([verdict, warnings]).toEqual([PASSED, [expect.stringContaining('checks: write')]]);
    hub.repo.touch('b/y');
    const stray = await runAction(hub.push());
    expect(stray.verdict).toEqual(blocked('declaration.missing'));
    expect(stray.summary).toContain('push a commit whose message ends with');

    const entry = JSON.parse(/```json\n(.*?)```/s.exec(stray.summary)[1]);
    expect([entry, stray.errors.at(-1).message]).toEqual([
      { author, paths: ['b/y'] },
      expect.stringContaining('"b/y"'),
    ]);
    hub.repo.onMain(() => hub.repo.updateJson(POLICY, ({ bots }) => bots.push(entry)));
    expect(await verdictIn(hub.push())).toEqual(PASSED);
  });
});

describe('a merge queue', () => {
  test.for(['merge', 'squash'])('each entry is judged by its own pull request (%s)', async (method) => {
    const hub = await samplePull(['a/x'], { body: 'Modules: a' });
    hub.repo.git('switch', '-q', '-c', 'g', 'main');
    hub.repo.touch('b/y');
    hub.repo.save('Work\n\nModules: b');
    hub.open();
    const queue = (base, head) => hub.merge(base, head, method === 'squash' ? [base] : undefined);
    const base = hub.repo.git('rev-parse', 'main');
    const first = queue(base, 'f');
    const second = queue(first, 'g');
    expect(await verdictIn(hub, { event: queueEvent(1, base, first) })).toEqual(PASSED);
    const event = queueEvent(2, first, second);
    const { verdict, report } = await runAction(hub, { event });
    expect([verdict, report.base, report.head]).toEqual([PASSED, first, hub.pull.head.sha]);
    hub.pull.body = 'Modules: a';
    expect(await verdictIn(hub, { event })).toEqual(STRAY);
    expect(hub.checkRun('boundary')).toMatchObject({ head_sha: second, conclusion: 'failure' });
    expect(hub.comments).toEqual([]);
  });

  test('the registry is checked on the combined tree', async () => {
    const hub = await sampleHub();
    hub.repo.updateJson(metadataOf('c'), ({ module }) => Object.assign(module, { title: 'Sea' }));
    hub.open({ body: 'Modules: c' });
    const event = queueEvent(1, hub.repo.git('rev-parse', 'main'), hub.testMerge);
    expect(await verdictIn(hub, { event })).toEqual(blocked('CHK.registry.mirror module.c'));
  });
});

describe('wrong use', () => {
  const push = { name: 'push', sha: '', payload: example('push') };
  const unnamed = queueEvent('x', 'a'.repeat(40), 'b'.repeat(40));

  test.for([
    ['does not run on the event "push"', () => ({ event: push })],
    ['does not run on the event "pull_request_review"', (hub) => ({ event: reviewEvent(hub) })],
    ['does not run on the event "pull_request"', () => ({ role: 'refresh' })],
    ['no usable "pull_request"', () => ({ event: { ...push, name: 'pull_request' } })],
    ['JSON', () => ({ event: { ...push, text: '{' } })],
    ['names no pull request', () => ({ event: unnamed })],
    ['"role" must be gate or refresh', () => ({ role: 'judge' })],
    ['"check-runs" must be true or false', () => ({ 'check-runs': 'maybe' })],
    ['"root" must be a folder inside the repository', () => ({ root: '../x' })],
    ['"token" must be given', () => ({ token: '' })],
  ])('fails before any request: %s', async ([message, options]) => {
    const hub = await samplePull(['a/x'], { body: 'Modules: a' });
    const { verdict, report, outputs } = await runAction(hub, options(hub));
    expect([verdict, outputs.modules, hub.calls]).toEqual([FAILED, '[]', []]);
    expect(report.error.message).toContain(message);
  });
});
