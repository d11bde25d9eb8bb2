import { describe, expect, test } from 'vitest';
import { parsePolicy } from '../../src/model/formats/policy.js';
import { botGlobs, matchesAny } from '../../src/model/policy.js';
import { Repo } from '../support/repo.js';
import { POLICY } from '../support/sample.js';
import { json } from './in-process.js';
import { adopted, expectValid, readJson, repoWith, succeed, WORKSPACE, writeFiles } from './support.js';

const DEPENDABOT = '.github/dependabot.yml';
const CHANGESETS = { '.changeset/config.json': {} };

const empty = (paths) => Object.fromEntries(paths.split(/\s+/).map((path) => [path, '']));
const updates = (...lines) =>
  `version: 2\nupdates:\n${lines.map((line) => `  - { package-ecosystem: ${line} }\n`).join('')}`;
const botsOf = (repo) => readJson(repo, POLICY).bots;
const pathsFor = async (files) => botsOf(await adopted(files))[0].paths.sort();
const notesOf = async (repo, ...flags) => (await json(repo, 'init', ...flags)).notes.join('\n');

function commitAs(repo, author, subject, files) {
  writeFiles(repo, files);
  repo.git('add', '-A');
  repo.git('commit', '-m', subject, '--author', author.includes('<') ? author : `${author} <bot@example.invalid>`);
}

describe('Dependabot', () => {
  test('gets the files that each ecosystem has in its directories, and those of security updates anywhere', async () => {
    const paths = await pathsFor({
      [DEPENDABOT]: updates(
        'nuget, directory: /src/App',
        'docker, directories: ["/images/*", "/deploy (eu)/"]',
        'pip, directory: /tools',
        'gomod, directory: /',
        'cargo, directory: /',
      ),
      ...empty(`Directory.Packages.props src/App/Web/Web.cs
        images/api/Dockerfile images/api/DockerfileReader.java Dockerfile tools/requirements-dev.txt tools/notes.txt
        go.mod vendor/modules.txt Gemfile`),
      'src/App/Web/Web.csproj': '<Project/>',
      'src/Other/Other.csproj': '<Project/>',
      'deploy (eu)/pod.yaml': 'spec:\n  - image: nginx:1\n',
      'deploy (eu)/settings.yaml': 'debug: true\n',
      'tools/lint.txt': 'ruff==0.5.0\n',
    });
    expect(paths).toEqual([
      '**/*.csproj',
      '**/Directory.*.{props,targets}',
      '**/Gemfile',
      '**/go.mod',
      '**/packages.lock.json',
      '**/requirements*.txt',
      '.github/workflows/*.{yml,yaml}',
      'deploy [(]eu[)]/pod.yaml',
      'images/*/Dockerfile',
      'tools/lint.txt',
      'vendor/**',
    ]);
  });

  test('gets the submodules by name', async () => {
    const repo = repoWith({ [DEPENDABOT]: updates('gitsubmodule'), '.gitmodules': '', 'libs/own.c': '' });
    repo.git('clone', '-q', repoWith({ file: '' }).dir, 'libs/zlib');
    repo.save();
    await succeed(repo, 'init');
    expect(botsOf(repo)[0].paths).toEqual(['.github/workflows/*.{yml,yaml}', '.gitmodules', 'libs/zlib']);
  });

  test('gets paths from the root of a project below the top, and none outside it', async () => {
    const repo = repoWith({
      [DEPENDABOT]: updates(
        'maven, directory: /',
        'docker, directories: ["/apps/*"]',
        'pip, directory: /apps/shop/py',
        'github-actions',
      ),
      ...empty('pom.xml apps/shop/core/pom.xml apps/shop/Dockerfile apps/blog/Dockerfile apps/shop/py/setup.py'),
    });
    await succeed(repo, 'init', '--root', 'apps/shop');
    await expectValid(repo, '--root', 'apps/shop');
    expect(readJson(repo, `apps/shop/${POLICY}`).bots[0].paths).toEqual(['**/pom.xml', 'Dockerfile', 'py/setup.py']);
  });

  test('gets the ecosystems of its security updates, which need no configuration', async () => {
    const repo = repoWith({ ...WORKSPACE, Gemfile: '' });
    commitAs(repo, 'dependabot[bot]', 'Bump left', {
      'package-lock.json': { left: 2 },
      'packages/a/index.js': 'mended',
    });
    expect(await notesOf(repo, '--dry-run')).toContain('dependabot[bot] may write');
    repo.write(DEPENDABOT, '# version: 2\n');
    expect(await notesOf(repo)).not.toContain(DEPENDABOT);
    const paths = ['**/package.json', '**/Gemfile', '.github/workflows/*.{yml,yaml}'];
    expect(botsOf(repo)).toEqual([{ author: 'dependabot[bot]', paths }]);
  });

  test('an update that matches no file gets a note', async () => {
    const repo = repoWith({ ...WORKSPACE, [DEPENDABOT]: updates('npm', 'docker, directory: /typo'), Dockerfile: '' });
    expect((await notesOf(repo)).match(/updates .* found no file/g)).toEqual([
      'updates "docker" in /typo, where init found no file',
    ]);
  });
});

describe('Renovate', () => {
  const FILES = {
    'package.json': {},
    ...empty('api/Dockerfile .pre-commit-config.yaml test/fixture/pom.xml src/main.go'),
  };

  test.each([
    [{ extends: ['config:recommended'] }, ['**/Dockerfile', '**/package.json', '.github/workflows/*.{yml,yaml}']],
    [{ enabledManagers: ['maven', 'pre-commit'] }, ['**/.pre-commit-config.{yml,yaml}', '**/pom.xml']],
    [
      { maven: { enabled: false }, ignorePaths: ['api/', '.github/**'], extends: ':enablePreCommit' },
      ['**/.pre-commit-config.{yml,yaml}', '**/package.json'],
    ],
  ])('gets the files of the managers that %j enables', async (config, paths) => {
    expect(await pathsFor({ ...FILES, 'renovate.json': config })).toEqual([...paths, 'renovate.json']);
  });

  test("gets Go's vendored modules, though it does not look in them", async () => {
    const files = { 'renovate.json': { ignorePaths: ['vendor', '.github'] }, ...empty('go.mod vendor/modules.txt') };
    expect(await pathsFor(files)).toEqual(['**/go.mod', 'renovate.json', 'vendor/**']);
  });

  test('is found in package.json, and gets nothing when it is switched off', async () => {
    expect(await pathsFor({ 'package.json': { renovate: { enabledManagers: ['npm'] } } })).toEqual(['**/package.json']);
    expect(botsOf(await adopted({ ...FILES, '.renovaterc': { enabled: false } }))).toBeUndefined();
  });

  test("a custom manager gets only the files where it finds a version, and another manager's patterns theirs", async () => {
    const paths = await pathsFor({
      '.github/renovate.json5': String.raw`// JSON5
        { enabledManagers: ['custom.regex', 'kubernetes'],
          kubernetes: { fileMatch: ['^k8s/.+\\.yaml$'], managerFilePatterns: ['one/pod.*'] },
          customManagers: [{ customType: 'regex', managerFilePatterns: ['/\\.go$/'], matchStrings: ['(?i)tool = "(?P<currentValue>.*)"'] }], }`,
      ...empty('src/main.go k8s/a.yaml k8s/b.yaml k8s/eu/c.yaml k8s/eu/d.yaml one/pod.yaml one/other.yaml'),
      'src/tools.go': 'const Tool = "1.2"\n',
    });
    expect(paths).toEqual(['.github/renovate.json5', 'k8s/**/*.yaml', 'one/pod.yaml', 'src/tools.go']);
  });

  test('a pattern that cannot be run and a shared preset get a note, and cost no other file', async () => {
    const managers = ['(', '^(a+)+$'].map((pattern) => ({ fileMatch: 'slow', matchStrings: [pattern] }));
    const config = { extends: ['github>acme/presets'], regexManagers: managers };
    const repo = repoWith({ ...FILES, 'renovate.json': config, slow: `${'a'.repeat(60)}!` });
    expect(await notesOf(repo)).toMatch(/extends github>acme\/presets.*cannot read the pattern \(.*took too long/s);
    expect(botsOf(repo)[0].paths).toContain('**/package.json');
  });
});

test.each([
  { 'renovate.json': {} },
  { [DEPENDABOT]: updates('docker', 'pip', 'gradle', 'nuget', 'bundler', 'swift', 'sbt', 'bazel') },
])('%j allows a manifest, and no source that is named like one', async (config) => {
  const manifests = {
    'Dockerfile.dev': '# Tools\r\nARG V=1\r\nFROM node:20 AS base\r\n',
    'setup.py': 'from setuptools import setup\n',
    'dev-requirements.txt': 'ruff==0.5.0\n',
    'build.gradle.kts': '',
    'gradle/libs.gradle': "ext.okhttp = '4.12.0'\n",
    'eng/Versions.props': '<Project><XunitVersion>2.9.0</XunitVersion></Project>',
    'Package.swift': 'import PackageDescription\n',
    WORKSPACE: '',
  };
  const source = {
    'Dockerfile.test.js': 'const text = `\nFROM node:20\n`;\n',
    'Dockerfile_parser.py': 'from os import path\n',
    'src/app/setup.py': 'def setup():\n    pass\n',
    ...empty(`docs/system-requirements.txt buildSrc/src/main/kotlin/rules.gradle.kts src/app/button.props lib/gems.rb
      Sources/App/Package.swift src/project/Versions.scala WORKSPACE.md .github/workflows/release.sh`),
  };
  const repo = await adopted({ ...config, ...manifests, ...source });
  const { paths } = parsePolicy(Buffer.from(repo.read(POLICY))).value.bots[0];
  const allowed = Object.keys({ ...manifests, ...source }).filter((path) => matchesAny(paths, path));
  expect(allowed).toEqual(Object.keys(manifests));
});

describe('a release tool', () => {
  test('Changesets gets the login of its latest release, on its own branches', async () => {
    const repo = repoWith({ ...WORKSPACE, ...CHANGESETS, '.changeset/one.md': '' });
    commitAs(repo, 'github-actions[bot]', 'Version Packages', { '.changeset/one.md': '1' });
    commitAs(repo, 'Acme <7+acme-release[bot]@users.noreply.github.com>', '[ci] release', { '.changeset/one.md': '2' });
    commitAs(repo, 'ann', 'Version Packages', { '.changeset/one.md': '3' });
    commitAs(repo, 'docs[bot]', 'Publish the docs', { 'docs/guide.md': '' });
    commitAs(repo, 'renovate[bot]', 'chore(deps): new version of left', { '.changeset/one.md': '4' });
    const shallow = new Repo();
    shallow.git('clone', '-q', '--depth=2', `file://${repo.dir}`, '.');
    expect(await notesOf(repo)).not.toContain('is taken to be');
    const paths = ['**/package.json', '.changeset/pre.json', '.changeset/pre/*.md'];
    expect(botsOf(repo)).toEqual([{ author: 'acme-release[bot]', branch: 'changeset-release/**', paths }]);

    const unborn = Repo.init();
    writeFiles(unborn, { ...WORKSPACE, ...CHANGESETS });
    for (const other of [shallow, unborn]) {
      expect(await notesOf(other)).toContain('Changesets is taken to be github-actions[bot]');
      expect(botsOf(other)).toEqual([{ author: 'github-actions[bot]', branch: 'changeset-release/**', paths }]);
    }
  });

  test('release-please gets each source file by its own path, on every shape of its branches', async () => {
    const repo = await adopted({
      'release-please-config.json': {
        'release-type': 'python',
        packages: {
          py: { 'extra-files': ['/README.md', { type: 'generic', path: 'docs/**', glob: true }] },
          cli: { 'release-type': 'go', 'version-file': 'cmd/version.go', 'changelog-path': 'notes.md' },
        },
      },
      '.release-please-manifest.json': {},
      'py/pyproject.toml': '[project]\nname = "my-app"\n',
      'py/docs/install.md': '1.0.0 <!-- x-release-please-version -->\n',
      ...empty(`README.md py/docs/usage.md py/src/my_app/__init__.py py/src/my_app/core/__init__.py
        py/src/my_app/version.py cli/cmd/version.go cli/cmd/main.go`),
    });
    expect(botsOf(repo)[0].paths.sort()).toEqual([
      '**/pyproject.toml',
      '.release-please-manifest.json',
      'README.md',
      'cli/cmd/version.go',
      'cli/notes.md',
      'py/docs/install.md',
      'py/src/my_app/__init__.py',
      'py/src/my_app/version.py',
    ]);
    const policy = parsePolicy(Buffer.from(repo.read(POLICY))).value;
    const applies = (headBranch) => botGlobs(policy, { author: 'github-actions[bot]', headBranch }) !== null;
    const own = ['main', 'main--components--py', 'release/2.x', 'v/2/x--groups--all'];
    expect(own.filter((target) => !applies(`release-please--branches--${target}`))).toEqual([]);
    expect(applies('release-please/branches/release/2.x')).toBe(true);
    expect(['main', 'release-please', 'x/release-please--branches--main'].filter(applies)).toEqual([]);
  });

  test("release-please's first version.txt is allowed in a Module, and open where none could bind it", async () => {
    const config = { 'release-type': 'simple', packages: { '.': {}, lib: {}, next: {} } };
    const repo = await adopted({ 'release-please-config.json': config, 'lib/a.c': '' });
    expect(botsOf(repo)[0].paths).toEqual(expect.arrayContaining(['version.txt', 'lib/version.txt']));
    expect(readJson(repo, POLICY).open.filter((glob) => glob.includes('version'))).toEqual(['next/version.txt']);
  });

  test.each([
    ['release-type: rust, extra-files: "a.txt\\n b.txt\\n"', ['**/Cargo.toml', 'a.txt', 'b.txt']],
    ['release-type: simple, path: ./lib, draft: true', ['lib/version.txt']],
    ['config-file: ci/config.json, manifest-file: ./ci/versions.json', ['**/package.json', 'ci/versions.json']],
  ])('release-please is read from a workflow with %s', async (inputs, paths) => {
    const step = `{ uses: googleapis/release-please-action@v4, with: { ${inputs} } }`;
    const files = {
      '.github/workflows/release.yml': `jobs: { release: { steps: [${step}] } }`,
      'ci/config.json': { packages: { '.': {} } },
      'package.json': {},
      ...empty('Cargo.toml a.txt b.txt version.txt lib/version.txt ci/versions.json'),
    };
    expect(await pathsFor(files)).toEqual(paths);
  });
});

test('pre-commit.ci is known by its settings or its commits, and not by pre-commit alone', async () => {
  const CONFIG = '.pre-commit-config.yaml';
  const entry = { author: 'pre-commit-ci[bot]', paths: [CONFIG] };
  expect(botsOf(await adopted({ [CONFIG]: 'ci: {}\nrepos: []\n' }))).toEqual([entry]);
  const repo = repoWith({ [CONFIG]: 'repos: []\n' });
  expect(await notesOf(repo, '--dry-run')).not.toContain(entry.author);
  commitAs(repo, entry.author, '[pre-commit.ci] pre-commit autoupdate', { [CONFIG]: 'repos: [ ]\n' });
  await succeed(repo, 'init');
  expect(botsOf(repo)).toEqual([entry]);
});

test('a configuration that cannot be used gets a note with the cause, and the other tools their entries', async () => {
  const repo = repoWith({ ...WORKSPACE, ...CHANGESETS });
  for (const [path, content, note] of [
    [DEPENDABOT, 'updates:\n\t- x\n', 'dependabot.yml:2 is not valid YAML'],
    [DEPENDABOT, 'update: []\n', 'updates is missing'],
    [DEPENDABOT, Buffer.from(updates('npm'), 'utf16le'), 'UTF-16 with no byte-order mark'],
    [DEPENDABOT, updates('cobol'), 'the unknown ecosystem "cobol"'],
    ['renovate.json', '{\n  a: 1\n  b: 2 }', 'renovate.json:3 is neither JSON nor JSON5'],
    ['renovate.json', '{\n"enabledManagers": 1 }', 'renovate.json:2 '],
    ['release-please-config.json', '[]', 'release-please-config.json:1 '],
    [
      'release-please-config.json',
      '{"packages": {".": {"release-type": "cobol"}}}',
      'the unknown release type "cobol"',
    ],
    [
      '.github/workflows/r.yml',
      'jobs: { r: { steps: [uses: googleapis/release-please-action@v4] } }',
      'which is missing',
    ],
  ]) {
    repo.write(path, content);
    const notes = await notesOf(repo, '--dry-run');
    expect(notes).toContain(note);
    expect(notes).toContain('(Changesets, on changeset-release/**) may write');
    repo.git('clean', '-fdq');
  }
});

test('an update prints what the policy lacks, until it is pasted, and leaves the policy alone', async () => {
  const repo = await adopted({ ...WORKSPACE, ...empty('Dockerfile docs/Gemfile docs/requirements.txt') });
  const policy = readJson(repo, POLICY);
  policy.open.push('docs/Gemfile');
  policy.bots = [
    { author: '@Dependabot[bot]', paths: ['package.json', 'packages/*/package.json'] },
    { author: 'github-actions[bot]', branch: 'nightly/*', paths: ['**'] },
    { author: 'acme[bot]', branch: 'changeset-release/main', paths: ['.changeset/**'] },
  ];
  writeFiles(repo, { [POLICY]: policy, ...CHANGESETS, [DEPENDABOT]: updates('npm', 'docker', 'bundler') });
  const lacking = async (flag) =>
    [...(await succeed(repo, 'init', flag)).matchAll(/Add to "bots": (.*)/g)].map(([, entry]) => JSON.parse(entry));
  const entries = await lacking('--update');
  expect(entries).toEqual([
    { author: 'dependabot[bot]', paths: ['**/requirements*.txt', '.github/workflows/*.{yml,yaml}', 'Dockerfile'] },
    { author: 'github-actions[bot]', branch: 'changeset-release/**', paths: ['**/package.json'] },
  ]);
  expect(readJson(repo, POLICY)).toEqual(policy);
  expect(await lacking('--check')).toEqual(entries);
  expect(await succeed(repo, 'init', '--check')).not.toContain('up to date');

  writeFiles(repo, { [POLICY]: { ...policy, generated: ['Dockerfile'], bots: [...policy.bots, ...entries] } });
  const notes = await notesOf(repo, '--update');
  expect(notes).not.toContain('Add to "bots"');
  expect(notes).toContain('Dependabot is blocked on files that are generated or have no Module: Dockerfile.');
});

test.each([
  ['* @ann @acme/core\n', true],
  ['* @ann bo@example.com\n', false],
])('whether CODEOWNERS %j calls for team-token', async (owners, isNeeded) => {
  const notes = await notesOf(repoWith({ CODEOWNERS: owners }), '--dry-run');
  expect(/names @acme\/core\..*team-token/.test(notes)).toBe(isNeeded);
});
