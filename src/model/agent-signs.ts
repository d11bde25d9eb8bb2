// How a coding agent's change is told from a person's. Each sign is a clause, for a message to quote.

/** Set by the clients in the commands that their agents run. Not `CODEX_HOME` and its like, which people set. */
const VARIABLES = [
  'CLAUDECODE',
  'CODEX_THREAD_ID',
  'CODEX_SANDBOX',
  'GEMINI_CLI',
  'COPILOT_CLI',
  'CURSOR_AGENT',
  'AI_AGENT',
];

export function agentSignIn(variables: Readonly<Record<string, string | undefined>>): string | null {
  const name = VARIABLES.find((variable) => variables[variable]);
  return name === undefined ? null : `${name} is set in the environment`;
}

export const IN_AGENT_HOOK = "this is an agent's hook";

/** GitHub does not tell an agent from any other App. */
export const byApp = (login: string): string => `${login} is an App, which may be one`;
