// Brings the Modules in line with the repository. A new project is an update of an empty one.

import { readWorkspace, type Workspace } from '../../dependencies/workspace.js';
import { CONTROL_FOLDER } from '../../model/paths.js';
import { rootModuleOf } from '../modules.js';
import type { Plan } from '../plan.js';
import { refreshMirror } from '../registry.js';
import { assignFiles } from './assign.js';
import { type Ownership, ownedDirectories } from './code-owners.js';
import { type Layout, layoutOf } from './layout.js';
import { readOrigins, sourceOf } from './origin.js';
import { releaseFiles } from './release.js';
import { addRoot } from './root.js';
import { refreshUses } from './uses.js';

export interface Derived {
  basis: Layout['basis'];
  notes: string[];
}

export interface Surroundings {
  ownership: Ownership;
  /** From the project root. */
  hookFolders: readonly string[];
}

async function surveyLayout(
  plan: Plan,
  { members }: Workspace,
  { ownership, hookFolders }: Surroundings,
): Promise<Layout> {
  const { project, specs } = await plan.project();
  const files = [...(await plan.files()).keys()].filter(
    (path) => !project.isSpecFile(path) && !path.startsWith(CONTROL_FOLDER),
  );
  const rootEntry = rootModuleOf(specs)?.mainDocument ?? '';
  return layoutOf({
    files,
    hookFolders,
    packages: members.map(({ outermost }) => outermost),
    owned: ownedDirectories(ownership.rules, plan.root, files),
    derived: [...(await readOrigins(plan)).values()].flatMap((origin) => sourceOf(origin) ?? []),
    specsFolder: rootEntry.slice(0, rootEntry.indexOf('/') + 1),
  });
}

export async function deriveModules(plan: Plan, surroundings: Surroundings): Promise<Derived> {
  const isNew = (await plan.project()).project.modules.size === 0;
  const files = [...(await plan.files()).keys()];
  const workspace = await readWorkspace(plan.tree, plan.root, files);
  if (isNew) await addRoot(plan, files);
  const released = isNew ? [] : await releaseFiles(plan, await surveyLayout(plan, workspace, surroundings));
  const layout = await surveyLayout(plan, workspace, surroundings);
  const assigned = await assignFiles(plan, layout, isNew);
  const used = await refreshUses(plan, workspace);
  await refreshMirror(plan);
  return { basis: layout.basis, notes: [...released, ...assigned, ...(isNew ? [] : used), ...workspace.notes] };
}
