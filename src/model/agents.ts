// The coding agents whose hooks writeset answers, and the names that their protocols give to things.

/** When a hook runs: a session starts, the person sends a prompt, a subagent starts, a tool is called, a turn ends. */
export type Moment = 'start' | 'prompt' | 'subagent' | 'edit' | 'stop';

export interface AgentProtocol {
  title: string;
  /** The project's settings file, from the top of the worktree. */
  settings: string;
  /** Where the project keeps the script that its hooks run. */
  launcherFolder: string;
  events: Record<Exclude<Moment, 'subagent'>, string> & { subagent?: string };
  editTools: readonly string[];
  /** The tool that starts a subagent, where no event tells of that. */
  subagentTool?: string;
  /** How many units of a hook's `timeout` make a second. */
  timeoutScale: number;
}

const CLAUDE_EVENTS = {
  start: 'SessionStart',
  prompt: 'UserPromptSubmit',
  subagent: 'SubagentStart',
  edit: 'PreToolUse',
  stop: 'Stop',
};

export const AGENT_NAMES = ['claude', 'codex', 'gemini', 'copilot', 'cursor'] as const;

export type AgentName = (typeof AGENT_NAMES)[number];

export const isAgentName = (word: string): word is AgentName => AGENT_NAMES.some((name) => name === word);

const PROTOCOLS = {
  claude: {
    title: 'Claude Code',
    settings: '.claude/settings.json',
    launcherFolder: '.claude',
    events: CLAUDE_EVENTS,
    editTools: ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'],
    timeoutScale: 1,
  },
  codex: {
    title: 'Codex',
    settings: '.codex/hooks.json',
    launcherFolder: '.codex',
    events: CLAUDE_EVENTS,
    editTools: ['apply_patch'],
    timeoutScale: 1,
  },
  gemini: {
    title: 'Gemini CLI',
    settings: '.gemini/settings.json',
    launcherFolder: '.gemini',
    events: { start: 'SessionStart', prompt: 'BeforeAgent', edit: 'BeforeTool', stop: 'AfterAgent' },
    editTools: ['write_file', 'replace'],
    subagentTool: 'invoke_agent',
    timeoutScale: 1000,
  },
  copilot: {
    title: 'GitHub Copilot',
    settings: '.github/hooks/writeset.json',
    // Not beside the settings: some projects keep Git's hooks in that folder, with a launcher of their own.
    launcherFolder: '.github/copilot',
    // Under these names Copilot sends what it sends to Claude Code's hooks, so a second call can be told as one.
    events: CLAUDE_EVENTS,
    editTools: ['Write', 'Edit'],
    timeoutScale: 1,
  },
  cursor: {
    title: 'Cursor',
    settings: '.cursor/hooks.json',
    launcherFolder: '.cursor',
    events: { start: 'sessionStart', prompt: 'beforeSubmitPrompt', edit: 'preToolUse', stop: 'stop' },
    editTools: ['Write', 'Delete'],
    timeoutScale: 1,
  },
} as const satisfies Record<AgentName, AgentProtocol>;

export const AGENTS: Readonly<Record<AgentName, AgentProtocol>> = PROTOCOLS;

export type EditTool<Name extends AgentName> = (typeof PROTOCOLS)[Name]['editTools'][number];

const AGENT_SETTING =
  /^(?:\.(?:claude|codex|gemini|cursor|github\/copilot)\/(?:settings(?:\.local)?\.json|hooks\.json|config\.toml|writeset\.sh|\.gitattributes)|\.github\/hooks\/[^/]+\.json)$/;

/** Whether a path, from the top of the worktree, configures an agent's hooks. */
export const isAgentSetting = (path: string): boolean => AGENT_SETTING.test(path);
