import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findingsOf, IS_WINDOWS, PASSED, verdictOf } from '../support/repo.js';
import { addEntries, metadataOf, REGISTRY, sampleRepo, setEntries } from '../support/sample.js';
import { json } from './in-process.js';
import { entriesOf, expectRefusal, expectValid, readJson, repoWith, succeed, writeFiles } from './support.js';

describe('bind', () => {
  test('takes paths from the current folder, adds each once, and says what is shared', async () => {
    const repo = sampleRepo();
    writeFiles(repo, { 'lib/deep/x': '', 'lib/-odd name': '' });
    const output = await succeed(repo, 'bind', 'C', 'deep', 'deep/x', './-odd name', '../c/z', '../a/x', {
      cwd: 'lib',
    });
    expect(entriesOf(repo).c).toEqual(['a/x', 'c/', 'lib/-odd name', 'lib/deep/']);
    expect(output).toMatch(/c now binds a\/x, shared with a[\s\S]*c already binds c\/z/);
    await expectValid(repo);
  });

  test('gives a Module with no realization one, and refreshes a stale mirror', async () => {
    const repo = sampleRepo();
    repo.updateJson(metadataOf('c'), (metadata) => {
      delete metadata.defines;
      metadata.module.title = 'Renamed';
    });
    await succeed(repo, 'bind', 'c', 'c');
    const [{ meaning }] = readJson(repo, metadataOf('c')).defines;
    expect(repo.read('specs/c/module.md')).toContain(`<a id="${meaning.slice(1)}"></a>`);
    await expectValid(repo);
  });

  test('keeps the rest of the file as it was saved', async () => {
    const repo = sampleRepo();
    const saved = (entries) =>
      `\uFEFF${JSON.stringify({ later: 1, ...readJson(repo, metadataOf('c')), defines: 'HERE' }, null, '\t')}`
        .replace('"later": 1', '"later" :  1.50')
        .replace('"HERE"', `[{"id":"realization.c","type":"realization","entries":[ ${entries} ]}]`)
        .replaceAll('\n', '\r\n');
    const [before, after] = [saved('"gone", "c\\/", "gone/"'), saved('"c\\/", "new"')];
    writeFiles(repo, { [metadataOf('c')]: before, new: '' });
    chmodSync(repo.path(metadataOf('c')), 0o750);
    const { mode } = statSync(repo.path(metadataOf('c')));
    await succeed(repo, 'bind', 'c', 'new');
    await succeed(repo, 'bind', '--prune');
    expect([repo.read(metadataOf('c')), statSync(repo.path(metadataOf('c'))).mode]).toEqual([after, mode]);
  });
});

describe('new', () => {
  test('a Module takes its directory from whoever bound it, and leaves others inside it alone', async () => {
    const repo = sampleRepo();
    writeFiles(repo, { 'c/pay/x': '', 'c/ship/x': '', 'lib/more/x': '' });
    expect(await succeed(repo, 'new', 'module', 'Pay', 'c/pay', 'lib')).toContain(
      'c no longer binds c/, but keeps c/ship/ and c/z',
    );
    expect(entriesOf(repo)).toMatchObject({ pay: ['c/pay/', 'lib/more/'], c: ['c/ship/', 'c/z'] });
    expect(readJson(repo, metadataOf('root')).module.contains.at(-1).target).toBe('module.pay');
    await expectValid(repo);
  });

  test('documents are created, or registered as they are, and the registry keeps its line endings and keys', async () => {
    const repo = sampleRepo();
    repo.write(REGISTRY, `\uFEFF${repo.read(REGISTRY).replace('{', '{\n  "later": true,').replaceAll('\n', '\r\n')}`);
    repo.write('specs/c/Old Rules.md', '## req.c.one — One\n');
    await succeed(repo, 'new', 'document', 'c', 'deep/new.md', 'Old Rules.md', { cwd: 'specs/c' });
    expect(repo.read('specs/c/Old Rules.md')).toBe('## req.c.one — One\n');
    expect(readJson(repo, 'specs/c/Old Rules.md.json').document).toEqual({
      id: 'document.c.old-rules',
      owner: 'module.c',
      role: 'implementation',
    });
    expect(repo.read(REGISTRY)).toMatch(/^\uFEFF\{\r\n {2}"later": true,\r\n[\s\S]*specs\/c\/deep\/new\.md",\r\n/);
    await expectValid(repo);
  });
});

test('a request that is wrong in any part is refused whole', async () => {
  const repo = sampleRepo();
  writeFiles(repo, { 'd/x': '', 'out/x': '', '.gitignore': 'out\n*.draft.md\n' });
  mkdirSync(repo.path('empty'));
  for (const [line, message] of [
    ['bind c d missing', /missing does not exist/],
    ['bind c empty', /empty folder/],
    ['bind c out', /ignored by \.gitignore:1/],
    ['bind c ../outside', /outside the project/],
    ['bind c .', /whole project/],
    ['bind c d/x/', /is a file/],
    ['bind c d specs/a', /CHK\.binds\.no-spec/],
    ['bind apq d', /Did you mean app/],
    ['bind c', /bind MODULE PATH/],
    ['bind --prune c', /no Module and no path/],
    ['new module a d', /name a is taken/],
    ['new module x_y d', /new module x-y/],
    ['new module d d missing', /missing does not exist/],
    ['new module d d/x', /is a file/],
    ['new module d .concorde', /no file that is free|CHK\.binds\.no-spec/],
    ['new document c specs/c/one.md specs/a/two.md', /outside the folder of c/],
    ['new document root specs/a/two.md', /in the folder of a/],
    ['new document b specs/b/RULES.md', /rules\.md is a document already/],
    ['new document c specs/c/one.txt', /ends in \.md/],
    ['new document c specs/c/sub/module.md', /only a Module's main document/],
    ['new document c specs/c/one.draft.md', /\.gitignore:2/],
  ])
    await expectRefusal(repo, line.split(' '), message);
  repo.write(metadataOf('a'), '{,}');
  await expectRefusal(repo, ['bind', 'c', 'd'], /specs\/a\/module\.md\.json:1:2/);
  await expectRefusal(repoWith({ x: '' }), ['bind', 'c', 'x'], /Run `writeset init`/);
});

describe.skipIf(IS_WINDOWS)('each suggested command clears its finding', () => {
  const commandsFor = (report, rule) =>
    report.findings
      .filter((finding) => finding.rule === rule)
      .flatMap(({ fixes }) => fixes.filter(({ kind, command }) => kind === 'edit' && command))
      .map(({ command }) => command);

  const removeFromIndex = (repo) => repo.git('rm', '-rq', '--cached', 'c');
  const stagedAfter = (change) => (repo) => {
    change(repo);
    repo.git('add', '-A');
  };

  test.each([
    ['write.unbound', 'bind', stagedAfter((repo) => repo.write("-it's new"))],
    ['write.unbound', 'new document', stagedAfter((repo) => repo.write('specs/c/notes.md'))],
    ['CHK.binds.exists', 'bind --prune', stagedAfter((repo) => repo.remove('c'))],
    ['CHK.binds.exists', 'bind --prune', removeFromIndex],
    ['CHK.binds.exists', 'bind c', stagedAfter((repo) => addEntries(repo, 'c', 'c/z/'))],
    ['CHK.binds.exists', 'bind c', stagedAfter((repo) => setEntries(repo, 'c', 'c'))],
    [
      'CHK.registry.mirror',
      'registry',
      stagedAfter((repo) => repo.updateJson(metadataOf('c'), ({ module }) => Object.assign(module, { title: 'C' }))),
    ],
  ])('%s in the index: %s (%#)', async (rule, words, change) => {
    const repo = sampleRepo();
    change(repo);
    const check = () => json(repo, 'check', '--staged', '--modules', 'c', { cwd: 'a' });
    const [command] = commandsFor(await check(), rule);
    expect(command).toMatch(new RegExp(`^writeset ${words}.* --stage$`));
    expect(repo.shell(command, { cwd: 'a' })).toMatchObject({ code: 0 });
    expect(verdictOf(await check())).toEqual(PASSED);
  });

  test('--stage also stages what an earlier run without it wrote', async () => {
    const repo = sampleRepo();
    stagedAfter(() => {
      repo.remove('app');
      repo.write('new');
    })(repo);
    for (const flags of [[], ['--stage']])
      for (const args of [['c', 'new'], ['--prune']]) await succeed(repo, 'bind', ...args, ...flags);
    expect(verdictOf(await json(repo, 'check', '--staged', '--modules', 'app,c'))).toEqual(PASSED);
  });

  test.each([
    ['lib/tool/x', 0, 'writeset bind a lib/tool/x'],
    ['lib/tool/x', 1, 'writeset new module tool lib/tool/'],
    ['specs/b/notes.md', 0, 'writeset new document b specs/b/notes.md'],
  ])('CHK.binds.unbound for %s (%i)', async (path, index, expected) => {
    const repo = sampleRepo();
    repo.write(path);
    expect(commandsFor(await json(repo, 'validate'), 'CHK.binds.unbound')[index]).toBe(expected);
    repo.shell(`${expected} --stage && git add -- ${path}`);
    expect([
      findingsOf(await json(repo, 'check', '--staged', '--task-type', 'project')),
      repo.git('diff', '--name-only'),
    ]).toEqual([[], '']);
    await expectValid(repo);
  });
});
