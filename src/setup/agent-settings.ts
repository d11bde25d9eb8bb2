// An agent's settings file as text, with writeset's hooks put in or taken out.

import { getNodeValue, type Node, parse } from 'jsonc-parser';
import * as z from 'zod';
import { appendMembers, removeMember } from '../edit/json.js';
import type { Failure } from '../failure.js';
import { AGENTS, type AgentName } from '../model/agents.js';
import { sameJson } from '../model/json-value.js';
import { isMarked, LAUNCHER, MARK } from './package.js';
import { parseObject, settingsFault, valueAt } from './settings-file.js';

const TIMEOUT_SECONDS = 60;

export const settingsFolder = (name: AgentName): string => `.${name}`;

/** It names no path of one machine, since the file is committed. Claude Code's variable stays put when the agent moves. */
function agentHookLine(name: AgentName): string {
  const top = '$(git rev-parse --show-toplevel)';
  const project = name === 'claude' ? `\${CLAUDE_PROJECT_DIR:-${top}}` : top;
  return `sh "${project}/${settingsFolder(name)}/${LAUNCHER}" hook ${name} ${MARK}`;
}

function groupFor(name: AgentName, event: string): object {
  const { events, editTools, timeoutScale } = AGENTS[name];
  const handler = { type: 'command', command: agentHookLine(name), timeout: TIMEOUT_SECONDS * timeoutScale };
  return { ...(event === events.edit && { matcher: editTools.join('|') }), hooks: [handler] };
}

const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' ? (node.children ?? []) : []);

function parseSettings(name: AgentName, text: string): Node {
  const refuse = (offset: number, cause: string): Failure => settingsFault(AGENTS[name].settings, text, offset, cause);
  const root = parseObject(AGENTS[name].settings, text);
  const hooks = valueAt(root, 'hooks');
  if (hooks && hooks.type !== 'object') throw refuse(hooks.offset, 'has a fault: hooks must be an object');
  for (const event of Object.values(AGENTS[name].events)) {
    const groups = valueAt(hooks, event);
    if (groups && groups.type !== 'array') throw refuse(groups.offset, `has a fault: hooks.${event} must be a list`);
  }
  return root;
}

const HANDLER = z.object({ command: z.string(), async: z.boolean().optional() });
const GROUP = z.object({ matcher: z.string().optional() });
const SWITCHES = z.object({
  disableAllHooks: z.boolean().optional(),
  hooksConfig: z.object({ enabled: z.boolean().optional() }).optional(),
});

export interface FoundHook {
  command: string;
  /** False for a call that someone wrote by hand. */
  isOurs: boolean;
  matcher: string | undefined;
  isAsync: boolean;
  node: Node;
  group: Node;
}

/** The hooks of one event that call writeset. */
export function findHooks(name: AgentName, text: string, event: string): FoundHook[] {
  const calls = new RegExp(`writeset\\S* hook ${name}\\b`);
  return itemsOf(valueAt(valueAt(parseSettings(name, text), 'hooks'), event)).flatMap((group) =>
    itemsOf(valueAt(group, 'hooks')).flatMap((node) => {
      const { command = '', async = false } = HANDLER.safeParse(getNodeValue(node)).data ?? {};
      const { matcher } = GROUP.safeParse(getNodeValue(group)).data ?? {};
      const isOurs = isMarked(AGENTS[name].settings, command);
      return isOurs || calls.test(command) ? [{ command, isOurs, matcher, isAsync: async, node, group }] : [];
    }),
  );
}

/** The setting that turns every hook off, if the text has one. */
export function switchedOffBy(text: string): string | null {
  const { disableAllHooks, hooksConfig } = SWITCHES.safeParse(parse(text)).data ?? {};
  return disableAllHooks ? 'disableAllHooks' : hooksConfig?.enabled === false ? 'hooksConfig.enabled' : null;
}

/** What holds nothing else goes with a handler: its group, its event, and `hooks` itself. */
function outermostEmptied(text: string, { node, group }: FoundHook): Node {
  const isAlone = (member: Node): boolean => {
    const { children = [], offset = 0, length = 0 } = member.parent ?? {};
    const around = text.slice(offset, member.offset) + text.slice(member.offset + member.length, offset + length);
    return children.length === 1 && !around.includes('/');
  };
  const event = group.parent?.parent;
  const hooks = event?.parent?.parent;
  if (!isAlone(node)) return node;
  if (!event || !isAlone(group)) return group;
  return hooks && isAlone(event) ? hooks : event;
}

function withoutEvent(name: AgentName, text: string, event: string): string {
  const found = findHooks(name, text, event).find(({ isOurs }) => isOurs);
  return found ? withoutEvent(name, removeMember(text, outermostEmptied(text, found)), event) : text;
}

export const withoutHooks = (name: AgentName, text: string): string =>
  Object.values(AGENTS[name].events).reduceRight((rest, event) => withoutEvent(name, rest, event), text);

function withEvent(name: AgentName, given: string, event: string): string {
  const group = groupFor(name, event);
  const [found, ...more] = findHooks(name, given, event);
  if (found && more.length === 0 && sameJson(getNodeValue(found.group), group)) return given;
  const text = withoutEvent(name, given, event);
  if (findHooks(name, text, event).length > 0) return text;
  const root = parseSettings(name, text);
  const hooks = valueAt(root, 'hooks');
  const groups = valueAt(hooks, event);
  if (groups) return appendMembers(text, groups, [group]);
  return hooks
    ? appendMembers(text, hooks, [[group]], event)
    : appendMembers(text, root, [{ [event]: [group] }], 'hooks');
}

export const withHooks = (name: AgentName, text: string): string =>
  Object.values(AGENTS[name].events).reduce((rest, event) => withEvent(name, rest, event), text);
