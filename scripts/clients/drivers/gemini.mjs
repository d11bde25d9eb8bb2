// Gemini CLI.
import { writeIn } from '../files.mjs';
import { GEMINI_CONTENT } from '../model/apis.mjs';
import { call } from '../model/script.mjs';

export const gemini = {
  name: 'gemini',
  package: {
    name: '@google/gemini-cli',
    version: '0.72.0',
    command: 'gemini',
    program: '@google/gemini-cli/bundle/gemini.js',
  },
  agents: ['gemini'],
  api: GEMINI_CONTENT,
  /** Before the scenario, which may add hooks to these settings. */
  configure({ home, top }) {
    writeIn(home, '.gemini/trustedFolders.json', { [top]: 'TRUST_FOLDER' });
    writeIn(home, '.gemini/settings.json', {
      security: { auth: { selectedType: 'gemini-api-key' } },
      model: { name: 'gemini-2.5-pro' },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      experimental: { worktrees: true },
    });
  },
  connect: (_, url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'dummy' }),
  permissions: ['--approval-mode', 'yolo'],
  headless: (prompt, flags, { session }) => [...flags, ...(session ? ['--resume', session] : []), '-p', prompt],
  worktreeFlags: ['--worktree', 'side'],
  isWorker: true,
  guessesPaths: true,
  tools: {
    create: (file_path, content) => call('write_file', { file_path, content }),
    replace: (file_path, old_string, new_string) =>
      call('replace', { file_path, old_string, new_string, instruction: 'Replace the line.' }),
    shell: (command) => call('run_shell_command', { command }),
    delegate: (prompt) => call('invoke_agent', { agent_name: 'generalist', prompt }),
  },
};
