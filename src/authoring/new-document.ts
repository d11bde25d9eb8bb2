import { refusal } from '../edit/file-edit.js';
import { appendJson } from '../edit/json.js';
import { unique } from '../model/collections.js';
import { scanReading } from '../model/formats/reading.js';
import { shortName } from '../model/identity.js';
import { baseNameOf, folderOf, modulesByFolder, slugOf } from '../model/naming.js';
import type { ModuleOutline } from '../model/outline.js';
import { CONTROL_FOLDER, foldPath, metadataPath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { documentMetadata, documentReading, identitySource, type Role } from './documents.js';
import { MAIN_DOCUMENT_NAME } from './modules.js';
import type { PlanResult, ProjectPlan } from './plan.js';
import { refreshMirror } from './registry.js';
import { existingProject, requestedModule, requestedPath } from './request.js';

const EXTENSION = '.md';

/** Why a Module cannot have a new document there, and what to do. `others` are being added with it. */
export function placeFault(
  project: Project,
  module: ModuleOutline,
  reading: string,
  others: readonly string[] = [],
): string | null {
  const [name, folder] = [shortName(module.id), folderOf(module.mainDocument)];
  if (!reading.endsWith(EXTENSION)) return `${reading} is not a reading. Give it a name that ends in ${EXTENSION}.`;
  if (!reading.startsWith(folder) || reading.startsWith(CONTROL_FOLDER) || /(?:^|\/)\.git\//i.test(reading))
    return `${reading} is outside the folder of ${name}. Put it under ${folder || 'the project root'}.`;
  const nearer = modulesByFolder(project)(reading);
  if (!nearer.includes(module))
    return `${reading} is in the folder of ${shortName(nearer[0]?.id ?? '')}. Put it directly under ${folder}.`;
  const namesake = [...project.readings, ...others].find((path) => foldPath(path) === foldPath(reading));
  if (namesake !== undefined) return `${namesake} is a document already. Choose another name.`;
  return baseNameOf(reading) === MAIN_DOCUMENT_NAME
    ? `only a Module's main document is named ${MAIN_DOCUMENT_NAME}. Choose another name, or run \`writeset new module\`.`
    : null;
}

/** A reading or metadata file that is there already is registered as it is. */
export async function addDocuments(
  plan: ProjectPlan,
  module: ModuleOutline,
  readings: readonly string[],
  role?: Role,
): Promise<void> {
  const freeIdentity = identitySource((await plan.project()).specs);
  for (const reading of readings) {
    const stem = reading.slice(folderOf(module.mainDocument).length, -EXTENSION.length);
    if ((await plan.read(reading)) === null) plan.create(reading, documentReading(slugOf(baseNameOf(stem)), module.id));
    if ((await plan.read(metadataPath(reading))) !== null) continue;
    // The Protocol keeps requirements, scenarios and contracts in implementation documents.
    const fitting =
      scanReading(reading, (await plan.read(reading)) ?? Buffer.alloc(0)).promises.length > 0
        ? 'implementation'
        : 'module';
    const id = freeIdentity(`document.${slugOf(shortName(module.id))}.${slugOf(stem)}`);
    plan.create(metadataPath(reading), documentMetadata(id, module.id, role ?? fitting));
  }
  await plan.changeText(metadataPath(module.mainDocument), (text) => appendJson(text, ['module', 'owns'], readings));
  await refreshMirror(plan);
}

export async function planNewDocuments(
  plan: ProjectPlan,
  name: string,
  typed: readonly string[],
  role?: Role,
): Promise<PlanResult> {
  const { project } = await existingProject(plan);
  const module = requestedModule(project, name);
  const readings = unique(typed.map((text) => requestedPath(plan, text)));
  for (const [index, reading] of readings.entries()) {
    const fault = placeFault(project, module, reading, readings.slice(0, index));
    if (fault !== null) throw refusal(fault);
  }
  await addDocuments(plan, module, readings, role);
  return {
    notes: readings.map((reading) => `${shortName(module.id)} now owns ${reading}`),
    alsoStage: readings.flatMap((reading) => [reading, metadataPath(reading)]),
  };
}
