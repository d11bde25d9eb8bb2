import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FileEdit } from '../edit/file-edit.js';
import { Failure } from '../failure.js';
import { withoutSlash } from '../model/paths.js';
import type { Checkout } from '../sources/local/clone.js';
import { ROOT_SETTING } from '../sources/local/project-root.js';
import { planAttributes } from './attributes.js';
import { hasLegacyLine, legacyFile, planHook } from './hook-files.js';
import {
  foldersToJoin,
  type HookFolder,
  huskyCommand,
  isCommitted,
  otherSharers,
  planSharers,
} from './hook-folders.js';
import { planCopiedHooksRemoval, planKeptGitFiles } from './kept-hooks.js';
import { managedHook } from './managers.js';
import { HOOK_NAMES, type HookName, LAUNCHER, planLauncher, shippedFolder } from './package.js';
import { type SetupPlan, shownPath } from './plan.js';
import { planRecord } from './record.js';
import { planSettings } from './simple-git-hooks/join.js';
import { threatTo } from './threats.js';

/** The files of a hook that get writeset's line: none, where its manager calls writeset already. */
async function filesToJoin({ top }: Checkout, folder: HookFolder, name: HookName): Promise<string[]> {
  const managed = await managedHook(top, join(folder.path, name), name);
  if (managed?.callsWriteset && managed.gap !== null) {
    throw new Failure(
      'hook-manager',
      `${managed.manager} calls writeset in the ${name} hook, but ${managed.gap}. To mend that, ${managed.recipe}.`,
    );
  }
  if (managed?.callsWriteset) return [];
  if (managed?.manager !== 'pre-commit') return [name];
  // `pre-commit install` writes its own file afresh, and from then on the legacy one serves.
  return hasLegacyLine(folder.path, name) ? [legacyFile(name)] : [name, legacyFile(name)];
}

async function planFolder(checkout: Checkout, folder: HookFolder): Promise<FileEdit[]> {
  if (folder.path === shippedFolder()) return [];
  const files = await Promise.all(HOOK_NAMES.map((name) => filesToJoin(checkout, folder, name)));
  if (files.flat().length === 0) return [];
  const hooks = HOOK_NAMES.flatMap(
    (name, index) => files[index]?.flatMap((file) => planHook(folder, name, file)) ?? [],
  );
  return [
    ...(folder.kind === 'shared' ? planSharers(folder, [...otherSharers(checkout, folder), checkout.commonDir]) : []),
    ...planLauncher(folder.path),
    ...(isCommitted(folder) ? planAttributes(folder.path, [LAUNCHER, ...files.flat()]) : []),
    ...planKeptGitFiles(folder, hooks),
    ...planCopiedHooksRemoval(folder, hooks),
    ...hooks,
  ];
}

async function refuseThreats(checkout: Checkout, folder: HookFolder): Promise<void> {
  for (const name of HOOK_NAMES) {
    const threat = await threatTo(checkout, folder, name);
    if (!threat) continue;
    throw new Failure(
      'hook-manager',
      `The hooks were not installed: ${threat.manager} would write over the ${name} hook, and switch writeset off without a word. To prevent that, ${threat.recipe}.`,
    );
  }
}

function notesOn(checkout: Checkout, folder: HookFolder, isActive: boolean, isChanged: boolean): string[] {
  const shown = shownPath(checkout, folder.path);
  if (folder.kind === 'shared')
    return [`Other repositories may use ${shown} too. Only those that ran \`writeset install\` are checked.`];
  const notes: string[] = [];
  if (folder.kind === 'husky' && !(isActive && existsSync(join(folder.path, '_')))) {
    notes.push(
      `husky is not active in this worktree, so Git does not run the files in ${shown}: run \`${huskyCommand(checkout.top)}\`.${isActive ? ' Until then no commit is checked.' : ''}`,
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
    await refuseThreats(checkout, folder);
    const edits = await planFolder(checkout, folder);
    plan.edits.push(...edits);
    plan.notes.push(...notesOn(checkout, folder, index === 0, edits.length > 0));
  }
  for (const { edits, notes } of planSettings(checkout)) {
    plan.edits.push(...edits);
    plan.notes.push(...notes);
  }
  return plan;
}
