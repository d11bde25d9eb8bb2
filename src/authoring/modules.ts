// Creates Modules: their documents, their records, and their place under the root Module.

import { refusal } from '../edit/file-edit.js';
import { appendJson } from '../edit/json.js';
import { fullName, isIdentity, moduleNamed, shortName } from '../model/identity.js';
import type { JsonObject } from '../model/json-value.js';
import { folderOf, slugOf } from '../model/naming.js';
import { metadataPath, withoutSlash } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { type RegisteredModule, rootAmong } from '../model/spec-files.js';
import type { Specs } from '../model/specs.js';
import { CONTAINS, ensurePassage, identitySource, moduleMetadata, moduleReading, relationTo } from './documents.js';
import { ignoredAmong } from './ignored.js';
import type { ProjectPlan } from './plan.js';
import { changeRecords, type ModuleRecord } from './registry.js';

export const MAIN_DOCUMENT_NAME = 'module.md';

export interface ModuleRequest {
  name: string;
  entries: readonly string[];
  /** Keys to add to its metadata. */
  more?: JsonObject;
}

/** The Module with no parent that has the glossary, or else contains others, or else is named root. */
export const rootModuleOf = ({ modules }: Specs): RegisteredModule | undefined => rootAmong(modules.values());

/** A name that is valid and free. `command` is what was typed before it. */
export function checkedName({ modules }: Project, typed: string, command: string): string {
  const name = shortName(typed.toLowerCase());
  if (!isIdentity(fullName(name)) || !/^[a-z0-9]/.test(name) || name !== shortName(name))
    throw refusal(
      `"${typed}" cannot name a Module. Use letters, digits and hyphens, as in \`writeset ${command} ${slugOf(name)}\`.`,
    );
  if (moduleNamed(name, (id) => modules.has(id)) !== null)
    throw refusal(`the name ${name} is taken. Choose another, or add to that Module with \`writeset bind\`.`);
  return name;
}

const WINDOWS_DEVICE = /\/(?:con|prn|aux|nul|com\d|lpt\d)\/$/;

/** For each list of wished folders, the first that can hold documents, or else the last with a number. */
export async function freeFolders(plan: ProjectPlan, wishes: readonly (readonly string[])[]): Promise<string[]> {
  const { project } = await plan.project();
  const documents = wishes.flat().map((folder) => `${folder}/${MAIN_DOCUMENT_NAME}`);
  const ignored = await ignoredAmong(plan, documents);
  const { tree } = plan;
  const inTree = await tree.find(wishes.flat());
  const chosen = new Set<string>();
  const isFree = async (folder: string, isWished: boolean): Promise<boolean> =>
    !chosen.has(folder) &&
    !ignored.has(`${folder}/${MAIN_DOCUMENT_NAME}`) &&
    !WINDOWS_DEVICE.test(`/${folder}/`) &&
    !project.bindings.exactly(`${folder}/`).length &&
    !(isWished ? inTree : await tree.find([folder])).has(folder) &&
    !plan.holdsFiles(folder);
  for (const wished of wishes) {
    for (let attempt = 0; ; attempt += 1) {
      const folder = wished[attempt] ?? `${wished.at(-1)}-${attempt - wished.length + 2}`;
      if (!(await isFree(folder, attempt < wished.length))) continue;
      chosen.add(folder);
      break;
    }
  }
  return [...chosen].map((folder) => `${folder}/`);
}

/** Beside the root Module's main document, or else beside the other Modules' folders. */
function homeOfModules(specs: Specs): string {
  const root = rootModuleOf(specs);
  const [first] = specs.modules.values();
  return (root ? folderOf(root.mainDocument) : folderOf(withoutSlash(folderOf(first?.mainDocument ?? '')))) || 'specs/';
}

/** Writes a Module's main document into a folder, and returns its record. */
export function writeModule(
  plan: ProjectPlan,
  folder: string,
  { name, entries, more }: ModuleRequest,
  freeIdentity: (wanted: string) => string,
): ModuleRecord {
  const record = { id: fullName(name), mainDocument: folder + MAIN_DOCUMENT_NAME };
  const module = {
    ...record,
    entries,
    document: freeIdentity(`document.${name}.module`),
    realization: freeIdentity(`realization.${name}.files`),
  };
  plan.create(record.mainDocument, moduleReading(module));
  plan.create(metadataPath(record.mainDocument), { ...moduleMetadata(module), ...more });
  return record;
}

export async function addModules(plan: ProjectPlan, requests: readonly ModuleRequest[]): Promise<void> {
  if (requests.length === 0) return;
  const { specs } = await plan.project();
  const home = homeOfModules(specs);
  const wishes = requests.map(({ name }) => [home + name, `${home}${name}-module`]);
  const folders = await freeFolders(plan, wishes);
  const freeIdentity = identitySource(specs);
  const records = requests.map((request, index) => writeModule(plan, folders[index] ?? '', request, freeIdentity));
  await changeRecords(plan, records);

  const root = rootModuleOf(specs);
  if (!root) return;
  const relations = records.map(({ id }) => relationTo(id, CONTAINS));
  await plan.changeText(metadataPath(root.mainDocument), (text) => appendJson(text, ['module', 'contains'], relations));
  await ensurePassage(plan, root.mainDocument, CONTAINS);
}
