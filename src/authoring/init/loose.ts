// The entries of loose files. writeset needs none, but tools that do not read the policy do.
import { metadataPath, pathFault } from '../../model/paths.js';
import { addEntries, deadBindings, removeEntries } from '../entries.js';
import type { ProjectPlan } from '../plan.js';

/** Only if their Module's metadata is being written anyway, so that a loose file alone never calls for an update. */
export async function refreshLooseEntries(plan: ProjectPlan): Promise<void> {
  const { project } = await plan.project();
  const module = project.modules.get(project.looseModule ?? '');
  if (!module || !plan.edits.some(({ path }) => path === plan.root + metadataPath(module.mainDocument))) return;
  const dead = await deadBindings(plan, project, { withLoose: true });
  await removeEntries(
    plan,
    dead.filter((binding) => binding.module === module.id && project.canBeLoose(binding.entry)),
  );
  const unlisted = project
    .looseAmong(await plan.files())
    .map(({ entry }) => entry)
    .filter((path) => !project.matchesOpen(path) && pathFault(path) === null);
  await addEntries(plan, new Map([[module.id, unlisted]]));
}
