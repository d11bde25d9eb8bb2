// Whether an agent's settings call writeset at each event, and whether that call denies an edit that it must.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rawBytes } from '../../edit/saved-text.js';
import { runInShell } from '../../git/git.js';
import { AGENTS, type AgentName } from '../../model/agents.js';
import { listed } from '../../model/words.js';
import type { Checkout } from '../../sources/local/clone.js';
import { eventsOf, type FoundHook, findHooks, mentionsWriteset, switchedOffBy } from '../agent-hooks.js';
import { optionsFor, projectSite, type Site, userSite } from '../agent-sites.js';
import { readSettings } from '../settings-file.js';
import { gapsIn } from './agent-gaps.js';
import { type Diagnosis, diagnosesOf } from './diagnosis.js';
import { hookEnvironment, LEAVING_NO_TRACE } from './hook-environment.js';

const { ok, error } = diagnosesOf('agent');

/** The files beside a client's own that can switch its hooks off, from the top. */
const OTHER_SETTINGS: Partial<Record<AgentName, string[]>> = {
  claude: ['.claude/settings.json', '.claude/settings.local.json'],
  gemini: ['.gemini/settings.json'],
  copilot: ['.github/copilot/settings.json', '.github/copilot/settings.local.json'],
};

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
  const env = {
    ...hookEnvironment(process.env),
    ...LEAVING_NO_TRACE,
    CLAUDE_PROJECT_DIR: top,
    GEMINI_PROJECT_DIR: top,
  };
  const { code, stdout, stderr } = await runInShell(git, rawBytes(command).toString(), env, payload);
  return (
    (code === 0 && /^\{.*"deny"/.test(stdout.toString())) || stderr.trim().split('\n')[0] || 'it printed no denial'
  );
}

async function diagnoseSite(checkout: Checkout, site: Site): Promise<Diagnosis> {
  const { name, shown } = site;
  const { title, events, editTools } = AGENTS[name];
  const reinstall = `run \`writeset install ${optionsFor(site)}\``;
  const { json } = readSettings(site.file);
  const hooksAt = (event: string): FoundHook[] => findHooks(site, json, event).filter(({ isAsync }) => !isAsync);
  const missing = eventsOf(name).filter((event) => hooksAt(event).length === 0);
  // The first release hooked only these, and its settings go on working.
  const lacking = missing.filter((event) => [events.start, events.edit, events.stop].includes(event));
  if (lacking.length > 0) return error(`${title}: ${shown} does not call writeset at ${listed(lacking)}`, reinstall);

  const unmatched = editTools.filter((tool) => !hooksAt(events.edit).some((hook) => matches(hook, tool)));
  if (unmatched.length > 0)
    return error(`${title}: the matcher in ${shown} leaves out ${listed(unmatched)}`, reinstall);

  const others = (OTHER_SETTINGS[name] ?? []).map((path) => ({ file: join(checkout.top, path), shown: path }));
  for (const settings of [site, ...others.filter(({ file }) => existsSync(file))]) {
    const setting = switchedOffBy(readSettings(settings.file).json);
    if (setting !== null)
      return error(`${title}: ${setting} in ${settings.shown} switches every hook off`, 'remove that setting');
  }
  for (const hook of hooksAt(events.edit)) {
    const answer = await denies(checkout, name, hook);
    if (answer !== true) return error(`${title}: the hook did not reach writeset (${answer})`, reinstall);
  }
  const trust = name === 'codex' ? '; Codex runs it only once you have trusted it in /hooks' : '';
  const upgrade = missing.length > 0 ? `; installing again would add ${listed(missing)}` : '';
  return ok(`${title}: the hook in ${shown} ran and denied a test edit${trust}${upgrade}`);
}

/** The project's hooks and the user's, where they are set up. With `isRequired`, one of the two must be. */
export async function diagnoseAgent(checkout: Checkout, name: AgentName, isRequired: boolean): Promise<Diagnosis[]> {
  const [project, user] = [projectSite(checkout.top, name), userSite(name)];
  const sites = [project, user].filter(mentionsWriteset);
  if (sites.length === 0) return isRequired ? [await diagnoseSite(checkout, project)] : [];
  const diagnoses: Diagnosis[] = [];
  for (const site of sites) diagnoses.push(await diagnoseSite(checkout, site));
  if (diagnoses.some(({ status }) => status === 'error')) return diagnoses;
  return [...gapsIn(checkout, name, sites), ...diagnoses];
}
