import { chmodSync, cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseBody } from '../../src/declaration/parse.js';
import { IS_WINDOWS, PROJECT, tempFolder } from '../support/repo.js';
import { POLICY, sampleRepo } from '../support/sample.js';
import { json } from './in-process.js';
import {
  adopted,
  entriesOf,
  expectRefusal,
  expectValid,
  readJson,
  repoWith,
  stateOf,
  succeed,
  WORKSPACE,
  writeFiles,
} from './support.js';

const GATE = '.github/workflows/writeset.yml';
const FORK_REVIEW = '.github/workflows/writeset-fork-review.yml';
const REFRESH = '.github/workflows/writeset-refresh.yml';
const TEMPLATE = '.github/pull_request_template.md';
const COMMIT = 'c0ffee'.padEnd(40, '0');

const stepsOf = (repo, path) => Object.values(parse(repo.read(path)).jobs)[0].steps;

test('the quick start: init, declare, commit, and a stray commit is stopped', () => {
  const repo = repoWith(WORKSPACE);
  repo.git('switch', '-qc', 'adopt');
  expect(repo.writeset('init').stdout).toMatch(/6 Modules[\s\S]*a +packages\/a\/ \(uses b\)[\s\S]*husky/);
  repo.declare('a');
  repo.git('add', '-A');
  expect(repo.commit()).toMatchObject({ code: 0 });
  repo.touch('packages/a/index.js', 'package-lock.json');
  writeFiles(repo, { '.changeset/new.md': '', 'packages/b/CHANGELOG.md': '' });
  repo.git('add', '-A');
  expect(repo.commit()).toMatchObject({ code: 0 });
  repo.touch('docs/guide.md');
  expect(repo.commit('-a')).toMatchObject({ code: 1, output: expect.stringContaining('belongs to docs') });
});

test('--dry-run writes nothing and names what init then writes, and a second init changes nothing', async () => {
  const repo = repoWith(WORKSPACE);
  const [before, gitFiles] = [stateOf(repo), readdirSync(repo.path('.git'))];
  const plan = await json(repo, 'init', '--dry-run');
  expect(await json(repo, 'init', '--check')).toMatchObject({ code: 1, status: 'blocked' });
  expect([stateOf(repo), readdirSync(repo.path('.git'))]).toEqual([before, gitFiles]);
  expect(await json(repo, 'init')).toEqual(plan);
  expect(repo.git('ls-files', '--others').split('\n')).toEqual(plan.files.map(({ path }) => path).sort());
  expect(await json(repo, 'init')).toMatchObject({ code: 0, files: [], hooks: [] });
});

describe('the policy', () => {
  test('opens lockfiles and changelogs, covers the bots that are configured, and guards the gate', async () => {
    const repo = await adopted({
      ...WORKSPACE,
      '.github/dependabot.yml': 'updates: [{ package-ecosystem: npm }, { package-ecosystem: github-actions }]',
      'renovate.json': {},
      'packages/a/RELEASES.md': '',
      'docs/releases.md': '',
    });
    const paths = expect.arrayContaining(['**/package.json', '.github/workflows/*.{yml,yaml}']);
    expect(readJson(repo, POLICY)).toEqual({
      version: 1,
      profile: 'git',
      nested: 'innermost',
      loose: 'module.root',
      open: expect.arrayContaining(['**/package-lock.json', '**/CHANGELOG.md', '**/RELEASES.md', '.changeset/*.md']),
      selfApprove: true,
      bots: [
        { author: 'dependabot[bot]', paths },
        { author: 'renovate[bot]', paths },
      ],
      modules: { 'module.github': { risk: 'high' } },
      imports: 'warn',
      impact: {
        quiet: expect.arrayContaining(['**/*.md', '**/test/**']),
        global: expect.arrayContaining(['package.json', 'package-lock.json']),
      },
    });
    expect(readJson(repo, POLICY).open).not.toContain('**/releases.md');
  });

  test.each([
    ['* @Ann\n/docs/ @ann @ci[bot]\n', true],
    ['* @acme/core\n', false],
    ['\uFEFF# people\r\n*\t@ann\r\n/docs/ bo@example.com\r\n', false],
  ])('selfApprove for CODEOWNERS %j', async (owners, selfApprove) => {
    const repo = repoWith({ ...WORKSPACE, CODEOWNERS: owners });
    expect(await succeed(repo, 'init')).toContain(`set "selfApprove": ${!selfApprove}`);
    expect(readJson(repo, POLICY).selfApprove).toBe(selfApprove);
    expect(readJson(repo, POLICY).bots).toBeUndefined();
  });

  test('Modules with no reviewer are reported, and so are lines that GitHub skips', async () => {
    const output = await succeed(
      repoWith({ ...WORKSPACE, CODEOWNERS: '/packages/ @ann\n/docs/ @bo, @cy\n' }),
      'init',
      '--dry-run',
    );
    expect(output).toContain('no reviewer for 3 Modules: root, github and docs.');
    expect(output).toContain('CODEOWNERS:2 was skipped');
  });
});

describe("the Action's address", () => {
  test('is left to fill in, which a later --action does', async () => {
    const repo = repoWith(WORKSPACE);
    const [, line] = /writeset\.yml:(\d+)/.exec(await succeed(repo, 'init'));
    expect(repo.read(GATE).split('\n')[line - 1]).toContain('uses: <OWNER/REPO@REF>');
    await expectRefusal(repo, ['init', '--action', 'a/b@v1\nrun: x'], /must be OWNER\/REPO@REF/);
    await succeed(repo, 'init', '--action', 'acme/writeset@v1');
    expect([stepsOf(repo, GATE), stepsOf(repo, REFRESH)]).toEqual([
      [{ uses: 'acme/writeset@v1' }],
      [{ uses: 'acme/writeset@v1', with: { role: 'refresh' } }],
    ]);
  });

  const asking = (url) => ({ 'package.json': { devDependencies: { writeset: url } } });
  const resolved = {
    packages: { 'node_modules/writeset': { resolved: `git+ssh://git@github.com/acme/ws.git#${COMMIT}` } },
  };

  test.each([
    ['acme/ws@v2', asking('git+https://token@github.com/acme/ws.git#v2')],
    [`acme/ws@${COMMIT}`, { ...asking('github:acme/ws#semver:^1'), 'package-lock.json': resolved }],
    [
      `acme/ws@${COMMIT}`,
      { ...asking('acme/ws'), 'yarn.lock': `resolved "https://codeload.github.com/acme/ws/tar.gz/${COMMIT}"` },
    ],
    ['<OWNER/REPO@REF>', asking('git+https://example.com/acme/ws.git#v2')],
  ])('is %s by the manifest or the lockfile (%#)', async (uses, files) => {
    expect(stepsOf(await adopted(files), GATE)).toEqual([{ uses }]);
  });

  test('comes from where the running copy was installed, as by npx', () => {
    const [repo, elsewhere] = [repoWith({ x: '' }), repoWith({ 'node_modules/.package-lock.json': resolved })];
    for (const folder of ['dist/cli', 'hooks'])
      cpSync(join(PROJECT, folder), elsewhere.path(`node_modules/writeset/${folder}`), { recursive: true });
    repo.run(process.execPath, elsewhere.path('node_modules/writeset/dist/cli/index.js'), 'init');
    expect(stepsOf(repo, GATE)).toEqual([{ uses: `acme/ws@${COMMIT}` }]);
  });
});

describe("the user's files", () => {
  test('a new template declares nothing until it is filled in', async () => {
    const repo = await adopted({ x: '' });
    const template = repo.read(TEMPLATE);
    expect(parseBody(`${template}\n- a list\n`)).toEqual({});
    expect(parseBody(template.replace('Modules:', 'Modules: cart'))).toEqual({ modules: ['cart'] });
  });

  test('templates keep their bytes, and get the line where it is visible', async () => {
    const templates = {
      'docs/PULL_REQUEST_TEMPLATE.md': Buffer.from('Caf\xe9\r\n- [ ] tests', 'latin1'),
      '.github/PULL_REQUEST_TEMPLATE/open.md': Buffer.from('Log:\n```\n'),
      '.github/PULL_REQUEST_TEMPLATE/done.md': Buffer.from('**Modules:**\n'),
    };
    const repo = await adopted(templates);
    const [appended, prepended, kept] = Object.keys(templates).map((path) => readFileSync(repo.path(path), 'latin1'));
    expect(appended).toMatch(/^Caf\xe9\r\n- \[ \] tests\r\n\r\n<!--.*-->\r\n\r\nModules:\r\n$/);
    expect(prepended).toMatch(/\nModules:\n\nLog:\n```\n$/);
    expect([kept, repo.exists(TEMPLATE)]).toEqual(['**Modules:**\n', false]);
  });

  test('UTF-16 with no byte-order mark is named, and never written to', async () => {
    const unmarked = (text) => Buffer.from(text, 'utf16le');
    await expectRefusal(repoWith({ [TEMPLATE]: unmarked('Why?\n') }), ['init'], /template\.md .*no byte-order mark/);
    const output = await succeed(repoWith({ CODEOWNERS: unmarked('* @ann\n') }), 'init', '--dry-run');
    expect(output).toMatch(/CODEOWNERS was not read.*no byte-order mark/);
  });

  test('a policy, and workflows by any name, are kept', async () => {
    const files = {
      [POLICY]: '{"version": 1, "modules": {"github": {"risk": "mid"}}}',
      [REFRESH]: 'name: other\n',
      '.github/workflows/ci.yml': 'jobs:\n  gate:\n    steps:\n      - uses: acme/writeset@v1\n',
    };
    const repo = repoWith({ ...files, 'src/.hidden': '', 'src/x': '', 'docs/x': '' });
    expect(await succeed(repo, 'init')).toContain(`${REFRESH} was not written, since another workflow has that name`);
    expect([repo.git('diff', '--name-only'), repo.exists(GATE)]).toEqual(['', false]);
    await expectValid(repo);
  });

  test("a workflow that only reads the Action's outputs is no gate, for init or for doctor", async () => {
    const [, matrix] = /```yaml\n(name: tests\n.*?)```/s.exec(readFileSync(join(PROJECT, 'docs/action.md'), 'utf8'));
    const repo = repoWith({ '.github/workflows/tests.yml': matrix.replace('OWNER', 'acme') });
    const rows = async () => (await json(repo, 'doctor')).checks.filter(({ check }) => check === 'workflow');
    expect(await rows()).toMatchObject([{ status: 'warning', fix: expect.stringContaining('writeset init') }]);
    await succeed(repo, 'init', '--action', 'acme/writeset@v1');
    expect(stepsOf(repo, GATE)).toEqual([{ uses: 'acme/writeset@v1' }]);
    expect(await rows()).toMatchObject([{ status: 'ok', message: expect.stringContaining(GATE) }]);
  });

  test.skipIf(IS_WINDOWS)('nothing is written through a linked .github', async () => {
    const [repo, outside] = [repoWith({ x: '' }), tempFolder()];
    symlinkSync(outside, repo.path('.github'));
    expect(await succeed(repo, 'init')).toContain('.github is a symbolic link');
    expect(readdirSync(outside)).toEqual([]);
    await expectValid(repo);
  });

  test("a project's own hooks folder joins the gate's Module, with the files that init puts there", async () => {
    const repo = repoWith({ 'tools/hooks/pre-commit': '#!/bin/sh\nexit 0\n', 'tools/build.sh': '' });
    chmodSync(repo.path('tools/hooks/pre-commit'), 0o755);
    repo.git('config', 'core.hooksPath', 'tools/hooks');
    await succeed(repo, 'init');
    expect(entriesOf(repo)).toMatchObject({ github: ['.github/', 'tools/hooks/'], tools: ['tools/'] });
    repo.git('add', '-A');
    expect(repo.commit()).toMatchObject({ code: 0, output: expect.stringContaining('writeset') });
  });

  test('a Concorde project gets only what it lacks, and keeps its profile', async () => {
    const repo = sampleRepo();
    repo.remove(POLICY, 'package-lock.json');
    repo.write('.concorde/config.json', 'not ours');
    repo.save();
    await succeed(repo, 'init');
    expect(repo.git('diff', '--name-only')).toBe('specs/module.md.json');
    expect(entriesOf(repo).root).toEqual([TEMPLATE, FORK_REVIEW, REFRESH, GATE, 'README.md']);
    expect(readJson(repo, POLICY).profile).toBe('concorde');
    expect(readJson(repo, POLICY)).not.toHaveProperty('nested');
    await expectValid(repo);
  });
});
