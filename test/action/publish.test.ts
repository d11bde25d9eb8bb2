import { describe, expect, test } from 'vitest';
import { blocked, IS_WINDOWS, PASSED } from '../support/repo.js';
import { GLOSSARY, RULES_OF_B, refreshMirror, updateTerm, writeModule } from '../support/sample.js';
import { runAction, sampleHub, samplePull, verdictIn } from './support/action.js';

const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));
const lineOf = (repo, path, text) =>
  repo
    .read(path)
    .split('\n')
    .findIndex((line) => line.includes(text)) + 1;
const strayPull = (options) => samplePull(['a/x', 'b/y'], { body: 'Modules: a', ...options });
const STRAY = blocked('write.undeclared b/y');

describe('annotations', () => {
  test("are on the lines of the pull request's last commit, though the base has moved them", async () => {
    const hub = await sampleHub({ base: (repo) => repo.write('b/y', numbered(30, (n) => `-- line ${n}\n`).join('')) });
    const { repo } = hub;
    repo.replace('b/y', '-- line 20', '++ edited');
    repo.remove('b/v');
    repo.write('b/new');
    updateTerm(repo, 'value', { definition: 'Edited.' });
    repo.save();
    repo.onMain(() => {
      repo.replace('b/y', '-- line 2\n', 'one\ntwo\nthree\n');
      updateTerm(repo, 'list', { narrows: ['concept.probe'] });
    });
    hub.open({ body: 'Modules: a' });
    const expected = [
      ['b/new', 1],
      ['b/v', 1],
      ['b/y', 21],
      [GLOSSARY, lineOf(repo, GLOSSARY, '"id": "concept.value"')],
    ];
    await runAction(hub);
    const { annotations, ...run } = hub.checkRun('boundary');
    expect(run).toMatchObject({ head_sha: hub.pull.head.sha, status: 'completed', conclusion: 'failure' });
    const failures = annotations.filter(({ annotation_level }) => annotation_level === 'failure');
    expect(failures.map(({ path, start_line }) => [path, start_line]).sort()).toEqual(expected);

    const { errors } = await runAction(hub, { 'check-runs': 'false' });
    expect(errors.flatMap(({ file, line }) => (file ? [[file, Number(line)]] : [])).sort()).toEqual(expected);
    expect(hub.checkRuns).toHaveLength(2);
  });

  test('put a finding about the whole change on a file that it concerns', async () => {
    const hub = await samplePull(['package-lock.json', 'specs/c/module.md']);
    await runAction(hub);
    expect(hub.checkRun('boundary').annotations).toMatchObject([
      { path: 'specs/c/module.md', title: 'declaration.missing' },
    ]);
  });

  test('of the impact say whom each file and promise concerns, beside the graph', async () => {
    const hub = await samplePull(['b/y', 'c/z'], {
      body: 'Modules: b, c',
      policy: { modules: { a: { reviewers: ['@al'] } } },
    });
    hub.repo.replace(RULES_OF_B, 'a day.', 'a week.');
    await runAction(hub.push());
    const { annotations, output, conclusion } = hub.checkRun('impact');
    const on = (path) => annotations.find((annotation) => annotation.path === path);
    expect(on('b/y')).toMatchObject({ start_line: 2, annotation_level: 'notice' });
    expect(on('b/y').message).toMatch(/concerns a\b.*\bapp\b.*\n.*@al/);
    expect(on('c/z').message).toBe('This file belongs to c.\nIt concerns no other Module.');
    expect(on(RULES_OF_B)).toMatchObject({
      start_line: 3,
      message: expect.stringMatching(/req\.b\.keep.*\n.*concerns a\b/),
    });
    expect([conclusion, output.summary]).toEqual(['success', expect.stringContaining('```mermaid')]);
  });

  test('of the impact name whom a file concerns through another changed Module, and skip open files', async () => {
    const hub = await samplePull(['a/x', 'b/y', 'specs/b/aside.md', 'package-lock.json'], { body: 'Modules: a, b' });
    await runAction(hub);
    expect(hub.checkRun('impact').annotations.map(({ path, message }) => [path, message.split('\n')[1]])).toEqual([
      ['a/x', 'It concerns app.'],
      ['b/y', 'It concerns a and app.'],
      ['specs/b/aside.md', 'It concerns root.'],
    ]);
  });

  test('a read-only token gives the same verdict through the log and the summary', async () => {
    const hub = await sampleHub({ policy: { modules: { b: { reviewers: ['@bob'] } } } });
    const paths = numbered(25, (n) => `b/stray-${n}`);
    for (const path of paths) hub.repo.write(path);
    hub.open({ body: 'Modules: a', fork: true }).readOnly = true;
    const { verdict, errors, warnings, summary } = await runAction(hub);
    expect(verdict).toEqual(blocked(...paths.map((path) => `write.undeclared ${path}`)));
    expect(errors.map(({ file }) => Boolean(file))).toEqual([...Array(9).fill(true), false]);
    expect(warnings).toEqual([
      expect.stringContaining('checks: write'),
      expect.stringContaining('pull-requests: write'),
    ]);
    expect(paths.filter((path) => !summary.includes(`\`${path}\``))).toEqual([]);

    hub.pull.body = 'Modules: b';
    const fixed = await runAction(hub);
    expect(fixed.verdict).toEqual(PASSED);
    expect(fixed.summary).toMatch(/`@bob`.*not requested.*pull-requests: write/);
  });
});

describe('the comment', () => {
  test('holds the line that fixes the pull request, and is updated in place', async () => {
    const hub = await strayPull();
    for (let count = 0; count < 120; count += 1) hub.comment('ann', 'Ping');
    await runAction(hub);
    await runAction(hub);
    const [, line] = /```text\n(.*)\n```/.exec(hub.comments.at(-1).body);
    hub.pull.body += `\r\n${line}`;
    expect(await verdictIn(hub)).toEqual(PASSED);
    expect(hub.comments.slice(120)).toMatchObject([{ body: expect.stringContaining('writeset: ok') }]);
    expect(hub.writes.filter((call) => call.includes('comments'))).toEqual([
      'POST /issues/1/comments',
      'PATCH /issues/comments/121',
    ]);
  });

  test.for(['github-actions[bot]', 'shop-gate[bot]', 'machine-user'])(
    'of %s is told from copies of it',
    async (login) => {
      const hub = await strayPull();
      hub.login = login;
      await runAction(hub);
      const { body } = hub.comments.pop();
      for (const other of ['ann', 'echo[bot]']) hub.comment(other, body);
      await runAction(hub);
      hub.pull.body = 'Modules: a, b';
      await runAction(hub);
      expect(hub.comments.map((comment) => [comment.user.login, comment.body === body])).toEqual([
        ['ann', true],
        ['echo[bot]', true],
        [login, false],
      ]);
    },
  );

  test('follows the comment input', async () => {
    const hub = await strayPull();
    await runAction(hub, { comment: 'never' });
    hub.pull.body = 'Modules: a, b';
    await runAction(hub);
    expect(hub.comments).toEqual([]);
    await runAction(hub, { comment: 'always' });
    expect(hub.comments).toHaveLength(1);
  });
});

test.skipIf(IS_WINDOWS)("users' text stays text, and mentions nobody", async () => {
  const hub = await sampleHub();
  const path = 'b/x`<img src=x> @all ##[error]y\n::error::z,%0A|.md';
  hub.repo.write(path);
  const { verdict, commands, log, summary } = await runAction(hub.open({ body: 'Modules: a' }), {
    'check-runs': 'false',
  });
  expect(verdict).toEqual(blocked(`write.undeclared ${path}`));
  expect(commands.filter(({ name }) => name === 'error').map(({ file }) => file)).toEqual([path, undefined]);
  expect(log.split('\n').filter((line) => !line.startsWith('::') && line.includes('##['))).toEqual([]);
  hub.pull.body = 'Modules: @all, <img/src=x>';
  const pages = [summary, hub.comments[0].body, (await runAction(hub)).summary, hub.comments[0].body];
  for (const page of pages) expect(page.replace(/(`+).+?\1/gs, '')).not.toMatch(/@all|<img/);
});

describe('a large pull request', () => {
  test('more than 3,000 files, and 1,700 renames', async () => {
    const hub = await sampleHub({ base: (repo) => numbered(1700, (n) => repo.write(`a/old/${n}`)) });
    hub.repo.git('mv', 'a/old', 'a/new');
    expect(await verdictIn(hub.open({ body: 'Modules: a' }))).toEqual(PASSED);
    hub.repo.touch('b/y');
    const { verdict, report } = await runAction(hub.push());
    expect([verdict, report.changes.length]).toEqual([STRAY, 3401]);
    expect(hub.checkRun('impact').annotations.map(({ message }) => message)).toEqual([
      expect.stringContaining('This file and 3399 others belong to a.'),
      expect.stringContaining('This file belongs to b.'),
    ]);
  });

  test('5,000 violations in 250 Modules fit every limit, in three fetches', async () => {
    const paths = numbered(5000, (n) => `m${n % 250}/${'é'.repeat(40)}-${n}`);
    const hub = await sampleHub({
      base: (repo) => {
        for (const name of numbered(250, (n) => `m${n}`)) writeModule(repo, name, [`${name}/`]);
        refreshMirror(repo);
        for (const path of paths) repo.write(path);
      },
    });
    hub.repo.touch(...paths, 'specs/a/module.md');
    const { verdict, warnings, summary } = await runAction(hub.open({ body: 'Modules: a' }));
    expect([verdict.status, verdict.errors.length, warnings]).toEqual(['blocked', 5000, []]);
    expect(hub.comments[0].body).toContain('5000 of 5001 changed files');
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
    expect(summary).toContain(paths.at(-1));
    expect(hub.checkRun('boundary').annotations.map(({ start_line }) => start_line)).toEqual(Array(1000).fill(2));
    // The pull request, 20 and 4 batches of annotations, and finding and posting the comment.
    expect([hub.fetches, hub.calls.length]).toEqual([3, 27]);
  });

  test('a declaration too long to quote is left out whole', async () => {
    const hub = await samplePull(['a/x', 'b/y'], {
      body: `Modules: a\nOnly-Paths: ${numbered(320, (n) => `a/${'é'.repeat(190)}${n}`)}`,
    });
    const { verdict, warnings } = await runAction(hub);
    expect([verdict.status, warnings]).toEqual(['blocked', []]);
    expect(hub.comments[0].body).toContain('did not fit');
    expect(hub.comments[0].body).not.toContain('```');
  });
});
