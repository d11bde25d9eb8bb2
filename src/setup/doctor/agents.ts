// Whether an agent's settings call writeset at each event, and whether that call denies an edit that it must.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rawBytes } from '../../edit/saved-text.js';
import { runInShell } from '../../git/git.js';
import { AGENTS, type AgentName } from '../../model/agents.js';
import { listed } from '../../model/words.js';
import type { Checkout } from '../../sources/local/clone.js';
import { type FoundHook, findHooks, switchedOffBy } from '../agent-settings.js';
import { readSettings } from '../settings-file.js';
import { type Diagnosis, diagnosesOf } from './diagnosis.js';
import { hookEnvironment } from './hook-environment.js';

const { ok, error } = diagnosesOf('agent');

const LOCAL_SETTINGS = '.claude/settings.local.json';

function matches({ matcher }: FoundHook, tool: string): boolean {
  if (!matcher || matcher === '*') return true;
  try {
    return /^[\w|]+$/.test(matcher) ? matcher.split('|').includes(tool) : new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}

/** A payload that names no file must be denied wherever it is sent, and writes nothing. */
async function denies({ git, top }: Checkout, name: AgentName, { command }: FoundHook): Promise<true | string> {
  const { events, editTools } = AGENTS[name];
  const payload = JSON.stringify({ hook_event_name: events.edit, cwd: top, tool_name: editTools[0], tool_input: {} });
  const env = { ...hookEnvironment(process.env), CLAUDE_PROJECT_DIR: top, GEMINI_PROJECT_DIR: top };
  const { code, stdout, stderr } = await runInShell(git, rawBytes(command).toString(), env, payload);
  return (
    (code === 0 && /^\{.*"deny"/.test(stdout.toString())) || stderr.trim().split('\n')[0] || 'it printed no denial'
  );
}

export async function diagnoseAgent(checkout: Checkout, name: AgentName): Promise<Diagnosis[]> {
  const { title, settings, events, editTools } = AGENTS[name];
  const reinstall = `run \`writeset install --agent ${name}\``;
  const { json } = readSettings(join(checkout.top, settings));
  const hooksAt = (event: string): FoundHook[] => findHooks(name, json, event).filter(({ isAsync }) => !isAsync);
  const missing = Object.values(events).filter((event) => hooksAt(event).length === 0);
  if (missing.length > 0)
    return [error(`${title}: ${settings} does not call writeset at ${listed(missing)}`, reinstall)];

  const unmatched = editTools.filter((tool) => !hooksAt(events.edit).some((hook) => matches(hook, tool)));
  if (unmatched.length > 0)
    return [error(`${title}: the matcher in ${settings} leaves out ${listed(unmatched)}`, reinstall)];

  const hasLocal = name === 'claude' && existsSync(join(checkout.top, LOCAL_SETTINGS));
  for (const file of hasLocal ? [settings, LOCAL_SETTINGS] : [settings]) {
    const setting = switchedOffBy(readSettings(join(checkout.top, file)).json);
    if (setting !== null)
      return [error(`${title}: ${setting} in ${file} switches every hook off`, 'remove that setting')];
  }
  for (const hook of hooksAt(events.edit)) {
    const answer = await denies(checkout, name, hook);
    if (answer !== true) return [error(`${title}: the hook did not reach writeset (${answer})`, reinstall)];
  }
  const trust = name === 'codex' ? '; Codex runs it only once you have trusted it in /hooks' : '';
  return [ok(`${title}: the hook in ${settings} ran and denied a test edit${trust}`)];
}
