import { setJson } from '../../edit/json.js';
import { firstFree } from '../../model/naming.js';
import { foldPath, metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import { identitySource } from '../identities.js';
import { freeFolders, writeModule } from '../modules.js';
import type { Plan } from '../plan.js';
import { changeRecords } from '../registry.js';

const FOLDERS = ['specs', 'module-specs'];

/** Starts the specs: the registry, a root Module that binds nothing yet, and an empty glossary. */
export async function addRoot(plan: Plan, files: readonly string[]): Promise<void> {
  const { hasRegistry, specs } = await plan.project();
  // `Specs/` takes the name too, on a teammate's case-insensitive disk.
  const tops = new Set(files.map((file) => foldPath(file.split('/', 1).join())));
  const wished = [firstFree(FOLDERS, (name) => tops.has(name)), ...FOLDERS.slice(1).filter((name) => !tops.has(name))];
  const [folder = ''] = await freeFolders(plan, [wished]);
  const record = writeModule(plan, folder, { name: 'root', entries: [] }, identitySource(specs));
  const glossary = `${folder}glossary.json`;
  plan.create(glossary, { schema_version: 1, concepts: [] });
  await plan.changeText(metadataPath(record.entry), (text) => setJson(text, ['module', 'glossary'], glossary));
  if (!hasRegistry) plan.create(REGISTRY_PATH, { schema_version: 3, modules: [] });
  await changeRecords(plan, [record]);
}
