// How each client is started without a terminal, and resumed. The prompt goes on standard input, and no flag here
// gives the client a permission.
import * as z from 'zod/mini';
import type { RunAgent } from '../model/run.js';

/** It becomes an argument, so it must not look like an option. */
const SESSION = z.string().check(z.regex(/^\w[\w.:-]*$/));

/** The fields that we read in a line of any client's output. */
const EVENT = z.partial(
  z.object({
    session_id: SESSION,
    thread_id: SESSION,
    type: z.string(),
    result: z.string(),
    item: z.object({ type: z.string(), text: z.optional(z.string()) }),
    role: z.string(),
    content: z.string(),
  }),
);

type Event = z.infer<typeof EVENT>;

interface Client {
  /** `session` is the one to resume, and `more` are the user's own arguments. */
  command(session: string | null, more: readonly string[]): string[];
  sessionKey: 'session_id' | 'thread_id';
  /** The agent's latest message, after one more event. */
  lastWords(event: Event, earlier: string | null): string | null;
  /** What a user would pass to let it edit. */
  toAllowEdits: string;
}

const resuming = (word: string, session: string | null): string[] => (session === null ? [] : [word, session]);

export const CLIENTS: Record<RunAgent, Client> = {
  claude: {
    command: (session, more) => [
      ...['claude', '-p', '--output-format', 'stream-json', '--verbose'],
      ...resuming('--resume', session),
      ...more,
    ],
    sessionKey: 'session_id',
    lastWords: ({ type, result }, earlier) => (type === 'result' ? (result ?? earlier) : earlier),
    toAllowEdits: '--permission-mode acceptEdits',
  },
  codex: {
    // `--json` ends a last option of the user's that takes any number of values.
    command: (session, more) => ['codex', 'exec', ...more, '--json', ...resuming('resume', session), '-'],
    sessionKey: 'thread_id',
    lastWords: ({ item }, earlier) => (item?.type === 'agent_message' ? (item.text ?? earlier) : earlier),
    toAllowEdits: '--sandbox workspace-write',
  },
  gemini: {
    command: (session, more) => ['gemini', '--output-format', 'stream-json', ...resuming('--resume', session), ...more],
    sessionKey: 'session_id',
    // A message comes in pieces, and the next starts after a tool.
    lastWords: ({ type, role, content = '' }, earlier) =>
      type === 'tool_use' ? null : role === 'assistant' ? (earlier ?? '') + content : earlier,
    toAllowEdits: '--approval-mode auto_edit',
  },
};

/** What a client's output has told so far. */
export interface Heard {
  session: string | null;
  lastWords: string | null;
}

export function hear(agent: RunAgent, heard: Heard, line: string): Heard {
  const { sessionKey, lastWords } = CLIENTS[agent];
  let event: Event;
  try {
    event = EVENT.parse(JSON.parse(line));
  } catch {
    return heard;
  }
  return { session: heard.session ?? event[sessionKey] ?? null, lastWords: lastWords(event, heard.lastWords) };
}
