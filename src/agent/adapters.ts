// The shapes in which each agent reads a hook's answer. An answer is a list of objects, printed one to a line.
import type { AgentName } from '../model/agents.js';
import type { Ending } from './turn.js';

export interface Adapter {
  denial(reason: string): object;
  context(event: string | undefined, text: string): object;
  ending(ending: Ending): object[];
}

const blocking = (reason: string | null): object => (reason === null ? {} : { decision: 'block', reason });

const unlessEmpty = (...answers: object[]): object[] => answers.filter((answer) => Object.keys(answer).length > 0);

const CLAUDE: Adapter = {
  denial: (reason) => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  }),
  context: (hookEventName, additionalContext) => ({ hookSpecificOutput: { hookEventName, additionalContext } }),
  ending: ({ sendBack, tell }) => unlessEmpty({ ...blocking(sendBack), ...(tell !== null && { systemMessage: tell }) }),
};

export const ADAPTERS: Readonly<Record<AgentName, Adapter>> = {
  claude: CLAUDE,
  codex: CLAUDE,
  gemini: { ...CLAUDE, denial: (reason) => ({ decision: 'deny', reason }) },
  // It reads the top level. Claude Code's shape goes along, since only a payload's fields tell the two apart.
  copilot: {
    denial: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason, ...CLAUDE.denial(reason) }),
    context: (event, text) => ({ additionalContext: text, ...CLAUDE.context(event, text) }),
    // It shows no `systemMessage`, but it does show a line of progress.
    ending: ({ sendBack, tell }) =>
      unlessEmpty(tell === null ? {} : { type: 'progress', message: tell }, blocking(sendBack)),
  },
  cursor: {
    denial: (reason) => ({ permission: 'deny', agent_message: reason, user_message: reason }),
    context: (_, text) => ({ additional_context: text }),
    ending: ({ sendBack, tell }) =>
      unlessEmpty({
        ...(sendBack !== null && { followup_message: sendBack }),
        ...(tell !== null && { user_message: tell }),
      }),
  },
};
