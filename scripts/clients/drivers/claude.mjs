// Claude Code. A driver says how to install a client, point it at the model and start it, and how it spells its tools.
import { ANTHROPIC_MESSAGES } from '../model/apis.mjs';
import { call } from '../model/script.mjs';

export const claude = {
  name: 'claude',
  package: {
    name: '@anthropic-ai/claude-code',
    version: '2.1.358',
    command: 'claude',
    program: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  },
  /** Whose settings `writeset install --agent` writes. */
  agents: ['claude'],
  api: ANTHROPIC_MESSAGES,
  /** The variables that it is started with. */
  connect: (_, url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'dummy',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  }),
  /** What lets it edit files and run commands with nobody there to ask. */
  permissions: ['--permission-mode', 'acceptEdits', '--allowedTools=Bash'],
  headless: (prompt, flags, { session }) => [...flags, ...(session ? ['--resume', session] : []), '-p', prompt],
  worktreeFlags: ['--worktree', 'side'],
  isWorker: true,
  tools: {
    create: (file_path, content) => call('Write', { file_path, content }),
    // It edits only a file that it has read.
    replace: (file_path, old_string, new_string) => [
      call('Read', { file_path }),
      call('Edit', { file_path, old_string, new_string }),
    ],
    shell: (command) => call('Bash', { command }),
    delegate: (prompt) =>
      call('Agent', { subagent_type: 'general-purpose', description: 'A part', prompt, run_in_background: false }),
  },
};
