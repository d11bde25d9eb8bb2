import { join } from 'node:path';
import { editTo } from '../edit/file-edit.js';
import { hooksFolderOf } from '../git/worktree/worktree.js';
import { AGENT_NAMES } from '../model/agents.js';
import type { Checkout } from '../sources/local/clone.js';
import { ROOT_SETTING } from '../sources/local/project-root.js';
import { planAgentRemoval } from './agent-install.js';
import { projectSite } from './agent-sites.js';
import { planAttributesRemoval } from './attributes.js';
import { planHookRemoval } from './hook-files.js';
import { describeFolder, type HookFolder, huskyFolders, isFolder, otherSharers, planSharers } from './hook-folders.js';
import { keptFolder, keptFolders, keptState, planKeptCleanup } from './kept-hooks.js';
import { HOOK_NAMES, planLauncherRemoval, shippedFolder } from './package.js';
import { type SetupPlan, shownPath } from './plan.js';
import { recorded, recordPath } from './record.js';
import { planSettingsRemoval } from './simple-git-hooks/join.js';

/** Git may have been pointed elsewhere since `install` ran, so its own folder is searched too. */
async function foldersToLeave(checkout: Checkout): Promise<HookFolder[]> {
  const paths = [await hooksFolderOf(checkout.git), join(checkout.commonDir, 'hooks')];
  const folders = [
    ...(await Promise.all(paths.map((path) => describeFolder(checkout, path)))),
    ...huskyFolders(checkout),
  ];
  return [...new Map(folders.map((folder) => [folder.path, folder])).values()].filter(
    ({ path }) => isFolder(path) && path !== shippedFolder(),
  );
}

function planFolderRemoval(checkout: Checkout, folder: HookFolder): SetupPlan {
  const others = otherSharers(checkout, folder);
  if (others.length > 0) {
    const note = `The scripts in ${folder.path} stay for other repositories, and no longer check this one.`;
    return { edits: planSharers(folder, others), notes: [note] };
  }
  const hooks = HOOK_NAMES.flatMap((name) => planHookRemoval(folder, name));
  const stranded = HOOK_NAMES.filter((name) => keptState(folder, name))
    .map((name) => join(keptFolder(folder), name))
    .filter((kept) => !hooks.some(({ path }) => path === kept));
  return {
    edits: [
      ...hooks,
      ...planKeptCleanup(folder).filter(({ path }) => !hooks.some((edit) => edit.path === path)),
      ...planLauncherRemoval(folder.path),
      ...planAttributesRemoval(folder.path),
      ...planSharers(folder, []),
    ],
    notes: stranded.map(
      (path) =>
        `Your earlier hook stays at ${shownPath(checkout, path)} and no longer runs: a newer one has its place.`,
    ),
  };
}

/** Every hook goes, the agents' among them: once the package is removed, one that is left would refuse everything. */
export async function planUninstall(checkout: Checkout): Promise<SetupPlan> {
  const folders = await foldersToLeave(checkout);
  const plans = [
    ...planSettingsRemoval(checkout),
    ...folders.map((folder) => planFolderRemoval(checkout, folder)),
    ...AGENT_NAMES.map((name) => planAgentRemoval(projectSite(checkout.top, name))),
  ];
  const [root] = recorded(checkout, 'root');
  return {
    edits: [...plans.flatMap(({ edits }) => edits), ...editTo(recordPath(checkout), null)],
    ...(root !== undefined && root === checkout.config.get(ROOT_SETTING) && { root: null }),
    emptied: [...folders.flatMap(keptFolders), ...plans.flatMap(({ emptied = [] }) => emptied)],
    notes: plans.flatMap(({ notes }) => notes),
  };
}
