import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { json } from '../authoring/in-process.js';
import { copyOf, declaredRepo, snapshot } from '../support/hooks.js';
import { IS_WINDOWS, Repo, writeScript } from '../support/repo.js';
import { POLICY, setPolicy } from '../support/sample.js';
import { install } from './support.js';

const HOOK = '.git/hooks/pre-commit';
const WORKFLOW = '.github/workflows/writeset.yml';
const GATE = `name: writeset
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
jobs:
  writeset:
    runs-on: ubuntu-latest
    steps:
      - uses: acme/guard@v1
`;

let healthy: Repo | undefined;

async function healthyRepo() {
  if (!healthy) {
    healthy = declaredRepo();
    healthy.write(WORKFLOW, GATE);
    await install(healthy);
  }
  return copyOf(healthy);
}

const faultsOf = ({ checks }) =>
  checks
    .filter(({ status }) => status !== 'ok')
    .map(({ status, check, message, fix }) => `${status} ${check} ${message}; ${fix}`);

test("a sound set-up is reported in full, and doctor changes nothing and runs nothing of the user's", async () => {
  const repo = declaredRepo();
  repo.write(WORKFLOW, GATE);
  writeScript(repo.path(HOOK), 'echo ran > log');
  await install(repo);
  const before = snapshot(repo.dir);
  const { code, stdout } = repo.writeset('doctor', { cwd: 'a' });
  expect(code).toBe(0);
  expect(stdout).toContain(/\d+\.\d+\.\d+/.exec(repo.git('version'))[0]);
  for (const row of [
    /ok +base +main/,
    /ok +declaration +f declares a /,
    /ok +hooks .*reached writeset/,
    /ok +workflow .*writeset\.yml/,
  ])
    expect(stdout).toMatch(row);
  expect(snapshot(repo.dir)).toEqual(before);
});

const afterFirstLine = (repo, line) => repo.replace(HOOK, '#!/bin/sh\n', `#!/bin/sh\n${line}\n`);

describe('each fault comes with its fix', () => {
  const FAULTS = [
    [/^error hooks .*pre-commit: not installed; run `writeset install`/, (repo) => repo.remove(HOOK)],
    [/^error hooks .*no call to writeset; run `writeset install`/, (repo) => writeScript(repo.path(HOOK), 'true')],
    [/^error hooks .*ended without reaching writeset; put/, (repo) => afterFirstLine(repo, 'exit 0')],
    [/^error hooks .*did not reach writeset .*writeset\.sh/, (repo) => repo.remove('.git/hooks/writeset.sh')],
    [
      /^error hooks .*ignored its exit status/,
      (repo) => repo.write(HOOK, `${repo.read(HOOK).replace('exec ', '')}exit 0\n`),
    ],
    [/^error hooks .*pre-push: not installed/, (repo) => repo.git('config', 'core.hooksPath', 'elsewhere')],
    [/^error base .*"trunk".*git fetch/, (repo) => repo.git('config', 'writeset.base', 'trunk')],
    [/^error project .*writeset\.json:1:.*; correct/, (repo) => repo.write(POLICY, '{')],
    [/^warning project .*warn mode/, (repo) => repo.inBase(() => setPolicy(repo, { mode: 'warn' }))],
    [/^warning declaration f has no declaration; run `writeset declare/, (repo) => repo.declare('--clear')],
    [/^warning workflow no workflow.*writeset init/, (repo) => repo.remove(WORKFLOW)],
    ...(IS_WINDOWS
      ? []
      : [[/^error hooks .*not executable; run `chmod \+x/, (repo) => chmodSync(repo.path(HOOK), 0o644)]]),
  ];
  test.for(FAULTS)('%s', async ([fault, cause]) => {
    const repo = await healthyRepo();
    cause(repo);
    const report = await json(repo, 'doctor');
    expect(faultsOf(report)).toContainEqual(expect.stringMatching(fault));
    expect(report.code).toBe(fault.source.startsWith('^error') ? 1 : 0);
  });
});

test('an invalid declaration is an error, and so is a repository with no project', async () => {
  const report = await json(await healthyRepo(), 'doctor', { env: { WRITESET_MODULES: 'nope' } });
  expect(faultsOf(report)).toContainEqual(expect.stringMatching(/^error declaration .*nope.*WRITESET_MODULES/));
  expect(faultsOf(await json(Repo.init(), 'doctor'))).toContainEqual(
    expect.stringMatching(/^error project .*writeset init/),
  );
});
