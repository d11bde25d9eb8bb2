// Answers one payload of a coding agent. An agent takes a crash for consent, so every failure becomes a reply.

import { text } from 'node:stream/consumers';
import { Failure } from '../failure.js';
import { AGENTS, type Moment } from '../model/agents.js';
import { ADAPTERS } from './adapters.js';
import { clientOf, folderIn, momentOf, readFields, toolCallIn } from './call.js';
import { reviewEdit } from './edit.js';
import type { Hook } from './first-hook.js';
import { editToolOf } from './tools.js';

async function reply(hook: Hook, root: string | undefined): Promise<object[]> {
  let client = hook.name;
  let moment: Moment | null = 'edit';
  try {
    const payload = await text(process.stdin);
    const fields = readFields(payload);
    client = clientOf(hook.name, fields);
    moment = momentOf(client, fields);
    if (moment === 'edit') {
      const { name, input } = toolCallIn(fields);
      const tool = editToolOf(client, name);
      if (tool) {
        const cwd = folderIn(fields);
        const reason = await reviewEdit(cwd, tool(input, cwd), root);
        return reason ? [ADAPTERS[client].denial(reason)] : [];
      }
      moment = name === AGENTS[client].subagentTool ? 'subagent' : null;
    }
    if (moment === null) return [];
    return await (await import('./moments.js')).answerMoment({ hook, client, moment, payload, fields }, root);
  } catch (error) {
    const { askAbout, uncheckable } = await import('./messages.js');
    const { denial, ending } = ADAPTERS[client];
    if (moment === 'edit') return [denial(askAbout('this edit', error))];
    return ending({ sendBack: null, tell: uncheckable('the working tree', error) });
  }
}

/** What to print, which is nothing when all is well: an explicit "allow" would skip the user's own prompt. */
export async function answerAgent(hook: Hook, root: string | undefined): Promise<string> {
  if (process.stdin.isTTY) {
    throw new Failure(
      'usage',
      `This hook is for ${AGENTS[hook.name].title} to call. Set it up with \`writeset install --agent ${hook.name}\`.`,
    );
  }
  return (await reply(hook, root)).map((answer) => `${JSON.stringify(answer)}\n`).join('');
}
