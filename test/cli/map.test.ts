import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, PROJECT, Repo } from '../support/repo.js';
import { buildSample, hookedRepo, metadataOf, sampleRepo, setPolicy, setTestUses } from '../support/sample.js';

test('map shows the working tree, with paths from the top of the repository', () => {
  const repo = buildSample(Repo.init(), 'shop');
  const project = new Repo(repo.path('shop'));
  setPolicy(project, { modules: { a: { risk: 'high' } } });
  setTestUses(project, 'a', 'b');
  repo.write('.github/CODEOWNERS', '/shop/a/ @shop/a-team\n');
  const { code, version, status, modules } = project.json('map');
  expect([code, version, status, modules.length]).toEqual([0, 1, 'ok', 5]);
  expect(modules[0]).toEqual({
    id: 'module.a',
    entries: ['shop/a/', 'shop/lib/shared.txt'],
    uses: ['module.b'],
    testUses: ['module.b'],
    usedBy: ['module.app'],
    reviewers: ['@shop/a-team'],
    risk: 'high',
  });
  expect(project.writeset('map', '--format', 'html').stdout).toContain('"files":["shop/a/w","shop/a/x",');
});

test('names narrow the map, and a wrong one gets a suggestion', () => {
  const repo = sampleRepo();
  expect(repo.json('map', 'App').modules.map(({ id }) => id)).toEqual(['module.a', 'module.app']);
  expect(repo.writeset('map', 'app', '--format', 'mermaid').stdout).toContain('n1["app"]:::named\n  n1 --> n0\n');
  expect(repo.writeset('map', 'app').stdout).toMatch(/1 Module around app\n$/);
  expect(repo.json('map', 'rot')).toMatchObject({
    code: 2,
    error: { code: 'usage', message: expect.stringContaining('Did you mean root?') },
  });
});

test('an unreadable project is reported, and not into the file that was meant for the page', () => {
  const repo = sampleRepo();
  repo.write(metadataOf('a'), '{');
  expect(repo.json('map')).toMatchObject({ code: 1, status: 'blocked', findings: [{ path: metadataOf('a') }] });
  const stderr = expect.stringContaining(metadataOf('a'));
  expect(repo.writeset('map', '--format', 'html')).toMatchObject({ code: 1, stdout: '', stderr });
});

test('the page is the same in every clone, and is not printed on a terminal', () => {
  const repo = sampleRepo();
  const { stdout } = repo.writeset('map', '--format', 'html');
  expect(stdout).toMatch(/^<!doctype html>/);
  expect(stdout).toBe(sampleRepo().writeset('map', '--format', 'html').stdout);
  repo.write('terminal.cjs', 'process.stdout.isTTY = true;\n');
  const onTerminal = repo.run(process.execPath, '-r', './terminal.cjs', CLI, 'map', '--format', 'html');
  expect(onTerminal).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('> page.html') });
});

test('only the command that prints the page loads it', () => {
  const holders = (bundle) =>
    readdirSync(join(PROJECT, 'dist', bundle)).filter((file) =>
      /writeset\.show|--label-font/.test(readFileSync(join(PROJECT, 'dist', bundle, file), 'utf8')),
    );
  expect([holders('cli').length, holders('action'), holders('library')]).toEqual([1, [], []]);

  const [chunk] = holders('cli');
  const repo = hookedRepo('a');
  const spy = repo.path('.git/spy.cjs');
  repo.write('.git/spy.cjs', "process.on('exit', () => console.error(Object.keys(require.cache).join(' ')));\n");
  const loadsPage = (...args) => {
    const { stderr } = repo.run(process.execPath, '-r', spy, CLI, ...args);
    return stderr.split(/[\s/\\]/).includes(chunk);
  };
  repo.touch('c/z');
  repo.git('add', '-A');
  const commands = [['hook', 'pre-commit'], ['map'], ['map', '--format', 'html']];
  expect(commands.map((args) => loadsPage(...args))).toEqual([false, false, true]);
});
