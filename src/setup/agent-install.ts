import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { editTo } from '../edit/file-edit.js';
import { ignoredPaths } from '../git/worktree/files.js';
import { AGENTS, type AgentName } from '../model/agents.js';
import { listed } from '../model/words.js';
import type { Checkout } from '../sources/local/clone.js';
import { settingsFolder, withHooks, withoutHooks } from './agent-settings.js';
import { ATTRIBUTES, planAttributes, planAttributesRemoval } from './attributes.js';
import { planWayfinding } from './install.js';
import { LAUNCHER, planLauncher, planLauncherRemoval } from './package.js';
import type { SetupPlan } from './plan.js';
import { EMPTY, readSettings, rewritten } from './settings-file.js';

export async function planAgentInstall(checkout: Checkout, name: AgentName): Promise<SetupPlan> {
  const file = AGENTS[name].settings;
  const folder = join(checkout.top, settingsFolder(name));
  const beside = [LAUNCHER, ATTRIBUTES].map((each) => `${settingsFolder(name)}/${each}`);
  const settings = readSettings(join(checkout.top, file));
  const edits = [
    ...planLauncher(folder),
    ...planAttributes(folder, [LAUNCHER]),
    ...editTo(settings.path, rewritten(settings, withHooks(name, settings.json)), settings.state),
  ];
  // Git refuses to say for a path beyond a link, and this only words a note.
  const ignored = await ignoredPaths(checkout.git, [file, ...beside]).catch((): string[] => [file]);
  const notes = [
    ...(edits.length > 0 && !ignored.includes(file)
      ? [
          `Commit ${listed([file, ...beside])} together${ignored.length > 0 ? ` (Git ignores ${listed(ignored)}: use \`git add -f\`)` : ''}.`,
          'New files there need an owner: run `writeset init --update`, and commit with `writeset declare --task-type project`.',
        ]
      : []),
    ...(name === 'codex' ? ['Codex skips a new hook until you trust it: open /hooks there.'] : []),
  ];
  const wayfinding = planWayfinding(checkout);
  return { ...wayfinding, edits: [...wayfinding.edits, ...edits], notes };
}

/** Whether a settings file may call writeset. One that does not is never parsed, so its faults are not ours to report. */
export const mentionsWriteset = ({ top }: Checkout, name: AgentName): boolean =>
  existsSync(join(top, AGENTS[name].settings)) &&
  readSettings(join(top, AGENTS[name].settings)).json.includes(` hook ${name}`);

export function planAgentRemoval(checkout: Checkout, name: AgentName): SetupPlan {
  const folder = join(checkout.top, settingsFolder(name));
  const settings = mentionsWriteset(checkout, name) ? readSettings(join(checkout.top, AGENTS[name].settings)) : null;
  const json = settings && withoutHooks(name, settings.json);
  const edits = [
    ...(settings && json !== null
      ? editTo(
          settings.path,
          json.trim() === EMPTY.trim() && !settings.isLinked ? null : rewritten(settings, json),
          settings.state,
        )
      : []),
    ...(existsSync(join(folder, LAUNCHER)) ? planLauncherRemoval(folder) : []),
    ...planAttributesRemoval(folder),
  ];
  return { edits, emptied: edits.length > 0 ? [folder] : [], notes: [] };
}
