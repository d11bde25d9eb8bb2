// Codex, in its own sandbox, where the Git directory is read-only.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { stringify } from 'smol-toml';
import { writeIn } from '../files.mjs';
import { OPENAI_RESPONSES } from '../model/apis.mjs';
import { call } from '../model/script.mjs';

/** The hooks that Codex finds, each with the hash that a person would trust in `/hooks`. */
async function hooksFound({ top, env }) {
  const server = spawn('codex', ['app-server'], { cwd: top, env, stdio: ['pipe', 'pipe', 'ignore'], timeout: 60_000 });
  const send = (...messages) => server.stdin.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  send({ id: 'hello', method: 'initialize', params: { clientInfo: { name: 'writeset', version: '1' } } });
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === 'hello') send({ method: 'initialized' }, { id: 'hooks', method: 'hooks/list', params: { cwds: [top] } });
    if (id !== 'hooks') continue;
    server.stdin.end();
    return result.data.flatMap(({ hooks }) => hooks);
  }
  throw new Error('codex app-server ended before it listed the hooks');
}

async function connect(trial, url) {
  const provider = { name: 'scripted', base_url: `${url}/v1`, env_key: 'SCRIPTED_KEY', wire_api: 'responses' };
  const config = {
    model: 'gpt-6.2-sol',
    model_provider: 'scripted',
    model_providers: { scripted: { ...provider, request_max_retries: 0, stream_max_retries: 0 } },
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    features: { plugins: false, apps: false, daemon_auto_start: false, daemon_updates: false },
    projects: { [trial.top]: { trust_level: 'trusted' } },
  };
  const save = (more) => writeIn(trial.home, '.codex/config.toml', stringify({ ...config, ...more }));
  save({});
  const trusted = (await hooksFound(trial)).map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]);
  save({ hooks: { state: Object.fromEntries(trusted) } });
  return { SCRIPTED_KEY: 'dummy' };
}

/** The model has one tool, which runs JavaScript that calls the others. */
const viaScript = (tool, input) => call('exec', `text(await tools.${tool}(${JSON.stringify(input)}).catch(String));`);

const applyPatch = (...lines) => viaScript('apply_patch', ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'));
const marked = (mark, text) => text.trimEnd().replace(/^/gm, mark);

export const codex = {
  name: 'codex',
  package: { name: '@openai/codex', version: '0.177.3', command: 'codex', program: '@openai/codex/bin/codex.js' },
  agents: ['codex'],
  api: OPENAI_RESPONSES,
  connect,
  permissions: ['--sandbox', 'workspace-write'],
  headless: (prompt, flags, { session }) => ['exec', ...flags, ...(session ? ['resume', session] : []), prompt],
  worktreeFlags: ['--worktree'],
  isWorker: true,
  isGitReadOnly: true,
  tools: {
    create: (path, content) => applyPatch(`*** Add File: ${path}`, marked('+', content)),
    replace: (path, before, after) =>
      applyPatch(`*** Update File: ${path}`, '@@', marked('-', before), marked('+', after)),
    shell: (cmd) => viaScript('exec_command', { cmd }),
    delegate: (message) => [
      call('spawn_agent', { task_name: 'part', message, fork_turns: 'none' }, 'collaboration'),
      call('wait_agent', { timeout_ms: 120_000 }, 'collaboration'),
    ],
  },
};
