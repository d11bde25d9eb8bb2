// The Action under act. Start it with `node scripts/act.mjs`, which cuts off the network first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { PROJECT, Repo, tempFolder } from '../../support/repo.js';
import { samplePull } from '../support/action.js';
import { pullEvent, queueEvent, targetEvent } from '../support/events.js';
import { REPOSITORY, TOKEN } from '../support/hub.js';

const { ACT_TOOLS, PATH } = process.env;
if (!ACT_TOOLS || Object.keys(networkInterfaces()).join() !== 'lo')
  throw new Error('act runs only in a loopback-only network namespace: use `node scripts/act.mjs`.');

const WORKFLOW = `name: writeset
on: [pull_request, pull_request_target, merge_group]
jobs:
  writeset:
    runs-on: ubuntu-latest
    steps:
      - uses: acme/guard@v1
        id: gate
      - if: always()
        run: echo "outputs $STATUS $MODULES on Node $(node -v)"
        env:
          STATUS: \${{ steps.gate.outputs.status }}
          MODULES: \${{ steps.gate.outputs.modules }}
`;

async function act(hub, { name, payload }) {
  const [action, scratch, project] = [tempFolder(), tempFolder(), Repo.init()];
  for (const path of ['action.yml', 'dist/action'])
    cpSync(join(PROJECT, path), join(action, path), { recursive: true });
  project.write('.github/workflows/writeset.yml', WORKFLOW);
  project.write('event.json', JSON.stringify(payload));
  project.save();
  const variables = {
    GITHUB_SERVER_URL: hub.url,
    GITHUB_API_URL: `${hub.url}/api/v3`,
    GITHUB_GRAPHQL_URL: `${hub.url}/api/graphql`,
    GITHUB_REPOSITORY: REPOSITORY,
  };
  const args = [
    [name, '-e', 'event.json', '-P', 'ubuntu-latest=-self-hosted'],
    ['--local-repository', `acme/guard@v1=${action}`, '--action-offline-mode'],
    ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['--container-daemon-socket', '-', '-s', `GITHUB_TOKEN=${TOKEN}`],
    Object.entries(variables).flatMap(([key, value]) => ['--env', `${key}=${value}`]),
  ];
  const env = {
    PATH: `${ACT_TOOLS}:${PATH}`,
    HOME: scratch,
    TMPDIR: scratch,
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${scratch}/none.sock`,
  };
  const child = spawn(join(ACT_TOOLS, 'act'), args.flat(), {
    cwd: project.dir,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, log: stdout + stderr };
}

const queued = (hub) => queueEvent(1, hub.repo.git('rev-parse', 'main'), hub.testMerge);

test.for([
  ['pull_request', pullEvent],
  ['pull_request_target', targetEvent],
  ['merge_group', queued],
])('%s: a stray pull request fails the job, and a clean one passes', async ([, eventOf]) => {
  const hub = await samplePull(['a/x', 'b/y'], { body: 'Modules: a' });
  const stray = await act(hub, eventOf(hub));
  expect(stray.log).toContain('outputs blocked ["module.a","module.b"] on Node v24');
  expect([stray.code, hub.checkRun('boundary').annotations[0].path]).toEqual([1, 'b/y']);

  hub.repo.git('restore', '--source=main', 'b/y');
  const clean = await act(hub, eventOf(hub.push()));
  expect(clean.log).toContain('outputs ok ["module.a"] on Node v24');
  expect([clean.code, hub.violations]).toEqual([0, []]);
});
