import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { editTo, type FileState, stateAt } from '../edit/file-edit.js';
import { rawBytes, rawText } from '../edit/saved-text.js';
import { Failure } from '../failure.js';
import { ignoredPaths } from '../git/worktree/files.js';
import { AGENTS, type AgentName } from '../model/agents.js';
import type { Checkout } from '../sources/local/clone.js';
import { settingsFolder, withHooks, withoutHooks } from './agent-settings.js';
import { planWayfinding } from './install.js';
import { LAUNCHER, planLauncher, planLauncherRemoval } from './package.js';
import type { SetupPlan } from './plan.js';

const BYTE_ORDER_MARK = /^\xEF\xBB\xBF/;
const EMPTY = '{}\n';

interface SettingsFile {
  path: string;
  state: FileState | null;
  /** Without a byte-order mark, and an empty object if there is nothing. */
  json: string;
  isLinked: boolean;
}

/** A settings file that is a link stays one. */
export function readSettings(file: string): SettingsFile {
  const named = stateAt(file);
  const isLinked = named !== null && 'link' in named;
  if (isLinked && !existsSync(file))
    throw new Failure('setup', `${file} is a link that leads nowhere. Mend or remove it, and run this again.`);
  const path = isLinked ? realpathSync.native(file) : file;
  const state = isLinked ? stateAt(path) : named;
  const json = rawText(state).replace(BYTE_ORDER_MARK, '');
  return { path, state, json: json.trim() === '' ? EMPTY : json, isLinked };
}

const rewritten = ({ state }: SettingsFile, json: string): FileState => ({
  bytes: rawBytes((BYTE_ORDER_MARK.exec(rawText(state))?.[0] ?? '') + json),
  mode: state && 'bytes' in state ? state.mode : 0o644,
});

export async function planAgentInstall(checkout: Checkout, name: AgentName): Promise<SetupPlan> {
  const file = AGENTS[name].settings;
  const launcher = `${settingsFolder(name)}/${LAUNCHER}`;
  const settings = readSettings(join(checkout.top, file));
  const edits = [
    ...planLauncher(join(checkout.top, settingsFolder(name))),
    ...editTo(settings.path, rewritten(settings, withHooks(name, settings.json)), settings.state),
  ];
  // Git refuses to say for a path beyond a link, and this only words a note.
  const ignored = await ignoredPaths(checkout.git, [file, launcher]).catch((): string[] => [file]);
  const notes = [
    ...(edits.length > 0 && !ignored.includes(file)
      ? [
          `Commit ${file} and ${launcher} together${ignored.includes(launcher) ? ' (Git ignores the second: use `git add -f`)' : ''}.`,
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
      ? editTo(settings.path, json === EMPTY && !settings.isLinked ? null : rewritten(settings, json), settings.state)
      : []),
    ...(existsSync(join(folder, LAUNCHER)) ? planLauncherRemoval(folder) : []),
  ];
  return { edits, emptied: edits.length > 0 ? [folder] : [], notes: [] };
}
