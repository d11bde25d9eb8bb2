// The coding agents whose hooks writeset answers, and the names that their protocols give to things.

export interface AgentProtocol {
  title: string;
  /** The project's settings file, from the top of the worktree. */
  settings: string;
  events: { start: string; edit: string; stop: string };
  editTools: readonly string[];
  /** How many units of a hook's `timeout` make a second. */
  timeoutScale: number;
}

const CLAUDE_EVENTS = { start: 'SessionStart', edit: 'PreToolUse', stop: 'Stop' };

export const AGENT_NAMES = ['claude', 'codex', 'gemini'] as const;

export type AgentName = (typeof AGENT_NAMES)[number];

export const isAgentName = (word: string): word is AgentName => AGENT_NAMES.some((name) => name === word);

export const AGENTS = {
  claude: {
    title: 'Claude Code',
    settings: '.claude/settings.json',
    events: CLAUDE_EVENTS,
    editTools: ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'],
    timeoutScale: 1,
  },
  codex: {
    title: 'Codex',
    settings: '.codex/hooks.json',
    events: CLAUDE_EVENTS,
    editTools: ['apply_patch'],
    timeoutScale: 1,
  },
  gemini: {
    title: 'Gemini CLI',
    settings: '.gemini/settings.json',
    events: { start: 'SessionStart', edit: 'BeforeTool', stop: 'AfterAgent' },
    editTools: ['write_file', 'replace'],
    timeoutScale: 1000,
  },
} as const satisfies Record<AgentName, AgentProtocol>;

export type EditTool<Name extends AgentName> = (typeof AGENTS)[Name]['editTools'][number];

/** Whether a path, from the top of the worktree, configures an agent's hooks. */
export const isAgentSetting = (path: string): boolean =>
  /^\.(?:claude|codex|gemini)\/(?:settings(?:\.local)?\.json|hooks\.json|config\.toml|writeset\.sh|\.gitattributes)$/.test(
    path,
  );
