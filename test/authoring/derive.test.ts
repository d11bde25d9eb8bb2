import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { blocked, IS_WINDOWS, Repo, verdictOf } from '../support/repo.js';
import { json } from './in-process.js';
import {
  adopted,
  danglingMeanings,
  entriesOf,
  expectRefusal,
  expectValid,
  repoWith,
  succeed,
  usesOf,
  WORKSPACE,
  writeFiles,
} from './support.js';

const github = ['.github/'];
const filesAt = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

describe('workspaces', () => {
  test('npm: a Module a package and a directory, with cycles and development dependencies', async () => {
    const repo = await adopted({
      ...WORKSPACE,
      ...filesAt('packages/README.md', '.husky/pre-commit', 'lefthook.yml', '.vscode/settings.json'),
      'packages/b/package.json': { name: '@acme/b', devDependencies: { '@acme/a': '*', '@acme/b': '*' } },
      'packages/c/package.json': { name: '@acme/c', peerDependencies: { short: 'npm:@acme/b@1' } },
      'docs/example/package.json': { name: 'left' },
    });
    expect(entriesOf(repo)).toEqual({
      root: ['README.md', 'package-lock.json', 'package.json', 'packages/README.md'],
      github: ['.github/', '.husky/', 'lefthook.yml'],
      vscode: ['.vscode/'],
      docs: ['docs/'],
      a: ['packages/a/'],
      b: ['packages/b/'],
      c: ['packages/c/'],
    });
    expect(usesOf(repo)).toEqual({ a: ['b'], b: ['a'], c: ['b'] });
    expect(danglingMeanings(repo)).toEqual([]);
  });

  test('pnpm: nested packages fold into the outermost, and unlisted ones are ignored', async () => {
    const repo = repoWith({
      'package.json': { workspaces: ['unlisted'], devDependencies: { core: 'workspace:*' } },
      'pnpm-workspace.yaml':
        "packages:\n  - './packages/*/'\n  - playground/**\n  - packages/**/tests/**\n  - '!packages/old'\n",
      'packages/core/package.json': { name: 'core' },
      'packages/core/tests/broken/package.json': '{',
      'packages/plugin/package.yaml': 'name: plugin\ndependencies:\n  core: "*"\n',
      'packages/old/package.json': { name: 'old', dependencies: { core: '*' } },
      'playground/package.json': { name: 'playground' },
      'playground/x/package.json': { name: 'x', dependencies: { plugin: '*', y: '*' } },
      'playground/x/y/package.json': { name: 'y' },
      'playground/fake/package.json': { name: 'core' },
      'unlisted/package.json': { name: 'unlisted', dependencies: { core: '*' } },
    });
    await succeed(repo, 'init');
    expect(await json(repo, 'validate')).toMatchObject({
      code: 0,
      findings: [{ severity: 'note', path: 'packages/core/tests/broken/package.json' }],
    });
    expect(entriesOf(repo)).toMatchObject({ packages: ['packages/'], playground: ['playground/'] });
    expect(Object.keys(entriesOf(repo)).sort().join()).toBe('core,github,packages,playground,plugin,root,unlisted');
    expect(usesOf(repo)).toEqual({ root: ['core'], plugin: ['core'], playground: ['plugin'] });
  });

  test('Cargo: renamed, inherited and target dependencies, and a package at the root', async () => {
    const crate = (name, rest = '') => `[package]\nname = "${name}"\n${rest}`;
    const repo = await adopted({
      'Cargo.toml': crate(
        'app',
        '[dependencies]\nextra = { path = "extra" }\n[workspace]\nmembers = ["crates/*"]\nexclude = ["crates/nightly"]\n[workspace.dependencies]\nshort = { package = "app-core", path = "crates/core" }\n',
      ),
      'src/lib.rs': '',
      'extra/Cargo.toml': crate('extra', '[build-dependencies]\nother = { package = "cli" }\n'),
      'crates/core/Cargo.toml': crate('app-core', '[dev-dependencies]\napp = { path = "../.." }\n'),
      'crates/cli/Cargo.toml': crate('cli', "[target.'cfg(unix)'.dependencies]\nshort.workspace = true\n"),
      'crates/nightly/Cargo.toml': crate('nightly', '[dependencies]\ncli = "1"\n'),
    });
    expect(entriesOf(repo)).toMatchObject({ root: ['Cargo.toml'], src: ['src/'], crates: ['crates/'] });
    expect(usesOf(repo)).toEqual({
      root: ['extra'],
      src: ['extra'],
      extra: ['cli'],
      cli: ['core'],
      core: ['src'],
    });
  });

  test('go.work', async () => {
    const repo = await adopted({
      'go.work':
        'go 1.22\n\nuse (\n\t./svc/api // the server\n\t// ./svc/old\n\t"./lib"\n)\nuse ./svc/job\nuse ../elsewhere\n',
      'lib/go.mod': 'module example.com/lib\n',
      'svc/api/go.mod': 'module example.com/api\nrequire (\n\texample.com/lib v0.0.0 // indirect\n)\n',
      'svc/job/go.mod':
        'module example.com/job\nrequire example.com/api v0.0.0\nreplace example.com/lib => ../../lib\n',
      'svc/old/go.mod': 'module example.com/old\n',
    });
    expect(usesOf(repo)).toEqual({ api: ['lib'], job: ['api'] });
    expect(entriesOf(repo).svc).toEqual(['svc/']);
  });

  test("uv: names match in Python's way", async () => {
    const repo = await adopted({
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["libs/*"]\nexclude = ["libs/old"]\n',
      'libs/bird_feeder/pyproject.toml':
        '[project]\nname = "Bird_Feeder"\n[dependency-groups]\ndev = ["seeds", {include-group = "x"}]\n',
      'libs/seeds/pyproject.toml':
        '[project]\nname = "seeds"\ndependencies = ["bird.feeder[all]>=1; python_version > \'3\'"]\n',
      'libs/old/pyproject.toml': '[project]\nname = "old"\ndependencies = ["seeds"]\n',
    });
    expect(usesOf(repo)).toEqual({ 'bird-feeder': ['seeds'], seeds: ['bird-feeder'] });
  });

  test('packages that were added or removed since the last commit', async () => {
    const repo = repoWith({ ...WORKSPACE, 'packages/old/package.json': { name: 'old' } });
    repo.remove('packages/old');
    writeFiles(repo, { 'packages/new/package.json': { dependencies: { '@acme/b': '*', old: '*' } } });
    await succeed(repo, 'init');
    expect(usesOf(repo)).toEqual({ a: ['b'], new: ['b'] });
  });

  test('names are valid and unique, and their documents are not ignored', async () => {
    const directories = [
      'apps/web',
      'libs/web',
      'libs/root',
      'libs/github',
      'libs/socket.io',
      'libs/Café Bar',
      'libs/日本',
      'libs/docs',
      'libs/build',
    ];
    const repo = await adopted({
      'package.json': { workspaces: ['apps/*', 'libs/*'] },
      '.gitignore': 'build/\n!/libs/build/\n',
      'docs/a.md': '',
      ...Object.fromEntries(directories.map((directory) => [`${directory}/package.json`, {}])),
    });
    expect(Object.keys(entriesOf(repo)).sort().join(' ')).toBe(
      'apps-web build cafe-bar docs dot-github github libs-docs libs-root libs-web root socket-io unnamed',
    );
  });
});

describe('without a workspace', () => {
  test('the directories that CODEOWNERS names, with no file owned twice', async () => {
    const repo = await adopted({
      '.github/CODEOWNERS': '* @all\n/src/ @a\n/src/pay/** @b\n/apps/*/ @c\n*.md @d\n/gone/ @e\n',
      ...filesAt('src/main.c', 'src/pay/x.c', 'src/util/y.c', 'apps/one/z', 'apps/two/z', 'tools/t'),
    });
    expect(entriesOf(repo)).toEqual({
      root: [],
      github,
      src: ['src/'],
      pay: ['src/pay/'],
      one: ['apps/one/'],
      two: ['apps/two/'],
      tools: ['tools/'],
    });
  });

  test('the top-level directories, with the specs elsewhere when their folder is taken', async () => {
    const repo = await adopted(filesAt('src/a/x', 'src/b/x', 'specs/a_spec.rb', 'Makefile'));
    expect(entriesOf(repo)).toEqual({ root: ['Makefile'], github, src: ['src/'], specs: ['specs/'] });
    expect(repo.exists('module-specs/glossary.json')).toBe(true);
  });

  test('those under src/, when that is all there is', async () => {
    const repo = await adopted({ ...filesAt('src/a/x', 'src/b/x', 'src/main.js'), 'package.json': { name: 'one' } });
    expect(entriesOf(repo)).toEqual({ root: ['package.json', 'src/main.js'], github, a: ['src/a/'], b: ['src/b/'] });
    writeFiles(repo, filesAt('src/c/x', 'docs/x'));
    await succeed(repo, 'init', '--update');
    expect(entriesOf(repo)).toMatchObject({ c: ['src/c/'], docs: ['docs/'] });
  });

  test('src/ itself, when it has no directories', async () => {
    const repo = await adopted(filesAt('src/main.js', 'README.md'));
    expect(entriesOf(repo)).toEqual({ root: ['README.md'], github, src: ['src/'] });
  });
});

describe('odd repositories', () => {
  const commitsCleanly = async (repo) => {
    repo.git('add', '-A');
    expect(repo.commit()).toMatchObject({ code: 0 });
    await expectValid(repo);
    await succeed(repo, 'init', '--check');
  };

  test('no commit, and no file', async () => {
    const repo = Repo.init();
    await succeed(repo, 'init');
    await commitsCleanly(repo);
  });

  test.skipIf(IS_WINDOWS)('submodules, symlinks, untracked and ignored files', async () => {
    const repo = repoWith({ ...WORKSPACE, '.gitignore': 'out/\nspecs/\n' });
    const library = repoWith({ x: '' });
    for (const path of ['library', 'vendor/library']) repo.git('submodule', 'add', '-q', library.dir, path);
    symlinkSync('docs', repo.path('manual'));
    symlinkSync('a', repo.path('packages/alias'));
    repo.save();
    writeFiles(repo, filesAt('out/x', 'notes.txt', 'scratch/x'));
    expect(await succeed(repo, 'init')).toContain('untracked paths have an owner too: scratch/.');
    expect(entriesOf(repo)).toMatchObject({
      root: expect.arrayContaining(['library', 'manual', 'notes.txt']),
      vendor: ['vendor/'],
      packages: ['packages/'],
    });
    expect(entriesOf(repo).out).toBeUndefined();
    await commitsCleanly(repo);
  });

  test.skipIf(IS_WINDOWS)('a name that no entry can spell is left to project-level changes', async () => {
    const odd = ['a:*', 'back\\slash', 'new\nline/x', '!x:(y)/z'];
    const repo = await adopted({
      ...WORKSPACE,
      ...filesAt(...odd, 'docs/in:side', 'ab'),
      'packages/p:q/package.json': {},
    });
    await commitsCleanly(repo);
    repo.touch(...odd, 'ab');
    expect(verdictOf(await json(repo, 'check', '--modules', 'root'))).toEqual(
      blocked(...odd.map((path) => `write.protected ${path}`)),
    );
  });

  test('a project below the top of the repository', async () => {
    const repo = repoWith({ 'other/x': '', CODEOWNERS: '/my app/ @a\n', ...filesAt('my app/a/x', 'my app/b/x') });
    await succeed(repo, 'init', '--root', 'my app', '--action', 'acme/writeset@v1');
    expect(entriesOf(new Repo(repo.path('my app')))).toEqual({ root: [], a: ['a/'], b: ['b/'] });
    expect(repo.read('.github/workflows/writeset.yml')).toContain('        with:\n          root: my app\n');
    repo.declare('a');
    await commitsCleanly(repo);
    repo.touch('my app/b/x');
    expect(repo.commit('-a')).toMatchObject({ code: 1, output: expect.stringContaining('write.undeclared') });
  });

  test('spec files that Git would ignore are refused, with the line', async () => {
    await expectRefusal(
      repoWith({ '.gitignore': 'out\n.*\n!.git*\n' }),
      ['init'],
      /\.gitignore:2 \(\.\*\) makes Git ignore \.concorde/,
    );
  });
});

describe('manifests as people save them', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`.replaceAll('\n', '\r\n'), 'utf16le');

  test('a byte-order mark, CRLF, UTF-16, tabs, comments and trailing commas', async () => {
    const repo = await adopted({
      'package.json': '\uFEFF{\r\n\t// ours\r\n\t"workspaces": ["js/*", "cafe\u0301",],\r\n}',
      'js/a/package.json': utf16('{"name": "a", /* b */ "dependencies": {"b": "*"}}\n'),
      'js/b/package.json': utf16('{"name": "b"}').swap16(),
      'Cargo.toml': utf16('[workspace]\nmembers = [\n\t"rs\\\\c", # ours\n]\n'),
      'rs/c/Cargo.toml': '\uFEFF[package]\r\nname = "c"\r\n',
      'go.work': utf16('use (\n\t./go/d\n)\n'),
      'caf\u00e9/package.json': { dependencies: { b: '*' } },
      'go/d/go.mod': 'module d\r\n',
    });
    expect(Object.keys(entriesOf(repo)).sort().join()).toBe('a,b,c,cafe,d,github,root');
    expect(usesOf(repo)).toEqual({ a: ['b'], cafe: ['b'] });
  });

  test('a fault in one stops init', async () => {
    const repo = repoWith({ ...WORKSPACE, 'package.json': '{\n"a": 1\n"b": 2}' });
    await expectRefusal(repo, ['init'], /Nothing was written: package\.json:3 has a missing comma/);
  });
});
