import { refusal } from '../../edit/file-edit.js';
import { updateJson } from '../../edit/json-update.js';
import { filesHolding } from '../../git/worktree/search.js';
import type { Finding } from '../../judge/finding.js';
import { allStructureFindings, withNewFaults } from '../../judge/structure.js';
import { decodeText } from '../../model/formats/encoding.js';
import { fullName, shortName } from '../../model/identity.js';
import { LIMITS } from '../../model/limits.js';
import { slugOf } from '../../model/naming.js';
import type { ModuleOutline } from '../../model/outline.js';
import { metadataPath, POLICY_PATH } from '../../model/paths.js';
import { modulePolicy } from '../../model/policy.js';
import type { Specs } from '../../model/specs.js';
import { listed } from '../../model/words.js';
import { documentReading, identitySource, realizationOf } from '../documents.js';
import { mapStrings } from '../json-transforms.js';
import { checkedName } from '../modules.js';
import type { PlanResult, ProjectPlan } from '../plan.js';
import { refreshMirror } from '../registry.js';
import { existingProject, requestedModule } from '../request.js';
import { carryReferences, changeReading } from './carry.js';
import { declarationNotes } from './declarations.js';
import { folderMoveFor } from './folder.js';
import { movedPath, namesIdentity, type Renaming } from './references.js';

/** Only the specs cite a document or a realization. Tests and code cite promises, so those keep their identities. */
function identitiesAfter(specs: Specs, { id, documents }: ModuleOutline, name: string): Map<string, string> {
  const freeIdentity = identitySource(specs);
  const identities = new Map([[id, fullName(name)]]);
  for (const metadata of documents.flatMap((reading) => specs.metadata.get(reading) ?? [])) {
    for (const own of [metadata.id, ...metadata.defines.map((defined) => defined.id)]) {
      const prefix = ['document', 'realization']
        .flatMap((kind) => [shortName(id), slugOf(shortName(id))].map((old) => [`${kind}.${old}.`, `${kind}.${name}.`]))
        .find(([old = '']) => own.startsWith(old));
      const [old = '', renamed = ''] = prefix ?? [];
      if (old !== renamed) identities.set(own, freeIdentity(renamed + own.slice(old.length)));
    }
  }
  return identities;
}

/** A title that merely repeats the name gets the new one, in the same style. */
function retitled(title: string, old: string, name: string): string {
  if (title === old) return name;
  const words = name.replaceAll('-', ' ');
  const repeats = title.toLowerCase().replaceAll(' ', '-') === old;
  return repeats ? words.charAt(0).toUpperCase() + words.slice(1) : title;
}

/** The Module's titles, and the words that were generated from its name. */
async function retitle(plan: ProjectPlan, { id, mainDocument, documents }: ModuleOutline, name: string): Promise<void> {
  const { specs } = await plan.project();
  const old = shortName(id);
  const filesTitle = (module: string): string => String(realizationOf('', module, []).title);
  const placeholder = (module: string): string => documentReading('', module).split('\n').at(-2) ?? '';
  const title = (text: string): string => (text === filesTitle(old) ? filesTitle(name) : retitled(text, old, name));
  for (const reading of documents) {
    await plan.changeText(metadataPath(reading), (text) =>
      updateJson(text, (json) => mapStrings(json, (value, key) => (key === 'title' ? title(value) : value))),
    );
    if (!specs.readings.has(reading)) continue;
    await changeReading(plan, reading, (text) =>
      text
        .replace(/(?<=^# )[^\r\n]*/m, (heading) => (reading === mainDocument ? title(heading) : heading))
        .replace(placeholder(old), placeholder(name)),
    );
  }
}

/** What keeps the old name on purpose. */
async function leftoverNotes(plan: ProjectPlan, before: Specs, { from, folder }: Renaming): Promise<string[]> {
  const promises = [...before.readings.values()]
    .flatMap((reading) => reading.promises.map(({ id }) => id))
    .filter((id) =>
      id
        .split('.')
        .slice(1)
        .join('.')
        .startsWith(`${shortName(from)}.`),
    );
  const holding = (await filesHolding(plan.checkout.git, fullName(from), plan.root)).map((file) =>
    movedPath(file.slice(plan.root.length), folder),
  );
  const naming = [...(await plan.tree.read(holding, LIMITS.fileBytes))]
    .filter(([, content]) => 'bytes' in content && namesIdentity(decodeText(content.bytes), from))
    .map(([file]) => plan.root + file);
  return [
    ...(promises.length > 0
      ? [`promises keep their identities, since tests and code cite them: ${listed(promises, 3)}`]
      : []),
    ...(naming.length > 0
      ? [`${from} is still named in ${listed(naming, 5)}: a rename changes no code and no contract`]
      : []),
  ];
}

/** A fault is known by its file and its subject, so one that was there before would otherwise pass for new. */
function renamedFault(fault: Finding, { identities, folder }: Renaming): Finding {
  const renamed = (text: string): string => identities.get(text) ?? movedPath(text, folder);
  return {
    ...fault,
    place: fault.place && { ...fault.place, path: renamed(fault.place.path) },
    subject: fault.subject && renamed(fault.subject),
  };
}

export async function planRename(
  plan: ProjectPlan,
  typedOld: string,
  typedNew: string,
): Promise<PlanResult & { renaming: Renaming }> {
  const { project, specs } = await existingProject(plan);
  const module = requestedModule(project, typedOld);
  const name = checkedName(project, typedNew, `rename ${shortName(module.id)}`);
  if (modulePolicy(project.policy, fullName(name)) && fullName(module.id) !== fullName(name))
    throw refusal(`${plan.root}${POLICY_PATH} already has settings for ${name} under "modules". Remove those first.`);

  const { folder, notes } = await folderMoveFor(plan, module, name);
  const renaming = { from: module.id, to: fullName(name), identities: identitiesAfter(specs, module, name), folder };
  const faults = allStructureFindings(await plan.snapshot()).map((fault) => renamedFault(fault, renaming));
  await retitle(plan, module, name);
  await carryReferences(plan, renaming);
  await refreshMirror(plan);
  const { glossaryEntries } = (await plan.project()).specs;
  const conceptOwners = glossaryEntries
    .differences(specs.glossaryEntries)
    .flatMap((id) => glossaryEntries.get(id)?.owner ?? []);
  return {
    renaming,
    notes: [
      `${shortName(module.id)} is now ${name}`,
      ...notes,
      ...(await leftoverNotes(plan, specs, renaming)),
      ...(await declarationNotes(plan.checkout, renaming, conceptOwners)),
    ],
    intends: (finding) => withNewFaults([finding], faults).length === 0,
  };
}
