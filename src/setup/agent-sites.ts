// Where an agent's hooks are set up: in the project, for everyone, or in the client's own folder, for one user.
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { AGENTS, type AgentName } from '../model/agents.js';
import { shellWord } from '../report/fixes/shell.js';
import { LAUNCHER, MARK, USER_LAUNCHER } from './package.js';

export interface Site {
  name: AgentName;
  isUsers: boolean;
  /** The settings file. */
  file: string;
  /** That file, as a message names it. */
  shown: string;
  launcher: string;
  /** What each hook runs. */
  command: string;
}

/**
 * The mark as arguments that nothing reads. Cursor's command line appends the payload to a hook's line as a
 * here-document, and after a comment the shell would run the payload.
 */
const ESCAPED_MARK = `\\${MARK}`;

const TOP = '$(git rev-parse --show-toplevel)';

/** Claude Code's variable stays put when the agent moves, but it names the folder where the client was started. */
const CLAUDE_TOP = `$(cd "\${CLAUDE_PROJECT_DIR:-.}" && git rev-parse --show-toplevel || pwd)`;

/** Its line names no path of one machine, since the file is committed. */
export function projectSite(top: string, name: AgentName): Site {
  const { settings, launcherFolder } = AGENTS[name];
  // These two ask the user to trust a line again when it changes.
  const mark = name === 'codex' || name === 'gemini' ? MARK : ESCAPED_MARK;
  return {
    name,
    isUsers: false,
    file: join(top, settings),
    shown: settings,
    launcher: join(top, launcherFolder, LAUNCHER),
    command: `sh "${name === 'claude' ? CLAUDE_TOP : TOP}/${launcherFolder}/${LAUNCHER}" hook ${name} ${mark}`,
  };
}

/** The folder in which a client keeps the user's settings. */
export function clientFolder(name: AgentName): string {
  const { env } = process;
  const home = (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
  const moved = {
    claude: env.CLAUDE_CONFIG_DIR,
    codex: env.CODEX_HOME,
    gemini: env.GEMINI_CLI_HOME && join(env.GEMINI_CLI_HOME, '.gemini'),
    copilot: env.COPILOT_HOME,
    cursor: undefined,
  };
  return resolve(moved[name] || join(home, `.${name}`));
}

export function userSite(name: AgentName): Site {
  const folder = clientFolder(name);
  const file = join(folder, AGENTS[name].settings.replace(/^[^/]+\//, ''));
  const launcher = join(folder, USER_LAUNCHER);
  const word = shellWord(launcher.replaceAll(sep, '/'));
  // Settings are copied between machines, and a missing script would stop the client everywhere. PowerShell has no `[`.
  const guard = process.platform === 'win32' ? '' : `[ ! -f ${word} ] || `;
  return {
    name,
    isUsers: true,
    file,
    shown: file,
    launcher,
    command: `${guard}sh ${word} hook ${name} ${ESCAPED_MARK}`,
  };
}

export const launcherFolderOf = ({ launcher }: Site): string => dirname(launcher);

/** The options of `install` that set a site up. */
export const optionsFor = ({ name, isUsers }: Site): string => `--agent ${name}${isUsers ? ' --user' : ''}`;
