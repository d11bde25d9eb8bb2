// An agent's settings file as text, with writeset's hooks put in or taken out.

import { getNodeValue, type Node } from 'jsonc-parser';
import { appendMembers, removeMember } from '../edit/json.js';
import { AGENTS } from '../model/agents.js';
import { sameJson } from '../model/json-value.js';
import { eventsOf, type FoundHook, findHooks, parseSettings } from './agent-hooks.js';
import type { Site } from './agent-sites.js';
import { EMPTY, valueAt } from './settings-file.js';

const TIMEOUT_SECONDS = 60;

/** These list an event's handlers without groups, in a file that has a version. */
const isFlat = ({ name }: Site): boolean => name === 'copilot' || name === 'cursor';

function groupFor(site: Site, event: string): object {
  const { name, command } = site;
  const { events, editTools, subagentTool, timeoutScale } = AGENTS[name];
  const matched = event === events.edit && { matcher: editTools.concat(subagentTool ?? []).join('|') };
  const timeout = TIMEOUT_SECONDS * timeoutScale;
  if (name === 'copilot') return { ...matched, type: 'command', bash: command, timeoutSec: timeout };
  const handler = { type: 'command', command, timeout };
  return isFlat(site) ? { ...matched, ...handler } : { ...matched, hooks: [handler] };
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

function withoutEvent(site: Site, text: string, event: string): string {
  const found = findHooks(site, text, event).find(({ isOurs }) => isOurs);
  return found ? withoutEvent(site, removeMember(text, outermostEmptied(text, found)), event) : text;
}

export const withoutHooks = (site: Site, text: string): string =>
  eventsOf(site.name).reduceRight((rest, event) => withoutEvent(site, rest, event), text);

function withEvent(site: Site, given: string, event: string): string {
  const group = groupFor(site, event);
  const [found, ...more] = findHooks(site, given, event);
  if (found && more.length === 0 && sameJson(getNodeValue(found.group), group)) return given;
  const text = withoutEvent(site, given, event);
  if (findHooks(site, text, event).length > 0) return text;
  const root = parseSettings(site, text);
  const hooks = valueAt(root, 'hooks');
  const groups = valueAt(hooks, event);
  if (groups) return appendMembers(text, groups, [group]);
  return hooks
    ? appendMembers(text, hooks, [[group]], event)
    : appendMembers(text, root, [{ [event]: [group] }], 'hooks');
}

function withVersion(site: Site, text: string): string {
  const root = parseSettings(site, text);
  return isFlat(site) && !valueAt(root, 'version') ? appendMembers(text, root, [1], 'version') : text;
}

export const withHooks = (site: Site, text: string): string =>
  eventsOf(site.name).reduce((rest, event) => withEvent(site, rest, event), withVersion(site, text));

/** Whether a text holds only what `withHooks` starts a new file with. */
export const isBlank = (site: Site, text: string): boolean =>
  [EMPTY, withVersion(site, EMPTY)].some((blank) => blank.replace(/\s/g, '') === text.replace(/\s/g, ''));
