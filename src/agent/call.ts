// A payload in terms common to every agent: who sent it, at which moment, and from where.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod/v3';
import { AGENTS, type AgentName, type Moment } from '../model/agents.js';
import { within } from './locate.js';
import { malformed, OPTIONAL_TEXT, parseJson, parsePayload, TEXT } from './payload.js';
import { nativePath } from './real-path.js';
import type { TurnEnd, TurnStart } from './turn.js';

export type Fields = Readonly<Record<string, unknown>>;

const FIELDS = z.record(z.unknown());

export const readFields = (text: string): Fields => parsePayload(FIELDS, parseJson(text));

/** Copilot and Cursor also run the hooks in Claude Code's settings, and send them payloads of their own. */
export function clientOf(hook: AgentName, fields: Fields): AgentName {
  if (hook !== 'claude') return hook;
  if ('cursor_version' in fields || 'workspace_roots' in fields || 'conversation_id' in fields) return 'cursor';
  const input = FIELDS.safeParse(fields.tool_input).data ?? {};
  if ('file_path' in input || 'notebook_path' in input) return 'claude';
  const isCopilotsInput = typeof fields.tool_input === 'string' || 'path' in input;
  return isCopilotsInput || ('timestamp' in fields && !('permission_mode' in fields)) ? 'copilot' : 'claude';
}

const MOMENTS: readonly Moment[] = ['start', 'prompt', 'subagent', 'edit', 'stop'];

/** Copilot names no event when a subagent starts, nor to a hook whose event is spelled in camel case. */
const COPILOT_SIGNS: readonly (readonly [string, Moment | null])[] = [
  ['toolResult', null],
  ['toolName', 'edit'],
  ['response', null],
  ['stopReason', 'stop'],
  ['agentName', 'subagent'],
  ['source', 'start'],
  ['prompt', 'prompt'],
];

/** Null for an event that writeset has nothing to do with. */
export function momentOf(client: AgentName, fields: Fields): Moment | null {
  const event = fields.hook_event_name;
  const sign = client === 'copilot' && event === undefined && COPILOT_SIGNS.find(([field]) => field in fields);
  if (sign) return sign[1];
  if (typeof event !== 'string') throw malformed('hook_event_name is missing or has the wrong type');
  const protocols = client === 'cursor' ? [AGENTS.cursor, AGENTS.claude] : [AGENTS[client]];
  return MOMENTS.find((moment) => protocols.some(({ events }) => events[moment] === event)) ?? null;
}

export interface ToolCall {
  name: string;
  input: unknown;
}

export function toolCallIn(fields: Fields): ToolCall {
  const { toolName, toolArgs } = fields;
  if (typeof toolName !== 'string')
    return { name: parsePayload(TEXT, fields.tool_name, 'tool_name'), input: fields.tool_input };
  return {
    name: toolName,
    input: typeof toolArgs === 'string' && toolArgs.startsWith('{') ? parseJson(toolArgs) : toolArgs,
  };
}

const PLACE = z.object({ cwd: OPTIONAL_TEXT, workspace_roots: z.optional(z.array(TEXT)) });

const nativeFolder = (path: string): string => resolve(nativePath(path.replace(/^\/(?=[a-z]:\/)/i, ''), existsSync));

/** The payload's own folder follows the agent into a worktree, as the variable that names the project does not. */
export function folderIn(fields: Fields): string {
  const { cwd, workspace_roots = [] } = parsePayload(PLACE, fields);
  if (cwd || workspace_roots.length === 0) return nativeFolder(cwd ?? '.');
  // Cursor lists every folder of its window. The launcher has gone to the top of the one whose hook this is.
  const roots = workspace_roots.map(nativeFolder);
  return roots.find((root) => within(process.cwd(), root) !== null) ?? roots[0] ?? process.cwd();
}

export interface TurnCall extends TurnStart, TurnEnd {
  /** The turn is going on: this is a subagent's own prompt or stop, or the start that follows a compaction. */
  isWithinTurn: boolean;
  /** The person stopped the agent, or it failed. */
  isCutShort: boolean;
}

const turnSchema = () =>
  z.object({
    session_id: TEXT.nullish(),
    sessionId: TEXT.nullish(),
    conversation_id: TEXT.nullish(),
    agent_id: TEXT.nullish(),
    parent_agent_id: TEXT.nullish(),
    parentAgentId: TEXT.nullish(),
    source: TEXT.nullish(),
    prompt: TEXT.nullish(),
    status: TEXT.nullish(),
    stop_hook_active: z.boolean().nullish(),
    loop_count: z.number().nullish(),
  });

export function turnIn(client: AgentName, fields: Fields): TurnCall {
  const turn = parsePayload(turnSchema(), fields);
  const said = turn.stop_hook_active ?? undefined;
  const wasSentBack: Partial<Record<AgentName, boolean>> = {
    // It says false again after any call of a tool.
    gemini: said || undefined,
    // Its count is documented as the whole conversation's, so more than none may be an earlier turn's.
    cursor: turn.loop_count === 0 ? false : undefined,
  };
  return {
    session: `${client} ${turn.conversation_id ?? turn.session_id ?? turn.sessionId}`,
    prompt: turn.prompt ?? undefined,
    wasSentBack: client in wasSentBack ? wasSentBack[client] : said,
    sessionReturns: turn.loop_count ?? 0,
    isWithinTurn: Boolean(turn.agent_id ?? turn.parent_agent_id ?? turn.parentAgentId) || turn.source === 'compact',
    isCutShort: turn.status === 'aborted' || turn.status === 'error',
  };
}
