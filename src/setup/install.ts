import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FileEdit } from '../edit/file-edit.js';
import { withoutSlash } from '../model/paths.js';
import type { Checkout } from '../sources/local/clone.js';
import { ROOT_SETTING } from '../sources/local/project-root.js';
import { planHook } from './hook-files.js';
import { foldersToJoin, type HookFolder, otherSharers, planSharers } from './hook-folders.js';
import { planIgnoreFile } from './kept-hooks.js';
import { managedHook } from './managers.js';
import { HOOK_NAMES, type HookName, planLauncher, shippedFolder } from './package.js';
import { type SetupPlan, shownPath } from './plan.js';
import { planRecord } from './record.js';

function planFolder(checkout: Checkout, folder: HookFolder, names: readonly HookName[]): FileEdit[] {
  if (folder.path === shippedFolder() || names.length === 0) return [];
  const hooks = names.flatMap((name) => planHook(folder, name));
  return [
    ...(folder.kind === 'shared' ? planSharers(folder, [...otherSharers(checkout, folder), checkout.commonDir]) : []),
    ...planLauncher(folder.path),
    ...planIgnoreFile(folder, hooks),
    ...hooks,
  ];
}

function notesOn(checkout: Checkout, folder: HookFolder, isActive: boolean, isChanged: boolean): string[] {
  const shown = shownPath(checkout, folder.path);
  if (folder.kind === 'shared')
    return [`Other repositories may use ${shown} too. Only those that ran \`writeset install\` are checked.`];
  const notes: string[] = [];
  if (folder.kind === 'husky' && !(isActive && existsSync(join(folder.path, '_')))) {
    notes.push(
      `husky is not active in this worktree, so Git does not run the files in ${shown}: run \`npx husky\`.${isActive ? ' Until then no commit is checked.' : ''}`,
    );
  }
  if (folder.kind !== 'private' && isChanged)
    notes.push(`Commit the changes in ${shown}, to give the hooks to every teammate and worktree.`);
  return notes;
}

/** The part of a plan that Git's hooks and an agent's have in common: how they find the command and the project. */
export function planWayfinding(checkout: Checkout): Pick<SetupPlan, 'edits' | 'root'> {
  const root = withoutSlash(checkout.root);
  const isSet = withoutSlash(checkout.config.get(ROOT_SETTING) ?? '') === root;
  if (isSet) return { edits: planRecord(checkout, null) };
  return { edits: planRecord(checkout, root || '.'), root: root || '.' };
}

export async function planInstall(checkout: Checkout): Promise<SetupPlan> {
  const plan: SetupPlan = { ...planWayfinding(checkout), notes: [] };
  for (const [index, folder] of (await foldersToJoin(checkout)).entries()) {
    const names: HookName[] = [];
    for (const name of HOOK_NAMES) {
      const managed = await managedHook(checkout.top, join(folder.path, name), name);
      if (!managed?.callsWriteset) names.push(name);
      if (managed && !managed.callsWriteset) {
        plan.notes.push(
          `${managed.manager} will drop writeset's line when it next writes the ${name} hook. To make it last, ${managed.recipe}.`,
        );
      }
    }
    const edits = planFolder(checkout, folder, names);
    plan.edits.push(...edits);
    plan.notes.push(...notesOn(checkout, folder, index === 0, edits.length > 0));
  }
  return plan;
}
