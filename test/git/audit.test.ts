import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { json } from '../authoring/in-process.js';
import { entriesOf, expectValid, readJson, repoWith, stateOf, succeed, WORKSPACE } from '../authoring/support.js';
import { follow } from '../support/hooks.js';
import { CLI, IS_WINDOWS, Repo, slashed, tempFolder, withGit } from '../support/repo.js';
import {
  buildSample,
  POLICY,
  readingOf,
  refreshMirror,
  sampleRepo,
  setPolicy,
  updateBlock,
  updateTerm,
  writeModule,
} from '../support/sample.js';

const DEPENDABOT = 'dependabot[bot] <1+dependabot[bot]@users.noreply.github.com>';

/** Commits edits to some files, which are created if need be. */
function land(repo, paths, author = 'Ann <ann@example.invalid>') {
  for (const path of paths) {
    repo.write(path, `${repo.exists(path) ? repo.read(path) : ''}\n`);
  }
  repo.git('add', '-A');
  repo.git('commit', '-q', '--no-verify', '--author', author, '-m', 'Work');
}

function sampleOnMain() {
  const repo = sampleRepo();
  repo.git('switch', '-q', 'main');
  return repo;
}

/** Oldest first. */
const costsIn = ({ commits }) =>
  commits
    .map(({ needs, modules, approval }) =>
      [needs, ...modules.map((id) => id.slice(7)), ...(approval ? ['approval'] : [])].join(' '),
    )
    .reverse();

const adviceOf = ({ advice }, kind) => advice.filter((item) => item.kind === kind);

/** Merges an item's lines into the policy, as its reader would. */
function paste(repo, { policy }) {
  repo.updateJson(POLICY, (stored) => {
    for (const [key, value] of Object.entries(JSON.parse(`{${policy}}`))) {
      if (Array.isArray(value)) stored[key] = [...(stored[key] ?? []), ...value];
      else stored[key] = typeof value === 'object' ? { ...stored[key], ...value } : value;
    }
  });
}

test("each commit gets its cost under the working tree's policy, and nothing changes", async () => {
  const repo = sampleOnMain();
  for (const paths of [
    ['package-lock.json'],
    ['a/x'],
    ['lib/shared.txt'],
    ['c/z', readingOf('app')],
    ['stray'],
    ['gen/out'],
  ])
    land(repo, paths);
  updateTerm(repo, 'value', { title: 'Value' });
  repo.save();
  updateBlock(repo, 'a', (block) => Object.assign(block, { title: 'A' }));
  repo.save();
  repo.write('d/new');
  writeModule(repo, 'd', ['d/']);
  refreshMirror(repo);
  repo.save();
  repo.git('switch', '-qc', 'proposal');
  land(repo, ['b/y']);
  setPolicy(repo, { mode: 'warn', generated: ['gen/'], modules: { c: { risk: 'high' } } });

  const before = [stateOf(repo), repo.git('status', '--porcelain'), repo.git('for-each-ref')];
  const report = await json(repo, 'audit');
  expect(costsIn(report)).toEqual([
    'nothing',
    'nothing',
    'declaration a',
    'declaration a b',
    'declaration app c approval',
    'upkeep',
    'upkeep approval',
    'declaration b',
    'declaration a',
    'upkeep d approval',
  ]);
  expect(report).toMatchObject({ code: 0, branch: 'main', shallow: false, commits: { 0: { entries: ['d/'] } } });
  expect(report.costs).toMatchObject({
    commits: 10,
    nothing: 2,
    oneModule: 3,
    severalModules: 2,
    upkeep: 3,
    approval: 3,
  });
  expect(adviceOf(report, 'upkeep').map(({ text }) => text)).toEqual([
    expect.stringContaining('stray'),
    expect.stringContaining('gen/out'),
  ]);
  expect([stateOf(repo), repo.git('status', '--porcelain'), repo.git('for-each-ref')]).toEqual(before);
  expect(costsIn(await json(repo, 'audit', '--last', '1', '--base', 'proposal'))).toEqual(['declaration b']);
  setPolicy(repo, { maxModules: 1 });
  expect(costsIn(await json(repo, 'audit'))[3]).toBe('upkeep a b approval');
});

test('paths that are gone are counted apart, unless the map still covers them', async () => {
  const repo = sampleOnMain();
  land(repo, ['old/one']);
  land(repo, ['old/two', 'a/brief']);
  repo.remove('old', 'a/brief');
  repo.save();
  const report = await json(repo, 'audit', '--last', '3');
  expect(costsIn(report)).toEqual(['nothing', 'declaration a', 'declaration a']);
  expect(report).toMatchObject({
    gonePaths: 2,
    costs: { nothing: 0, gone: 1, upkeep: 0 },
    commits: [{ gone: 2 }, { gone: 1 }, { gone: 1 }],
  });
});

test("a merge counts once, as its branch's author's", async () => {
  const repo = sampleRepo();
  land(repo, ['a/x'], DEPENDABOT);
  land(repo, ['b/y'], DEPENDABOT);
  repo.git('switch', '-q', 'main');
  land(repo, ['c/z']);
  repo.git('merge', '-q', '--no-ff', '--no-verify', 'f');
  const report = await json(repo, 'audit', '--last', '2');
  expect(costsIn(report)).toEqual(['declaration c', 'declaration a b']);
  expect(report.bots).toEqual([{ author: 'dependabot[bot]', commits: 1, blocked: 1 }]);
});

test('a project in a subfolder answers only for itself, with paths from the top', async () => {
  const repo = buildSample(Repo.init(), 'shop');
  repo.git('switch', '-q', 'main');
  for (const paths of [['a/x'], ['shop/a/x'], ['shop/stray']]) land(repo, paths);
  const report = await json(repo, 'audit', '--last', '3', { cwd: 'shop/b' });
  expect([costsIn(report), report.commits[0].upkeep]).toEqual([['nothing', 'declaration a', 'upkeep'], ['shop/stray']]);
});

test('a shallow clone says how far it could see', async () => {
  const origin = sampleOnMain();
  for (const path of ['a/x', 'b/y', 'c/z']) land(origin, [path]);
  const clone = new Repo();
  clone.git('clone', '-q', '--depth=3', `file://${slashed(origin.dir)}`, '.');
  const report = await json(clone, 'audit');
  expect([report.shallow, costsIn(report)]).toEqual([true, ['declaration b', 'declaration c']]);
  expect(await succeed(clone, 'audit')).toMatch(/shallow.*only 2 of the 200 commits/);
  expect((await json(clone, 'audit', '--last', '2')).shallow).toBe(false);
  clone.git('fetch', '-q', '--depth=1');
  expect(await succeed(clone, 'audit')).toMatch(/only 0 of the 200/);
});

test.for(['0', '-1', 'all', '1.5'])('--last %s is refused', async (last) => {
  expect(sampleRepo().json('audit', `--last=${last}`)).toMatchObject({ code: 2, error: { code: 'usage' } });
});

test('an unreadable project is reported, and not replayed', async () => {
  const repo = sampleRepo();
  repo.write(POLICY, '{');
  expect(await json(repo, 'audit')).toMatchObject({ code: 1, findings: [{ rule: 'project.unreadable' }] });
});

test.skipIf(IS_WINDOWS)('more commits start no more Git processes', () => {
  const repo = sampleOnMain();
  for (let count = 0; count < 12; count += 1) {
    updateTerm(repo, 'value', { title: `Value ${count}` });
    land(repo, ['a/x']);
  }
  const processesFor = (last) => {
    const log = join(tempFolder(), 'log');
    expect(repo.json('audit', '--last', last, withGit(repo, `echo "$1" >> '${log}'`)).commits).toHaveLength(
      Number(last),
    );
    return readFileSync(log, 'utf8').split('\n').sort();
  };
  expect(processesFor('12')).toEqual(processesFor('2'));
});

test('a terminal gets a progress bar, which is erased, and names stay text', () => {
  const repo = sampleOnMain();
  land(repo, ['a/x'], 'Eve\u001b[2Jx <eve@example.invalid>');
  const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
  const { stdout, stderr } = repo.run(process.execPath, ...asTerminal, CLI, 'audit', { env: { TERM: 'xterm' } });
  expect(stderr.split('\r\u001b[K').slice(-2)).toEqual([expect.stringMatching(/█ 2\/2$/), '']);
  expect([stdout.includes('Eve\\x1b[2Jx'), stdout.includes('\u001b')]).toEqual([true, false]);
  expect(repo.writeset('audit').stderr).toBe('');
});

describe('following the advice', () => {
  async function auditedAfter(history, files = {}) {
    const repo = repoWith({ ...WORKSPACE, ...files });
    for (const [paths, author] of history) land(repo, paths, author);
    await succeed(repo, 'init');
    const audit = () => json(repo, 'audit', '--last', String(history.length));
    return { repo, audit, report: await audit() };
  }
  const times = (count, ...commit) => Array.from({ length: count }, () => commit);

  test('lets a routine bot through, and not one that writes code', async () => {
    const { repo, audit, report } = await auditedAfter([
      [['packages/a/package.json'], 'updater[bot] <u@example.invalid>'],
      [['packages/b/package.json'], 'updater[bot] <u@example.invalid>'],
      [['packages/a/index.js'], 'Copilot <1+Copilot@users.noreply.github.com>'],
    ]);
    const [routine, agent] = adviceOf(report, 'bot');
    expect(agent).toMatchObject({ text: expect.stringMatching(/^Copilot .*packages\/a\/index\.js/), policy: null });
    paste(repo, routine);
    expect((await audit()).bots.map(({ blocked }) => blocked)).toEqual([0, 1]);
    repo.updateJson(POLICY, ({ bots }) => Object.assign(bots[0], { branch: 'updates/**' }));
    setPolicy(repo, { implicit: 1 });
    expect((await audit()).bots.map(({ blocked }) => blocked)).toEqual([0, 1]);
  });

  test('saves what implicit promised, and names reviewers', async () => {
    const { repo, audit, report } = await auditedAfter([
      ...times(2, ['packages/a/index.js'], 'Ann <ann@example.invalid>'),
      [['packages/a/index.js'], 'Ann <7+ann-dev@users.noreply.github.com>'],
      [['packages/a/index.js', '.github/notes'], 'Bob <bob@example.invalid>'],
    ]);
    const [[implicit], [reviewers]] = [adviceOf(report, 'implicit'), adviceOf(report, 'reviewers')];
    expect(implicit.text).toContain('would save 3 of the 4 declarations');
    for (const item of [implicit, reviewers]) paste(repo, item);
    expect(readJson(repo, POLICY).modules).toEqual({
      'module.a': { reviewers: ['@ann-dev', 'bob@example.invalid'] },
      'module.github': { risk: 'high', reviewers: ['bob@example.invalid'] },
    });
    const after = await audit();
    expect([after.costs.nothing, adviceOf(after, 'reviewers')]).toEqual([3, []]);
  });

  test('makes one Module of two that change together', async () => {
    const { repo, audit, report } = await auditedAfter([
      ...times(4, ['packages/b/x.js', 'packages/c/x.js']),
      ...times(4, ['packages/a/index.js']),
      [['packages/a/index.js', 'packages/b/x.js']],
    ]);
    const coupled = adviceOf(report, 'coupled');
    expect(coupled).toMatchObject([{ modules: ['module.b', 'module.c'] }]);
    for (const command of coupled[0].commands) follow(repo, command);
    await expectValid(repo);
    expect(entriesOf(repo)).toMatchObject({ 'b-c': ['packages/b/', 'packages/c/'] });
    expect(Object.keys(entriesOf(repo))).not.toContain('b');
    expect((await audit()).costs).toMatchObject({ oneModule: 8, severalModules: 1 });
  });

  test('divides a Module that takes most commits', async () => {
    const { repo, audit, report } = await auditedAfter([
      ...times(3, ['packages/a/src/the server/x.js', 'packages/a/test/x.test.js']),
      ...times(2, ['packages/a/src/client/x.js']),
      [['packages/b/x.js']],
    ]);
    const [dominant] = adviceOf(report, 'dominant');
    for (const command of dominant.commands) follow(repo, command);
    expect(entriesOf(repo)).toMatchObject({
      'the-server': ['packages/a/src/the server/'],
      client: ['packages/a/src/client/'],
    });
    expect(adviceOf(await audit(), 'dominant')).toEqual([]);
  });
});
