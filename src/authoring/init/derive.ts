// Brings the Modules in line with the repository. A new project is an update of an empty one.

import { ManifestFault } from '../../dependencies/manifest.js';
import { readWorkspace, type Workspace } from '../../dependencies/workspace.js';
import { setJson } from '../../edit/json.js';
import { Failure } from '../../failure.js';
import { firstFree } from '../../model/naming.js';
import { CONTROL_FOLDER, foldPath, metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import { identitySource } from '../documents.js';
import { freeFolders, rootModuleOf, writeModule } from '../modules.js';
import type { ProjectPlan } from '../plan.js';
import { changeRecords, refreshMirror } from '../registry.js';
import { followRenames } from '../rename/successors.js';
import { type AreaMap, mapAreas } from './areas.js';
import { assignFiles, unmetChoices } from './assign.js';
import { type CodeOwnersFile, ownedDirectories } from './code-owners.js';
import { importNotes, importsOf } from './imports.js';
import { isFinelyDivided, settleLayout } from './layout.js';
import { followMoves } from './moves/follow.js';
import { directoryOf, readOrigins } from './origin.js';
import { addImpact } from './policy.js';
import { dropRemoved, releaseFiles } from './release.js';
import type { Survey } from './survey.js';
import { refreshUses } from './uses.js';

export interface Derived {
  basis: AreaMap['basis'];
  notes: string[];
}

export interface Surroundings {
  codeOwners: CodeOwnersFile;
  /** From the project root. */
  hookFolders: readonly string[];
  /** The values of `--modules`. */
  modules: readonly string[];
  /** Whether this run writes the first policy of a new project. */
  startsPolicy: boolean;
}

const SPECS_FOLDERS = ['specs', 'module-specs'];

/** Starts the specs: the registry, a root Module that binds nothing yet, and an empty glossary. */
async function addRoot(plan: ProjectPlan, files: readonly string[]): Promise<void> {
  const { hasRegistry, specs } = await plan.project();
  // `Specs/` takes the name too, on a teammate's case-insensitive disk.
  const tops = new Set(files.map((file) => foldPath(file.split('/', 1).join())));
  const wished = [
    firstFree(SPECS_FOLDERS, (name) => tops.has(name)),
    ...SPECS_FOLDERS.slice(1).filter((name) => !tops.has(name)),
  ];
  const [folder = ''] = await freeFolders(plan, [wished]);
  const record = writeModule(plan, folder, { name: 'root', entries: [] }, identitySource(specs));
  const glossary = `${folder}glossary.json`;
  plan.create(glossary, { schema_version: 1, concepts: [] });
  await plan.changeText(metadataPath(record.mainDocument), (text) => setJson(text, ['module', 'glossary'], glossary));
  if (!hasRegistry) plan.create(REGISTRY_PATH, { schema_version: 3, modules: [] });
  await changeRecords(plan, [record]);
}

/** A fault in a manifest stops the whole request. */
function asRefusal(error: unknown): never {
  throw error instanceof ManifestFault ? new Failure(error.code, `Nothing was written: ${error.message}`) : error;
}

async function survey(
  plan: ProjectPlan,
  { packages }: Workspace,
  { codeOwners, hookFolders }: Surroundings,
): Promise<Survey> {
  const { project, specs } = await plan.project();
  const files = [...(await plan.files()).keys()].filter(
    (path) => !project.isSpecFile(path) && !path.startsWith(CONTROL_FOLDER),
  );
  const rootDocument = rootModuleOf(specs)?.mainDocument ?? '';
  return {
    files,
    hookFolders,
    packages: packages.map(({ outermost }) => outermost),
    owned: ownedDirectories(codeOwners.rules, plan.root, files),
    derived: [...(await readOrigins(plan)).values()].flatMap((origin) => directoryOf(origin) ?? []),
    specsFolder: rootDocument.slice(0, rootDocument.indexOf('/') + 1),
  };
}

export async function deriveModules(plan: ProjectPlan, surroundings: Surroundings): Promise<Derived> {
  const isNew = (await plan.project()).project.modules.size === 0;
  const files = [...(await plan.files()).keys()];
  const isCoarse = !isNew && !(await isFinelyDivided(plan));
  const workspace = await readWorkspace(plan.tree, plan.root, files, isCoarse).catch(asRefusal);
  if (isNew) await addRoot(plan, files);
  const moved = isNew ? [] : [...(await followRenames(plan)), ...(await followMoves(plan, workspace.packages))];
  const before = await survey(plan, workspace, surroundings);
  const { layout, notes: laidOut } = await settleLayout(plan, before, surroundings.modules, isNew);
  const released = isNew ? [] : await releaseFiles(plan, mapAreas(before, layout));
  const areaMap = mapAreas(isNew ? before : await survey(plan, workspace, surroundings), layout);
  const assigned = [...laidOut, ...(await assignFiles(plan, areaMap, isNew))];
  if (surroundings.modules.length > 0) assigned.push(...(await unmetChoices(plan, areaMap)));
  // New Modules may have taken all that an older one had.
  const emptied = isNew ? [] : await dropRemoved(plan, areaMap);
  assigned.push(...emptied.filter((note) => !released.includes(note)));
  const imports = await importsOf(plan);
  // A project that asks for its imports gets every manifest's edges too, between the Modules that it has.
  const linked = isCoarse && imports ? await readWorkspace(plan.tree, plan.root, files).catch(asRefusal) : workspace;
  if (imports && surroundings.startsPolicy) await addImpact(plan, [...linked.dependencies, ...imports.dependencies]);
  const used = await refreshUses(plan, linked, imports);
  const unread = imports ? await importNotes(plan, linked, imports) : [];
  await refreshMirror(plan);
  return {
    basis: areaMap.basis,
    notes: [...moved, ...released, ...assigned, ...(isNew ? [] : used), ...unread, ...linked.notes],
  };
}
