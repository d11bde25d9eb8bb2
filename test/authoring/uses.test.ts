import { expect, test } from 'vitest';
import { metadataOf, POLICY, REGISTRY } from '../support/sample.js';
import { json } from './in-process.js';
import {
  adopted,
  danglingMeanings,
  expectRefusal,
  expectValid,
  readJson,
  repoWith,
  succeed,
  usesOf,
  writeFiles,
} from './support.js';

const pkg = (name, fields, code = '') => ({
  [`packages/${name}/package.json`]: { name, ...fields },
  [`packages/${name}/index.js`]: code,
});

/** web uses kit, which tests itself with rig and bundles log. */
const PACKAGES = {
  'package.json': { workspaces: ['packages/*'] },
  'tsconfig.base.json': {},
  'build.js': '',
  ...pkg('rig'),
  ...pkg('log'),
  ...pkg('kit', { devDependencies: { rig: '*', log: '*' } }, "import 'log';\nimport '../../build.js';\n"),
  'packages/kit/test/kit.js': "import 'rig';\n",
  ...pkg('web', {}, "import '../kit/index.js';\n"),
  'packages/web/index.test.js': "import 'log';\n",
};

const testUsesOf = (repo, name) => readJson(repo, metadataOf(name)).extensions.writeset.testUses ?? [];

test("init adds the imports' edges to the manifests', marks those for tests, and an update keeps both true", async () => {
  const repo = await adopted(PACKAGES);
  expect(usesOf(repo)).toEqual({ kit: ['log', 'rig'], web: ['kit', 'log'] });
  expect([testUsesOf(repo, 'kit'), testUsesOf(repo, 'web')]).toEqual([['module.rig'], ['module.log']]);
  const policy = repo.read(POLICY);
  expect(JSON.parse(policy)).toMatchObject({
    imports: 'warn',
    impact: {
      quiet: expect.arrayContaining(['**/*.md', '**/test/**']),
      global: expect.arrayContaining(['package.json', 'package-lock.json', 'tsconfig.base.json']),
    },
  });

  writeFiles(repo, { 'packages/web/index.js': "import 'log';\n", 'packages/kit/index.js': '' });
  const output = await succeed(repo, 'init', '--update');
  for (const note of ['web now uses log\n', 'web no longer uses kit', 'kit now uses log for tests alone'])
    expect(output).toContain(note);
  expect([testUsesOf(repo, 'kit'), testUsesOf(repo, 'web')]).toEqual([['module.log', 'module.rig'], []]);
  expect(repo.read(POLICY)).toBe(policy);
  await succeed(repo, 'init', '--check');
});

test('without the key imports, an update reads the manifests alone', async () => {
  const repo = repoWith({ ...PACKAGES, [POLICY]: { version: 1, profile: 'git' } });
  await succeed(repo, 'init');
  expect([usesOf(repo), testUsesOf(repo, 'kit')]).toEqual([{ kit: ['log', 'rig'] }, []]);
  repo.updateJson(POLICY, (policy) => Object.assign(policy, { imports: 'off' }));
  await succeed(repo, 'init', '--update');
  expect(usesOf(repo).web).toEqual(['kit', 'log']);
});

/** The other Modules that an edit of a file concerns. */
async function reachedBy(repo, path) {
  repo.write(path, '// Changed\n');
  const { impact } = await json(repo, 'check', '--task-type', 'project');
  repo.git('checkout', '--', '.');
  repo.git('clean', '-fdq');
  return impact.flatMap(({ module, distance }) => (distance > 0 ? [module.replace('module.', '')] : [])).sort();
}

test('what only looks quiet, since code or other Modules depend on it, concerns them', async () => {
  const repo = await adopted({
    ...PACKAGES,
    ...pkg('test'),
    'packages/test/test/own.js': '',
    ...pkg('fixtures'),
    ...pkg('db'),
    ...pkg('cli', { dependencies: { test: '*' }, devDependencies: { fixtures: '*' } }),
    'packages/kit/index.js': "export * from './examples/list.js';\n",
    'packages/kit/examples/list.js': "import './rows.js';\n",
    'packages/kit/examples/rows.js': "import 'db';\nimport './ab.test.js';\n",
    'packages/kit/examples/ab.test.js': '',
    'packages/kit/examples/demo.js': '',
    'packages/db/test/helper.js': '',
    'packages/cli/test/cli.js': "import '../../db/test/helper.js';\n",
  });
  repo.save();
  repo.git('switch', '-qc', 'work');
  for (const [path, expected] of [
    ['test/index.js', ['cli']],
    ['test/new.js', ['cli']],
    ['test/README.md', []],
    ['test/test/own.js', []],
    ['fixtures/index.js', ['cli']],
    ['kit/examples/rows.js', ['web']],
    ['kit/examples/ab.test.js', ['web']],
    ['kit/examples/demo.js', []],
    ['db/index.js', ['cli', 'kit', 'web']],
    ['db/test/helper.js', ['cli', 'kit', 'web']],
    ['log/test/new.js', []],
  ])
    expect([path, await reachedBy(repo, `packages/${path}`)]).toEqual([path, expected]);
});

test('an update drops no edge that may come from a file which it cannot read', async () => {
  const repo = await adopted({
    ...PACKAGES,
    'tsconfig.json': { compilerOptions: { paths: { '@rig': ['./packages/rig/index.js'] } } },
    'packages/log/index.js': "import '@rig';\n",
  });
  repo.save();
  const before = usesOf(repo);
  for (const broken of ['tsconfig.json', 'packages/log/index.js']) {
    repo.write(broken, '{ `');
    expect(await succeed(repo, 'init', '--update')).toContain(`not every import was read: ${broken}`);
    expect([before.log, usesOf(repo)]).toEqual([['rig'], before]);
    repo.git('checkout', '--', '.');
  }
});

test('a new Module gets the edges of its imports and no others, or a note that nothing uses it', async () => {
  const repo = await adopted({
    ...PACKAGES,
    'packages/kit/pay/card.js': "import 'log';\n",
    'packages/kit/ui/x.js': '',
  });
  writeFiles(repo, {
    'packages/kit/index.js': "import './pay/card.js';\n",
    'packages/web/index.js': "import 'rig';\n",
  });
  const before = usesOf(repo);
  expect(await succeed(repo, 'new', 'module', 'pay', 'packages/kit/pay')).not.toContain('no Module uses');
  expect(usesOf(repo)).toEqual({ ...before, kit: ['log', 'rig', 'pay'], pay: ['log'] });
  expect(await succeed(repo, 'new', 'module', 'ui', 'packages/kit/ui')).toContain('run `writeset uses kit ui`');
});

test('init says when nothing can lead to a part of a package, until an edge does', async () => {
  const repo = repoWith({
    'Cargo.toml': '[workspace]\nmembers = ["a", "b"]\n',
    'a/Cargo.toml': '[package]\nname = "a"\n',
    'a/src/lib.rs': 'mod net;\n',
    'a/src/net/mod.rs': '',
    'b/Cargo.toml': '[package]\nname = "b"\n[dependencies]\na = { path = "../a" }\n',
  });
  expect(await succeed(repo, 'init', '--modules', 'a/src/*')).toContain('run `writeset uses a net`');
  await succeed(repo, 'uses', 'a', 'net');
  expect(await succeed(repo, 'init', '--update')).not.toContain('no Module uses');
});

test('init says when the main language gave no dependency, and which files it could not read', async () => {
  const ruby = { 'app/a.rb': "require 'b'\n", 'lib/b.rb': '', 'lib/c.rb': '', 'web/x.js': 'const x = `\n' };
  const output = await succeed(repoWith(ruby), 'init');
  expect(output).toMatch(/no dependency was found in Ruby.*`writeset uses MODULE OTHER`/);
  expect(output).toContain('not every import was read: web/x.js:1');
  expect(await succeed(repoWith(PACKAGES), 'init')).not.toContain('no dependency was found');
});

test('uses adds, widens and removes edges, which an update then leaves alone', async () => {
  const repo = await adopted(PACKAGES);
  repo.save();
  expect(await succeed(repo, 'uses', 'kit', 'rig', 'web', 'log')).toMatch(
    /kit now uses (rig and web|web and rig)\nkit already uses log/,
  );
  await succeed(repo, 'uses', 'rig', 'module.log', '--for-tests', '--stage');
  expect(repo.git('diff', '--cached', '--name-only').split('\n')).toEqual([REGISTRY, metadataOf('rig')]);
  await succeed(repo, 'init', '--check');
  expect([usesOf(repo).kit, testUsesOf(repo, 'kit'), testUsesOf(repo, 'rig')]).toEqual([
    ['log', 'rig', 'web'],
    [],
    ['module.log'],
  ]);
  expect(danglingMeanings(repo)).toEqual([]);
  await expectValid(repo);

  await succeed(repo, 'uses', 'rig', 'log', '--remove');
  expect(await succeed(repo, 'uses', 'web', 'kit', '--remove')).toContain('adds kit again');
  expect([usesOf(repo).rig, usesOf(repo).web, testUsesOf(repo, 'rig')]).toEqual([undefined, ['log'], []]);
  expect((await json(repo, 'validate')).findings).toMatchObject([{ rule: 'uses.missing', severity: 'warning' }]);
  await expectRefusal(repo, ['uses', 'kit', 'kit'], /cannot use itself/);
  await expectRefusal(repo, ['uses', 'kit', 'log', 'wbe'], /Did you mean web/);
});

test('a note on an unreadable file names it from the top of the repository', async () => {
  const repo = repoWith({ 'shop/a/x.js': 'const x = `\n', 'shop/b/y.js': '' });
  await succeed(repo, 'init', '--root', 'shop');
  const { findings } = await json(repo, 'validate', '--root', 'shop');
  expect(findings).toMatchObject([{ message: expect.stringContaining('checked: shop/a/x.js:1') }]);
});
