// Every moment but an edit: which of them gets the brief, which starts a turn, and which ends it.
import { z } from 'zod/v3';
import { AGENTS, type AgentName, type Moment } from '../model/agents.js';
import { isSendBack } from '../report/render/agent.js';
import type { Checkout } from '../sources/local/clone.js';
import { ADAPTERS } from './adapters.js';
import { type Fields, folderIn, toolCallIn, turnIn } from './call.js';
import { type Hook, isFirstHook } from './first-hook.js';
import { parsePayload, TEXT } from './payload.js';
import { holdsProject, openIfRepository } from './project.js';
import { endTurn, startTurn } from './turn.js';

export interface Call {
  hook: Hook;
  client: AgentName;
  moment: Exclude<Moment, 'edit'>;
  payload: string;
  fields: Fields;
}

/**
 * Gemini puts what the start of a session adds in front of the first prompt, and on resuming drops both. So it is
 * briefed with each prompt, which also outlasts a compression, unless no hook of ours runs there.
 */
async function isBriefed({ client, moment }: Call, checkout: Checkout | null, prompt = ''): Promise<boolean> {
  if (client !== 'gemini' || moment === 'subagent') return moment !== 'prompt';
  if (moment === 'prompt') return !isSendBack(prompt);
  if (!checkout) return true;
  return !(await import('../setup/agent-hooks.js')).isHookedAt(checkout, client, AGENTS[client].events.prompt);
}

/** Where no event tells of a subagent, the brief is added to its task. The answer replaces the tool's whole input. */
function briefInTask(fields: Fields, brief: string): object {
  const input = parsePayload(z.object({ prompt: TEXT }).passthrough(), toolCallIn(fields).input, 'tool_input');
  const tool_input = { ...input, prompt: `${input.prompt}\n\n${brief}` };
  return { hookSpecificOutput: { hookEventName: fields.hook_event_name, tool_input } };
}

export async function answerMoment(call: Call, root: string | undefined): Promise<object[]> {
  const { hook, client, moment, payload, fields } = call;
  const cwd = folderIn(fields);
  const turn = turnIn(client, fields);
  // Why it cannot be opened is for the brief or the end of the turn to say.
  const opening = openIfRepository(cwd, root);
  const checkout = await opening.catch(() => null);
  const hasProject = checkout !== null && holdsProject(checkout);
  if (hasProject && !isFirstHook(checkout.gitDir, hook, `${client} ${payload}`)) return [];

  if (moment === 'stop') {
    if (turn.isWithinTurn || turn.isCutShort) return [];
    return ADAPTERS[client].ending(await endTurn(opening, turn, { cwd, root }));
  }
  if (hasProject && moment !== 'subagent' && !turn.isWithinTurn) await startTurn(checkout, turn);
  const brief = (await isBriefed(call, checkout, turn.prompt)) && (await (await import('./brief.js')).brief(opening));
  if (!brief) return [];
  const { events, subagentTool } = AGENTS[client];
  return [
    moment === 'subagent' && subagentTool
      ? briefInTask(fields, brief)
      : ADAPTERS[client].context(events[moment], brief),
  ];
}
