import { withLineEndingsOf } from '../edit/saved-text.js';
import { formatJson, isJsonObject } from '../model/json-value.js';
import { freshRegistry } from '../model/mirror.js';
import { REGISTRY_PATH } from '../model/paths.js';
import type { PlanResult, ProjectPlan } from './plan.js';

/** The registry has one layout, which other tools write too. Only its byte-order mark and line endings are kept. */
const replaceRegistry = (plan: ProjectPlan, text: string): Promise<void> =>
  plan.changeText(REGISTRY_PATH, (old) => withLineEndingsOf(old, text));

async function regenerateRegistry(plan: ProjectPlan): Promise<void> {
  const { specs } = await plan.project();
  await replaceRegistry(plan, freshRegistry(specs.files, await plan.json(REGISTRY_PATH)));
}

export async function planRegistry(plan: ProjectPlan): Promise<PlanResult> {
  await regenerateRegistry(plan);
  return { notes: [], alsoStage: [REGISTRY_PATH] };
}

/** Leaves a registry that is fresh alone, whatever its layout. */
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
  const registry = await plan.json(REGISTRY_PATH);
  const records: unknown[] = Array.isArray(registry.modules) ? registry.modules : [];
  const kept = records.filter((record) => !(isJsonObject(record) && dropped.includes(String(record.id))));
  const modules = [...kept, ...added.map(({ id, mainDocument }) => ({ id, entry: mainDocument }))];
  await replaceRegistry(plan, formatJson({ ...registry, modules }));
}
