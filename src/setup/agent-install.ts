import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.js';
import { ignoredPaths } from '../git/worktree/files.js';
import { AGENTS, type AgentName } from '../model/agents.js';
import type { Checkout } from '../sources/local/clone.js';
import { settingsFolder, withHooks, withoutHooks } from './agent-settings.js';
import { type Item, readItem, stepTo, textOf } from './files.js';
import { planWayfinding } from './install.js';
import { LAUNCHER, planLauncher, planLauncherRemoval } from './package.js';
import type { Plan } from './plan.js';

const BYTE_ORDER_MARK = /^\xEF\xBB\xBF/;
const EMPTY = '{}\n';

interface Settings {
  path: string;
  item: Item | null;
  /** Without a byte-order mark, and an empty object if there is nothing. */
  json: string;
  isLinked: boolean;
}

/** A settings file that is a link stays one. */
export function readSettings(file: string): Settings {
  const entry = readItem(file);
  const isLinked = entry !== null && 'link' in entry;
  if (isLinked && !existsSync(file))
    throw new Failure('setup', `${file} is a link that leads nowhere. Mend or remove it, and run this again.`);
  const path = isLinked ? realpathSync.native(file) : file;
  const item = isLinked ? readItem(path) : entry;
  const json = textOf(item).replace(BYTE_ORDER_MARK, '');
  return { path, item, json: json.trim() === '' ? EMPTY : json, isLinked };
}

const rewritten = ({ item }: Settings, json: string): Item => ({
  text: (BYTE_ORDER_MARK.exec(textOf(item))?.[0] ?? '') + json,
  mode: item && 'mode' in item ? item.mode : 0o644,
});

export async function planAgentInstall(checkout: Checkout, name: AgentName): Promise<Plan> {
  const file = AGENTS[name].settings;
  const launcher = `${settingsFolder(name)}/${LAUNCHER}`;
  const settings = readSettings(join(checkout.top, file));
  const steps = [
    ...planLauncher(join(checkout.top, settingsFolder(name))),
    ...stepTo(settings.path, rewritten(settings, withHooks(name, settings.json)), settings.item),
  ];
  // Git refuses to say for a path beyond a link, and this only words a note.
  const ignored = await ignoredPaths(checkout.git, [file, launcher]).catch((): string[] => [file]);
  const notes = [
    ...(steps.length > 0 && !ignored.includes(file)
      ? [
          `Commit ${file} and ${launcher} together${ignored.includes(launcher) ? ' (Git ignores the second: use `git add -f`)' : ''}.`,
          'New files there need an owner: run `writeset init --update`, and commit with `writeset declare --task-type project`.',
        ]
      : []),
    ...(name === 'codex' ? ['Codex skips a new hook until you trust it: open /hooks there.'] : []),
  ];
  const wayfinding = planWayfinding(checkout);
  return { ...wayfinding, steps: [...wayfinding.steps, ...steps], notes };
}

/** Whether a settings file may call writeset. One that does not is never parsed, so its faults are not ours to report. */
export const mentionsWriteset = ({ top }: Checkout, name: AgentName): boolean =>
  existsSync(join(top, AGENTS[name].settings)) &&
  readSettings(join(top, AGENTS[name].settings)).json.includes(` hook ${name}`);

export function planAgentRemoval(checkout: Checkout, name: AgentName): Plan {
  const folder = join(checkout.top, settingsFolder(name));
  const settings = mentionsWriteset(checkout, name) ? readSettings(join(checkout.top, AGENTS[name].settings)) : null;
  const json = settings && withoutHooks(name, settings.json);
  const steps = [
    ...(settings && json !== null
      ? stepTo(settings.path, json === EMPTY && !settings.isLinked ? null : rewritten(settings, json), settings.item)
      : []),
    ...(existsSync(join(folder, LAUNCHER)) ? planLauncherRemoval(folder) : []),
  ];
  return { steps, emptied: steps.length > 0 ? [folder] : [], notes: [] };
}
