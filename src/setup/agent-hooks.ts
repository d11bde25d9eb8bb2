// Finds the hooks that call writeset in the text of an agent's settings.

import { existsSync } from 'node:fs';
import { getNodeValue, type Node, parse } from 'jsonc-parser';
import * as z from 'zod';
import type { Failure } from '../failure.js';
import { AGENTS, type AgentName } from '../model/agents.js';
import type { Checkout } from '../sources/local/clone.js';
import { projectSite, type Site, userSite } from './agent-sites.js';
import { isMarked, USER_LAUNCHER } from './package.js';
import { parseObject, readSettings, settingsFault, valueAt } from './settings-file.js';

export const eventsOf = (name: AgentName): string[] => Object.values(AGENTS[name].events);

const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' ? (node.children ?? []) : []);

export function parseSettings({ name, shown }: Site, text: string): Node {
  const refuse = (offset: number, cause: string): Failure => settingsFault(shown, text, offset, cause);
  const root = parseObject(shown, text);
  const hooks = valueAt(root, 'hooks');
  if (hooks && hooks.type !== 'object') throw refuse(hooks.offset, 'has a fault: hooks must be an object');
  for (const event of eventsOf(name)) {
    const groups = valueAt(hooks, event);
    if (groups && groups.type !== 'array') throw refuse(groups.offset, `has a fault: hooks.${event} must be a list`);
  }
  return root;
}

const HANDLER = z.object({
  command: z.string().optional(),
  bash: z.string().optional(),
  async: z.boolean().optional(),
});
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
  /** The item of the event's list, which is the handler itself where a client does not group them. */
  group: Node;
}

/** The hooks of one event that call writeset. Where the home folder is a worktree, both sites share a file. */
export function findHooks(site: Site, text: string, event: string): FoundHook[] {
  const calls = new RegExp(`writeset\\S* hook ${site.name}\\b`);
  return itemsOf(valueAt(valueAt(parseSettings(site, text), 'hooks'), event)).flatMap((group) =>
    (valueAt(group, 'hooks') ? itemsOf(valueAt(group, 'hooks')) : [group]).flatMap((node) => {
      const { bash, command = bash ?? '', async = false } = HANDLER.safeParse(getNodeValue(node)).data ?? {};
      const { matcher } = GROUP.safeParse(getNodeValue(group)).data ?? {};
      const isOurs = isMarked(site.shown, command);
      const isHere = isOurs ? command.includes(USER_LAUNCHER) === site.isUsers : calls.test(command);
      return isHere ? [{ command, isOurs, matcher, isAsync: async, node, group }] : [];
    }),
  );
}

/** The setting that turns every hook off, if the text has one. */
export function switchedOffBy(text: string): string | null {
  const { disableAllHooks, hooksConfig } = SWITCHES.safeParse(parse(text)).data ?? {};
  return disableAllHooks ? 'disableAllHooks' : hooksConfig?.enabled === false ? 'hooksConfig.enabled' : null;
}

/** Whether a settings file may call writeset. One that does not is never parsed, so its faults are not ours to report. */
export const mentionsWriteset = ({ name, file }: Site): boolean =>
  existsSync(file) && readSettings(file).json.includes(` hook ${name}`);

/** Whether the project's settings or the user's call writeset at an event. Those that cannot be read do not. */
export const isHookedAt = ({ top }: Checkout, name: AgentName, event: string): boolean =>
  [projectSite(top, name), userSite(name)].some((site) => {
    try {
      return findHooks(site, readSettings(site.file).json, event).length > 0;
    } catch {
      return false;
    }
  });
