import { updateJson } from '../edit/json-update.js';
import { isJsonObject } from '../model/json-value.js';
import { freshRecords } from '../model/mirror.js';
import { REGISTRY_PATH } from '../model/paths.js';
import type { PlanResult, ProjectPlan } from './plan.js';

/** Only the records that differ are touched, and the file keeps its layout. */
const updateRecords = (plan: ProjectPlan, change: (records: readonly unknown[]) => unknown[]): Promise<void> =>
  plan.changeText(REGISTRY_PATH, (text) =>
    updateJson(text, (value) => {
      const registry = isJsonObject(value) ? value : {};
      return { ...registry, modules: change(Array.isArray(registry.modules) ? registry.modules : []) };
    }),
  );

async function regenerateRegistry(plan: ProjectPlan): Promise<void> {
  const { specs } = await plan.project();
  await updateRecords(plan, (records) => freshRecords(specs.files, records));
}

export async function planRegistry(plan: ProjectPlan): Promise<PlanResult> {
  await regenerateRegistry(plan);
  return { notes: [], alsoStage: [REGISTRY_PATH] };
}

export async function refreshMirror(plan: ProjectPlan): Promise<void> {
  if ((await plan.project()).project.outline.stale.length > 0) await regenerateRegistry(plan);
}

export interface ModuleRecord {
  id: string;
  mainDocument: string;
}

/** Changes which Modules exist. The mirror is stale until it is refreshed. */
export async function changeRecords(
  plan: ProjectPlan,
  added: readonly ModuleRecord[],
  dropped: readonly string[] = [],
): Promise<void> {
  if (added.length + dropped.length === 0) return;
  await updateRecords(plan, (records) => [
    ...records.filter((record) => !(isJsonObject(record) && dropped.includes(String(record.id)))),
    ...added.map(({ id, mainDocument }) => ({ id, entry: mainDocument })),
  ]);
}
