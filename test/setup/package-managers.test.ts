// Yarn itself, from node_modules and with no network, and the commands that are suggested under each package manager.
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { json } from '../authoring/in-process.js';
import { copyPackage, declaredRepo, expectStrayStopped, succeeded } from '../support/hooks.js';
import { asJson, CLI, PROJECT, Repo, slashed, tempFolder, writeScript } from '../support/repo.js';
import { hookRows, install } from './support.js';

describe("Yarn's Plug'n'Play", () => {
  const bin = tempFolder();
  writeScript(join(bin, 'yarn'), `exec node "${slashed(PROJECT)}/node_modules/@yarnpkg/cli-dist/bin/yarn.js" "$@"`);
  const env = {
    PATH: bin + delimiter + process.env.PATH,
    YARN_ENABLE_NETWORK: '0',
    YARN_ENABLE_TELEMETRY: '0',
    YARN_ENABLE_IMMUTABLE_INSTALLS: '0',
    YARN_GLOBAL_FOLDER: tempFolder(),
  };
  const run = (repo, line, cwd = '.') => succeeded(repo.run('sh', '-c', line, { env, cwd }));

  function adopted(manifest) {
    const repo = Repo.init();
    copyPackage(repo.path('../package'));
    const devDependencies = { writeset: 'file:../package' };
    repo.write('package.json', asJson({ workspaces: ['a', 'b'], devDependencies, ...manifest }));
    for (const name of ['a', 'b']) repo.write(`${name}/package.json`, asJson({ name }));
    repo.write('b/y');
    repo.write('.gitignore', '.yarn/\n.pnp.*\n');
    repo.git('config', 'core.hooksPath', '.githooks');
    run(repo, 'yarn install && yarn writeset init && git add -A && git commit -m Adopt');
    run(repo, 'git switch -c f && yarn writeset declare a');
    return repo;
  }

  test.for([
    ['unplugged', {}],
    ['left in its zip', { dependenciesMeta: { writeset: { unplugged: false } } }],
  ])("with the package %s, commits are checked here and in a teammate's clone", ([, manifest]) => {
    const repo = adopted(manifest);
    expectStrayStopped(repo);
    expect(run(repo, 'yarn writeset doctor').stdout).toMatch(/ok +hooks/);

    repo.git('clone', '-q', '-c', 'core.hooksPath=.githooks', '-b', 'main', '.', '../clone');
    const clone = new Repo(repo.path('../clone'));
    run(clone, 'yarn install && git switch -c f && yarn writeset declare a');
    expectStrayStopped(clone);
  });

  test('the hooks follow an upgrade, and the advice runs from a workspace and from a new worktree', () => {
    const repo = adopted({});
    repo.write('../package/hooks/new');
    run(repo, 'yarn up writeset@file:../package/ && git commit -nam Upgrade && git branch -f main');
    repo.git('worktree', 'add', '-q', '../w', '-b', 'g');
    for (const cwd of ['a', '../w']) {
      repo.touch(`${cwd}/../${cwd === 'a' ? '' : 'w/'}b/y`);
      const advice = /\S.*writeset.* declare .*b$/m.exec(repo.commit('-a', { cwd }).output)[0];
      expect(advice).toMatch(cwd === 'a' ? /^yarn run --top-level writeset / : /^node .*unplugged/);
      run(repo, advice, cwd);
      succeeded(repo.commit('-a', { cwd }));
    }
  });
});

test.for(['node_modules/.bin', 'xfs-0a1b2c3d'])('doctor does not count on a command lent through %s', async (name) => {
  const repo = declaredRepo();
  await install(repo);
  repo.remove('.git/writeset-command');
  const folder = join(tempFolder(), name);
  writeScript(join(folder, 'writeset'), `exec node "${slashed(CLI)}" "$@"`);
  const env = { PATH: folder + delimiter + process.env.PATH, npm_execpath: join(folder, 'yarn') };
  expect(await hookRows(repo, { env })).toEqual([expect.stringMatching(/^error .*command was not found/)]);
});

describe('a suggested command', () => {
  const LINK = { 'node_modules/.bin/writeset': '' };

  async function suggested(files, cwd) {
    const repo = declaredRepo();
    repo.write('.git/info/exclude', Object.keys(files).join('\n'));
    for (const [path, content] of Object.entries(files)) repo.write(path, content);
    repo.touch('b/y');
    const commands = (await json(repo, 'check', { cwd })).findings[0].fixes.map(({ command }) => command);
    return commands.find((command) => command?.endsWith('declare --add b')).replace(slashed(repo.dir), 'TOP');
  }

  test.for([
    ['writeset', { 'pnpm-lock.yaml': '' }, '.'],
    ['npx --no-install writeset', LINK, '.'],
    ['npx --no-install --no-workspaces writeset', LINK, 'a'],
    ['pnpm exec writeset', { ...LINK, 'pnpm-lock.yaml': '' }, 'a'],
    ['pnpm exec writeset', { ...LINK, 'yarn.lock': '', 'package.json': '{"packageManager": "pnpm@10.0.0"}' }, '.'],
    ['yarn writeset', { ...LINK, 'yarn.lock': '' }, '.'],
    ['yarn exec -- writeset', { ...LINK, 'yarn.lock': '# yarn lockfile v1\n' }, 'a'],
    ['TOP/node_modules/.bin/writeset', { ...LINK, 'pnpm-lock.yaml': '', 'a/package.json': '{}' }, 'a'],
  ])('is %s', async ([program, files, cwd]) => {
    expect(await suggested(files, cwd)).toBe(`${program} declare --add b`);
  });

  test("in doctor's fixes and init's steps uses the package manager too", async () => {
    const repo = Repo.init();
    for (const path of ['node_modules/.bin/writeset', 'pnpm-lock.yaml']) repo.write(path, '');
    repo.write('package.json', '{}');
    expect((await hookRows(repo))[0]).toContain('`pnpm exec writeset install`');
    const steps = (await json(repo, 'init')).steps.join('\n');
    expect(steps).toContain('`pnpm add --save-dev husky`');
    expect(steps).not.toMatch(/`(?:writeset|npx|npm) /);
  });
});
