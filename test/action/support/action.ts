// Runs the built Action as a runner would, except that its pauses take no time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { ENV, findingsOf, PROJECT, SKIP_WAITS, tempFolder } from '../../support/repo.js';
import { sampleRepo, setPolicy } from '../../support/sample.js';
import { pullEvent } from './events.js';
import { CREDENTIALS, Hub, REPOSITORY, TEAM_TOKEN, TOKEN } from './hub.js';

const MANIFEST = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));

const decoded = (value) => value.replace(/%(0A|0D|3A|2C|25)/g, (code) => decodeURIComponent(code));

function commandsIn(log) {
  return [...log.matchAll(/^\s*::([\w-]+) ?([^:\n]*)::([^\r\n]*)/gm)].map(([, name, properties, message]) => ({
    name,
    ...Object.fromEntries([...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, decoded(value)])),
    message: decoded(message),
  }));
}

const outputsIn = (file) =>
  Object.fromEntries([...file.matchAll(/^(\w+)<<(\S+)\r?\n(.*?)\r?\n\2/gms)].map(([, name, , value]) => [name, value]));

/** Every run is also held to what must be true of all: valid requests, no token shown, and nothing left behind. */
export async function runAction(hub, { event = pullEvent(hub), env = {}, ...inputs } = {}) {
  const [files, workspace, temporary] = [tempFolder(), tempFolder(), tempFolder()];
  const file = (name, content = '') => {
    writeFileSync(join(files, name), content);
    return join(files, name);
  };
  const given = {
    ...Object.fromEntries(Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default])),
    token: TOKEN,
    ...inputs,
  };
  const variables = {
    ...ENV,
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    no_proxy: '127.0.0.1',
    GITHUB_SERVER_URL: hub.url,
    GITHUB_API_URL: `${hub.url}/api/v3`,
    GITHUB_GRAPHQL_URL: `${hub.url}/api/graphql`,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event', event.text ?? JSON.stringify(event.payload)),
    GITHUB_SHA: event.sha,
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temporary,
    ...env,
  };
  const child = spawn(process.execPath, [...SKIP_WAITS, join(PROJECT, MANIFEST.runs.main)], {
    cwd: workspace,
    env: variables,
  });
  const [log, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const outputs = outputsIn(readFileSync(join(files, 'output'), 'utf8'));
  const summary = readFileSync(join(files, 'summary'), 'utf8');
  const report = outputs.report ? JSON.parse(readFileSync(outputs.report, 'utf8')) : null;

  expect({ stderr, violations: hub.violations }).toEqual({ stderr: '', violations: [] });
  const shown = JSON.stringify([log.replace(/^::add-mask::.*/m, ''), summary, report, hub.comments, hub.checkRuns]);
  expect([TOKEN, TEAM_TOKEN, CREDENTIALS].filter((secret) => shown.includes(secret))).toEqual([]);
  expect([...readdirSync(workspace), ...readdirSync(temporary).filter((name) => !name.includes('report'))]).toEqual([]);

  const commands = commandsIn(log);
  const named = (name) => commands.filter((command) => command.name === name);
  return {
    log,
    commands,
    outputs,
    summary,
    report,
    errors: named('error'),
    notices: named('notice').map(({ message }) => message),
    warnings: named('warning').map(({ message }) => message),
    verdict: { code, status: outputs.status, errors: findingsOf(report ?? {}) },
  };
}

export const verdictIn = async (hub, options) => (await runAction(hub, options)).verdict;

/** Unlike the command, the Action has one exit code for `blocked` and `failed`. */
export const FAILED = { code: 1, status: 'failed', errors: [] };

/** The sample project behind a loopback GitHub. `policy` and `base` go into main. */
export function sampleHub({ policy, base } = {}) {
  const repo = sampleRepo();
  if (policy || base) {
    repo.inBase(() => {
      if (policy) setPolicy(repo, policy);
      base?.(repo);
    });
  }
  return new Hub(repo).listen();
}

/** The same, with a pull request that edits some files. */
export async function samplePull(paths, { policy, base, ...pull } = {}) {
  const hub = await sampleHub({ policy, base });
  hub.repo.touch(...paths);
  return hub.open(pull);
}
