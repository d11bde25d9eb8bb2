import { describe, expect, test, vi } from 'vitest';
import { tomlLines } from '../../../src/dependencies/toml-lines.js';
import { manifestDependencies, readPackages } from '../../../src/dependencies/workspace.js';
import { isManifest } from '../../../src/model/manifests.js';
import { edgesOf, outermostOf, treeOf, workspaceOf } from './support.js';

const PACKAGES = {
  'package.json': { workspaces: ['packages/*'] },
  'packages/a/package.json': { name: '@acme/a', dependencies: { '@acme/b': '*', left: '1' } },
  'packages/b/package.json': { name: '@acme/b' },
};

test.each([
  ['npm', {}],
  ['Yarn', { 'package.json': { workspaces: { packages: ['packages/*'], nohoist: ['**'] } } }],
  ['Lerna', { 'package.json': {}, 'lerna.json': { packages: ['packages/**/*'] } }],
  [
    'Rush',
    {
      'package.json': {},
      'rush.json':
        '/* ours */ {"projects": [{"projectFolder": "packages/a"}, // one\n{"projectFolder": "packages/b"}]}',
    },
  ],
  ["Lerna's default", { 'package.json': {}, 'lerna.json': { version: '1.0.0' } }],
])('%s lists the packages', async (_, files) => {
  const { dependencies } = await workspaceOf({ ...PACKAGES, ...files });
  expect(dependencies).toEqual([
    { from: 'packages/a/package.json', line: 4, name: '@acme/b', to: 'packages/b/package.json', kind: 'manifest' },
  ]);
});

test.each([
  ['package.json', '{\n"a": 1\n"b": 2}', /package\.json:3 has a missing comma/],
  ['package.json', '{\n\n"workspaces": ["a", 1]}', /package\.json:3 .*must be a string/],
  ['packages/b/package.json', '{\n<<<<<<< HEAD\n}', /packages\/b\/package\.json:2 has leftover merge conflict/],
  ['pnpm-workspace.yaml', 'packages:\n\t- a\n', /pnpm-workspace\.yaml:2 is not valid YAML: Tabs/],
  ['pnpm-workspace.yaml', '# ours\npackages: a\n', /pnpm-workspace\.yaml:2 .*must be a list/],
  ['Cargo.toml', '[workspace]\nmembers = [a]\n', /Cargo\.toml:2 is not valid TOML/],
  ['Cargo.toml', '[workspace]\nmembers =\u00a0[]\n', /Cargo\.toml:2 .*no-break space/],
  ['pyproject.toml', '[tool.uv.workspace]\nmembers = "a"\n', /pyproject\.toml:2 .*must be a list/],
  ['go.work', 'go 1.22\nuse (\n./a\n', /go\.work:2 has a "\(" that is never closed/],
  ['rush.json', '{"projects": [\n{}]}', /rush\.json:2 .*projectFolder.* is missing/],
  ['lerna.json', '['.repeat(100_000), /lerna\.json:1 nests too deeply/],
  ['package.json', Buffer.from('{}', 'utf16le'), /package\.json:1 .*UTF-16 with no byte-order mark/],
  ['go.work', Buffer.from('use ./a', 'utf16le').swap16(), /go\.work:1 .*UTF-16 with no byte-order mark/],
])('a fault in %s names its line and cause (%#)', async (path, text, message) => {
  await expect(workspaceOf({ ...PACKAGES, [path]: text })).rejects.toThrow(message);
});

describe('JavaScript', () => {
  const packagesAt = (...directories) =>
    Object.fromEntries(directories.map((path) => [`${path}/package.json`, { name: path.split('/').at(-1) }]));

  test.each([
    ['workspace:../night', ['p/web:3 p/night']],
    ['workspace:p/night', ['p/web:3 p/night']],
    ['link:../night/dist', ['p/web:3 p/night']],
    ['file:..\\night', ['p/web:3 p/night']],
    ['portal:../night/', ['p/web:3 p/night']],
    ['../night', ['p/web:3 p/night']],
    ['file:../../unlisted', ['p/web:3 unlisted']],
    ['file:../../../outside', []],
    ['file:/p/night', []],
    ['file:../../theme.tgz', []],
    ['workspace:^', ['p/web:3 p/theme']],
    ['workspace:night@*', ['p/web:3 p/night']],
  ])('the range %s', async (theme, edges) => {
    const files = { 'package.json': { workspaces: ['p/*'] }, ...packagesAt('p/theme', 'p/night', 'unlisted') };
    expect(await edgesOf({ ...files, 'p/web/package.json': { dependencies: { theme } } })).toEqual(edges);
  });

  test('a name is for development only where no other field lists it', async () => {
    const files = {
      'pnpm-workspace.yaml': 'packages: [p/*]',
      ...packagesAt('p/a', 'p/b'),
      'p/c/package.json': { devDependencies: { a: '*', b: '*' }, peerDependencies: { b: '*' } },
      'p/d/package.yaml': 'name: d\ndevDependencies:\n  left: "1"\n  a: "*"\n',
    };
    expect(await edgesOf(files)).toEqual(['p/c:3 p/a (development)', 'p/c:7 p/b', 'p/d:4 p/a (development)']);
  });

  // As npm 11, Yarn 4 and pnpm 9 list them.
  test.each([
    [['p/*', '!p/b', 'p/b'], 'p/a/ p/b/ p/c/', 'p/a/ p/c/'],
    [['!p/b', 'p/*'], 'p/a/ p/c/', 'p/a/ p/c/'],
    [['p/*', '!p/*', 'p/a'], 'p/a/ p/b/ p/c/', ''],
    [['p/**', '!p/b/**', 'p/b/inner'], 'p/a/ p/b/ p/c/', 'p/a/ p/c/'],
    [['p/*', '!p/b/**'], 'p/a/ p/c/', 'p/a/ p/c/'],
  ])('negations in %j', async (workspaces, npm, others) => {
    const listed = async (files) =>
      (await outermostOf({ ...packagesAt('p/a', 'p/b', 'p/b/inner', 'p/c'), ...files })).join(' ');
    expect(await listed({ 'package.json': { workspaces } })).toBe(npm);
    expect(await listed({ 'package.json': { workspaces }, 'yarn.lock': '' })).toBe(others);
    expect(await listed({ 'pnpm-workspace.yaml': { packages: workspaces } })).toBe(others);
  });

  test.each([
    [['{p/a,q/*}'], ['p/a/', 'q/[id]/']],
    [['*/[ab]'], ['p/a/', 'p/b/']],
    [
      ['q/[id]', 'p/b/'],
      ['p/b/', 'q/[id]/'],
    ],
    [['**/b', '../p/a', '', 'x'.repeat(70_000).concat('*')], ['p/b/']],
  ])('patterns (%#)', async (workspaces, directories) => {
    const files = { 'package.json': { workspaces }, ...packagesAt('p/a', 'p/b', 'q/[id]', '.hidden/b') };
    expect(await outermostOf(files)).toEqual(directories);
  });

  test("a member's own workspace is read, and folds into it", async () => {
    const files = {
      'package.json': { workspaces: ['p/*'] },
      ...packagesAt('p/log', 'p/[suite]/deep', 'p/[suite]/deep/er'),
      'p/[suite]/package.json': { workspaces: ['*'] },
      'p/[suite]/auth/package.json': { name: 'auth', dependencies: { log: '*' } },
      'p/[suite]/deep/pnpm-workspace.yaml': 'packages: [er]',
      'p/log/lerna.json': '{',
      'p/web/package.json': { dependencies: { auth: '*', er: '*' } },
    };
    expect(await edgesOf(files)).toEqual([
      'p/[suite]/auth:4 p/log',
      'p/web:3 p/[suite]/auth',
      'p/web:4 p/[suite]/deep/er',
    ]);
    expect(await outermostOf(files)).toEqual(['p/[suite]/', 'p/log/', 'p/web/']);
  });

  test('what Rush decouples comes from the registry', async () => {
    const projects = [
      { projectFolder: 'a', decoupledLocalDependencies: ['b'] },
      { projectFolder: 'b' },
      { projectFolder: 'c' },
    ];
    const files = {
      'rush.json': { projects },
      ...packagesAt('b', 'c'),
      'a/package.json': { dependencies: { b: '1', c: '1' } },
    };
    expect(await edgesOf(files)).toEqual(['a:4 c']);
  });
});

test("Cargo's lines, kinds and paths", async () => {
  const files = {
    'Cargo.toml': '[workspace]\nmembers = ["c/*"]\nexclude = ["old"]\n[workspace.dependencies]\nb = { path = "c/b" }',
    'c/a/Cargo.toml':
      '[dev-dependencies]\nb.workspace = true\nd = "1"\n[target."cfg(unix)".build-dependencies]\nd = "1"\n[dependencies.e]\npath = "../../old"',
    ...Object.fromEntries(['b', 'd', 'e'].map((name) => [`c/${name}/Cargo.toml`, `[package]\nname = "${name}"`])),
    'old/Cargo.toml': '[package]\nname = "e"',
  };
  expect(await edgesOf(files)).toEqual(['c/a:2 c/b (development)', 'c/a:5 c/d', 'c/a:6 old']);
});

test("Go's replacements by path, of which go.work's come first", async () => {
  const files = {
    'go.work': 'use (\n./app\n./a\n./b\n./fork\n)\nreplace x/c => ./b',
    'app/go.mod':
      'module x/app\nrequire (\nx/a v1.0.0\nx/c v1.0.0\n)\nreplace (\nx/a => ../fork\nx/a v2.0.0 => ../a\nx/c => ../a\n)',
    ...Object.fromEntries(['a', 'b', 'fork'].map((name) => [`${name}/go.mod`, `module x/${name}`])),
  };
  expect(await edgesOf(files)).toEqual(['app:3 fork', 'app:4 b']);
});

test("uv's lines, kinds and sources", async () => {
  const files = {
    'pyproject.toml': '[tool.uv.workspace]\nmembers = ["*"]\n[tool.uv.sources]\nShared_Lib = { path = "c" }',
    'app/pyproject.toml':
      '[project]\ndependencies = [\n"left", # "b"\n"a>=1",\n]\noptional-dependencies.test = ["shared-lib"]\n[dependency-groups]\ndev = ["d"]\n[tool.uv.sources]\na = [{ path = "../b", marker = "x" }]',
    ...Object.fromEntries(
      ['a', 'b', 'c', 'd'].map((name) => [`${name}/pyproject.toml`, `[project]\nname = "${name}"`]),
    ),
  };
  expect(await edgesOf(files)).toEqual(['app:4 b', 'app:6 c (development)', 'app:8 d (development)']);
});

test('a TOML key is placed past strings that look like keys', () => {
  const lineOf = tomlLines(
    'a = """\n[t]\nk = "1""""\nb = \'\'\'\n]\'\'\'\n[[x]]\nk = 1.5\n[t]\n"k" = [\n[1],\n{ y = 1, z = [\n2] }]',
  );
  const pointers = [['b'], ['t', 'k'], ['t', 'k', 1, 'z'], ['t', 'k', 1, 'z', 0], ['t', 'absent']];
  expect(pointers.map(lineOf)).toEqual([4, 9, 11, 12, 8]);
});

describe('for a hook', () => {
  const [a, b] = ['packages/a/package.json', 'packages/b/package.json'];

  test('one ecosystem is read, in two batches, and no directory is listed whole', async () => {
    const tree = treeOf({ ...PACKAGES, 'Cargo.toml': 'broken', 'pom.xml': 'broken' });
    const [read, list] = [vi.spyOn(tree, 'read'), vi.spyOn(tree, 'list')];
    expect(await manifestDependencies(tree, '', [a])).toMatchObject({ dependencies: [{ from: a, to: b }], faults: [] });
    expect(read).toHaveBeenCalledTimes(2);
    expect(list.mock.calls.flat(2)).toEqual([]);
  });

  test("a broken manifest is a fault, and a fixture's is one only when it is asked about", async () => {
    const fixture = 'packages/a/fixture/package.json';
    const tree = treeOf({ ...PACKAGES, 'package.json': { workspaces: ['packages/**'] }, [b]: '\n{,}', [fixture]: '{' });
    const faultsOf = async (asked) =>
      (await manifestDependencies(tree, 'sub/', asked)).faults.map(({ path, line }) => [path, line]);
    expect(await faultsOf([a])).toEqual([[b, 2]]);
    expect(await faultsOf([fixture])).toEqual([
      [fixture, 1],
      [b, 2],
    ]);
    expect(await faultsOf([])).toEqual([]);
  });

  test('the packages of an ecosystem', async () => {
    const { packages, faults } = await readPackages(treeOf({ ...PACKAGES, 'go.work': '(' }), '', 'node');
    expect(packages.map(({ name }) => name)).toEqual(['@acme/a', '@acme/b', null]);
    expect(packages[0]).toEqual({
      ecosystem: 'node',
      name: '@acme/a',
      directory: 'packages/a/',
      manifest: a,
      outermost: 'packages/a/',
    });
    expect(faults).toEqual([]);
  });

  test('which files are manifests', () => {
    const manifests = ['go.mod', 'a/package.json', 'a/pom.xml', 'a/build.gradle.kts', 'a/a.gradle', 'A/A.FsProj'];
    const others = ['settings.gradle', 'my-package.json', 'pom.xml/x', 'go.sum', 'a.sln', 'pomade.xml'];
    expect([...manifests, ...others].filter(isManifest)).toEqual(manifests);
  });
});
