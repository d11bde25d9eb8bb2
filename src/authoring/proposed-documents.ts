// The documents that a run's worker asks to have created or deleted. Each request is granted whole, or not at all.
import { updateJson } from '../edit/json-update.js';
import { repeats, unique } from '../model/collections.js';
import { moduleNamed, shortName } from '../model/identity.js';
import { isJsonObject } from '../model/json-value.js';
import { foldPath, membersOf, metadataPath, pathFault } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { names } from '../model/words.js';
import { withLists } from './json-transforms.js';
import { addDocuments, placeFault } from './new-document.js';
import type { PlanResult, ProjectPlan } from './plan.js';
import { refreshMirror } from './registry.js';

export interface ProposedDocument {
  module: string;
  /** Its reading, from the project root. */
  path: string;
}

export interface DocumentsAnswer extends PlanResult {
  /** Why nothing was planned, a sentence for each request that is refused. */
  refusals: string[];
  /** The readings that were created or deleted. */
  readings: string[];
}

const refusing = (refusals: string[]): DocumentsAnswer => ({ notes: [], refusals, readings: [] });

function creationFault(
  plan: ProjectPlan,
  project: Project,
  declared: readonly string[],
  { module: name, path }: ProposedDocument,
): string | null {
  const module = project.modules.get(moduleNamed(name, (id) => declared.includes(id)) ?? '');
  if (!module) return `${shortName(name)} is not declared.`;
  const fault = pathFault(path);
  if (fault !== null) return `its path ${fault}.`;
  const there = membersOf(path).find((member) => plan.holdsFiles(member));
  return there === undefined ? placeFault(project, module, path) : `${there} exists already.`;
}

export async function planProposedDocuments(
  plan: ProjectPlan,
  declared: readonly string[],
  proposals: readonly ProposedDocument[],
): Promise<DocumentsAnswer> {
  const { project } = await plan.project();
  const repeated = new Set(repeats(proposals, ({ path }) => foldPath(path)));
  const refusals = proposals.flatMap((proposal) => {
    const fault = repeated.has(proposal) ? 'it is given twice.' : creationFault(plan, project, declared, proposal);
    return fault === null ? [] : `${proposal.path} cannot be created: ${fault}`;
  });
  if (refusals.length > 0) return refusing(unique(refusals));
  for (const module of declared.flatMap((id) => project.modules.get(id) ?? [])) {
    const own = proposals.filter((proposal) => moduleNamed(proposal.module, (id) => id === module.id) !== null);
    const readings = own.map(({ path }) => path);
    if (readings.length > 0) await addDocuments(plan, module, readings);
  }
  return { notes: [], refusals, readings: proposals.map(({ path }) => path) };
}

function deletionFault(project: Project, declared: readonly string[], path: string): string | null {
  const document = project.documentAt(path);
  if (!document) return 'it is not a document.';
  const others = document.owners.filter(({ id }) => !declared.includes(id)).map(({ id }) => id);
  if (others.length > 0) return `it belongs to ${names(others)}, which is not declared.`;
  const isMain = document.owners.some(({ mainDocument }) => mainDocument === document.reading);
  return isMain ? 'a Module must keep its main document.' : null;
}

function disowning(metadata: unknown, readings: readonly unknown[]): unknown {
  if (!isJsonObject(metadata)) return metadata;
  const owns = (reading: unknown): unknown[] => (readings.includes(reading) ? [] : [reading]);
  return { ...metadata, module: withLists(metadata.module, { owns }) };
}

export async function planDeletedDocuments(
  plan: ProjectPlan,
  declared: readonly string[],
  paths: readonly string[],
): Promise<DocumentsAnswer> {
  const { project } = await plan.project();
  const refusals = paths.flatMap((path) => {
    const fault = deletionFault(project, declared, path);
    return fault === null ? [] : `${path} cannot be deleted: ${fault}`;
  });
  if (refusals.length > 0) return refusing(refusals);
  const readings = unique(paths.flatMap((path) => project.documentAt(path)?.reading ?? []));
  for (const { mainDocument } of unique(readings.flatMap((reading) => project.documentAt(reading)?.owners ?? []))) {
    await plan.changeText(metadataPath(mainDocument), (text) =>
      updateJson(text, (metadata) => disowning(metadata, readings)),
    );
  }
  for (const member of readings.flatMap(membersOf)) await plan.change(member, () => null);
  await refreshMirror(plan);
  // What still refers to them is for the worker to mend.
  return { notes: [], refusals, readings, intends: () => true };
}
