// Answers one payload of a coding agent. An agent takes a crash for consent, so every failure becomes a reply.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { Failure } from '../failure.js';
import { AGENTS, type AgentName } from '../model/agents.js';
import { ADAPTERS, type Adapter } from './adapters.js';
import { reviewEdit } from './edit.js';
import { EVENT, PLACE, parseJson, parsePayload, TOOL_CALL, TURN } from './payload.js';
import { nativePath } from './real-path.js';

/** The payload's own folder follows the agent into a worktree, as the variable that names the project does not. */
const folderOf = (payload: unknown): string => resolve(nativePath(parsePayload(PLACE, payload).cwd ?? '.', existsSync));

async function reply(name: AgentName, root: string | undefined): Promise<unknown> {
  const { tools, denial }: Adapter = ADAPTERS[name];
  const { events } = AGENTS[name];
  let event: string | undefined;
  try {
    const payload = parseJson(await text(process.stdin));
    event = parsePayload(EVENT, payload).hook_event_name;
    if (event === events.edit) {
      const { tool_name, tool_input } = parsePayload(TOOL_CALL, payload);
      const proposals = Object.hasOwn(tools, tool_name) ? tools[tool_name]?.(tool_input) : undefined;
      const reason = proposals && (await reviewEdit(folderOf(payload), proposals, root));
      return reason ? denial(reason) : null;
    }
    if (event === events.start) {
      const session = `${name} ${parsePayload(TURN, payload).session_id}`;
      await (await import('./turn.js')).startTurn(folderOf(payload), { session }, root);
      const additionalContext = await (await import('./brief.js')).brief(folderOf(payload), root);
      return additionalContext && { hookSpecificOutput: { hookEventName: event, additionalContext } };
    }
    if (event !== events.stop) return null;
    const { session_id, stop_hook_active } = parsePayload(TURN, payload);
    // Gemini says false after any tool call.
    const wasSentBack = (name === 'gemini' ? stop_hook_active || null : stop_hook_active) ?? undefined;
    const turn = { session: `${name} ${session_id}`, wasSentBack };
    const { sendBack, tell } = await (await import('./turn.js')).endTurn(folderOf(payload), turn, root);
    return sendBack === null ? tell && { systemMessage: tell } : { decision: 'block', reason: sendBack };
  } catch (error) {
    const { askAbout, uncheckable } = await import('./messages.js');
    const isEdit = event !== events.start && event !== events.stop;
    return isEdit ? denial(askAbout('this edit', error)) : { systemMessage: uncheckable('the working tree', error) };
  }
}

/** What to print, which is nothing when all is well: an explicit "allow" would skip the user's own prompt. */
export async function answerAgent(name: AgentName, root: string | undefined): Promise<string> {
  if (process.stdin.isTTY) {
    throw new Failure(
      'usage',
      `This hook is for ${AGENTS[name].title} to call. Set it up with \`writeset install --agent ${name}\`.`,
    );
  }
  const answer = await reply(name, root);
  return answer ? `${JSON.stringify(answer)}\n` : '';
}
