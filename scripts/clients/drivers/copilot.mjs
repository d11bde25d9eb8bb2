// Copilot CLI, which runs the hooks in Claude Code's settings as well as its own.
import { writeIn } from '../files.mjs';
import { ANTHROPIC_MESSAGES } from '../model/apis.mjs';
import { call } from '../model/script.mjs';

export const copilot = {
  name: 'copilot',
  package: {
    name: '@github/copilot',
    version: '1.0.102',
    command: 'copilot',
    program: `@github/copilot-linux-${process.arch}/copilot`,
  },
  agents: ['copilot'],
  api: ANTHROPIC_MESSAGES,
  configure: ({ home, folder }) => writeIn(home, '.copilot/config.json', { trustedFolders: [folder] }),
  connect: (_, url) => ({
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
    COPILOT_MODEL: 'claude-sonnet-4.5',
    COPILOT_PROVIDER_TYPE: 'anthropic',
    COPILOT_PROVIDER_BASE_URL: url,
    COPILOT_PROVIDER_API_KEY: 'dummy',
  }),
  permissions: ['--allow-all-tools', '--allow-all-paths'],
  headless: (prompt, flags, { session }) => [...flags, ...(session ? [`--resume=${session}`] : []), '-p', prompt],
  worktreeFlags: ['--worktree', 'side'],
  tools: {
    create: (path, file_text) => call('create', { path, file_text }),
    replace: (path, old_str, new_str) => call('edit', { path, old_str, new_str }),
    shell: (command) => call('bash', { command, description: 'A step' }),
    delegate: (prompt) =>
      call('task', { agent_type: 'general-purpose', name: 'part', description: 'A part', prompt, mode: 'sync' }),
  },
};

export const copilotWithClaudes = { ...copilot, name: 'copilot-claude', agents: ['claude'] };

export const copilotWithBoth = { ...copilot, name: 'copilot-both', agents: ['copilot', 'claude'] };
