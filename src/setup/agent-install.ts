import { existsSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { editTo, type FileEdit } from '../edit/file-edit.js';
import { ignoredPaths } from '../git/worktree/files.js';
import { AGENTS, type AgentName } from '../model/agents.js';
import { listed } from '../model/words.js';
import type { Checkout } from '../sources/local/clone.js';
import { mentionsWriteset } from './agent-hooks.js';
import { isBlank, withHooks, withoutHooks } from './agent-settings.js';
import { launcherFolderOf, projectSite, type Site } from './agent-sites.js';
import { ATTRIBUTES, planAttributes, planAttributesRemoval } from './attributes.js';
import { planWayfinding } from './install.js';
import { LAUNCHER, planLauncher, planLauncherRemoval, runningBundle, USER_LAUNCHER } from './package.js';
import type { SetupPlan } from './plan.js';
import { planUserRecord, recordIn } from './record.js';
import { readSettings, rewritten } from './settings-file.js';

const CLIENT_NOTES: Partial<Record<AgentName, string>> = {
  codex: 'Codex skips a new hook until you trust it: open /hooks there.',
  cursor: 'These hooks were written from the documentation of Cursor, and have not been run in it.',
};

const clientNotes = ({ name }: Site): string[] => [CLIENT_NOTES[name] ?? []].flat();

function planSettings(site: Site): FileEdit[] {
  const settings = readSettings(site.file);
  return editTo(settings.path, rewritten(settings, withHooks(site, settings.json)), settings.state);
}

export async function planAgentInstall(checkout: Checkout, name: AgentName): Promise<SetupPlan> {
  const site = projectSite(checkout.top, name);
  const folder = launcherFolderOf(site);
  const files = [site.shown, ...[LAUNCHER, ATTRIBUTES].map((each) => `${AGENTS[name].launcherFolder}/${each}`)];
  const edits = [...planLauncher(folder), ...planAttributes(folder, [LAUNCHER]), ...planSettings(site)];
  // Git refuses to say for a path beyond a link, and this only words a note.
  const ignored = await ignoredPaths(checkout.git, files).catch((): string[] => [site.shown]);
  const notes: string[] = [];
  if (edits.length > 0 && !ignored.includes(site.shown)) {
    notes.push(
      `Commit ${listed(files)} together${ignored.length > 0 ? ` (Git ignores ${listed(ignored)}: use \`git add -f\`)` : ''}.`,
    );
    // Outside the project's folder, no file needs an owner.
    if (checkout.root === '' && edits.some(({ before }) => before === null))
      notes.push(
        'New files need an owner: run `writeset init --update`. A Module that it adds takes the task type compose.',
      );
  }
  const wayfinding = planWayfinding(checkout);
  return { ...wayfinding, edits: [...wayfinding.edits, ...edits], notes: [...notes, ...clientNotes(site)] };
}

export function planUserInstall(site: Site): SetupPlan {
  const folder = launcherFolderOf(site);
  const copy = dirname(dirname(dirname(runningBundle())));
  return {
    edits: [...planUserRecord(folder), ...planLauncher(folder, USER_LAUNCHER), ...planSettings(site)],
    notes: [
      `In every project they run the copy of writeset in ${copy}. If it moves, run this again.`,
      ...clientNotes(site),
    ],
  };
}

function planSettingsRemoval(site: Site): FileEdit[] {
  if (!mentionsWriteset(site)) return [];
  const settings = readSettings(site.file);
  const json = withoutHooks(site, settings.json);
  const isLeftEmpty = isBlank(site, json) && !settings.isLinked;
  return editTo(settings.path, isLeftEmpty ? null : rewritten(settings, json), settings.state);
}

export function planAgentRemoval(site: Site): SetupPlan {
  const folder = launcherFolderOf(site);
  const launcher = existsSync(site.launcher)
    ? planLauncherRemoval(folder, site.isUsers ? USER_LAUNCHER : LAUNCHER)
    : [];
  const beside = site.isUsers ? editTo(recordIn(folder), null) : planAttributesRemoval(folder);
  const edits = [...planSettingsRemoval(site), ...launcher, ...beside];
  // Copilot's two folders lie in .github, which may be there only for them.
  const above = relative(folder, dirname(site.file)).startsWith('..') ? [dirname(folder)] : [];
  return { edits, emptied: edits.length > 0 ? [folder, dirname(site.file), ...above] : [], notes: [] };
}
