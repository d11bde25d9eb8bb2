import { refusal } from '../../edit/file-edit.js';
import { setJson } from '../../edit/json.js';
import { updateJson } from '../../edit/json-update.js';
import { sha256 } from '../../model/digest.js';
import { itemsAt, objectOrEmpty } from '../../model/formats/protocol-file.js';
import { shortName } from '../../model/identity.js';
import type { JsonObject } from '../../model/json-value.js';
import { folderOf, slugOf } from '../../model/naming.js';
import type { ModuleOutline } from '../../model/outline.js';
import { metadataPath } from '../../model/paths.js';
import type { Specs } from '../../model/specs.js';
import { rootModuleOf } from '../modules.js';
import type { PlanResult, ProjectPlan } from '../plan.js';
import { refreshMirror } from '../registry.js';
import { existingProject, requestedModule } from '../request.js';
import { appendSection, filesToStage, namedDocument } from './placement.js';
import { explanationSkeleton } from './skeletons.js';
import { checkedIdentity, checkedTitle, PREFIXES } from './wording.js';

export interface TermRequest {
  title: string;
  definition: string;
  id?: string;
  document?: string;
}

const SECOND_SENTENCE = /[.!?]\s+\p{Lu}/u;

/** By way of upper case, so that ß equals ss. */
const folded = (text: string): string => text.normalize('NFKC').toUpperCase().toLowerCase();

/** The Protocol's name normalization. */
const comparable = (title: string): string =>
  folded(title)
    .replace(/[\s_-]+/g, ' ')
    .trim();

const isTitled = (json: JsonObject, title: string): boolean =>
  typeof json.title === 'string' && comparable(json.title) === comparable(title);

/** A title with no Latin letter gets a digest, so that two branches do not give different terms one identity. */
const identityFor = (title: string): string =>
  PREFIXES.concept +
  (/[a-z0-9]/.test(folded(title).normalize('NFKD'))
    ? slugOf(folded(title))
    : `term-${sha256(comparable(title)).slice(0, 6)}`);

async function refuseTakenTitle(plan: ProjectPlan, { documents }: ModuleOutline, title: string): Promise<void> {
  const { specs } = await plan.project();
  const titled = specs.concepts.values().map(({ json }) => json);
  for (const reading of documents) titled.push(...itemsAt(await plan.json(metadataPath(reading)), 'defines'));
  const namesake = titled.find((json) => isTitled(json, title));
  if (namesake) throw refusal(`${namesake.id} has the title "${namesake.title}" already. Choose another title.`);
}

/** The Protocol wants a term told apart from any other Module of the same title. */
const contrastsOf = ({ modules }: Specs, owner: string, title: string): JsonObject[] =>
  modules
    .values()
    .filter(({ id, block }) => id !== owner && isTitled(block.json, title))
    .map(({ id }) => ({
      target: id,
      reason: `This is a term of ${shortName(owner)}, and not the Module of that name.`,
    }));

async function startGlossary(plan: ProjectPlan, owner: string): Promise<{ path: string; notes: string[] }> {
  const { specs } = await plan.project();
  const root = specs.modules.size === 1 ? specs.modules.get(owner) : rootModuleOf(specs);
  const path = root && `${folderOf(root.mainDocument)}glossary.json`;
  if (!root || !path || plan.holdsFiles(path))
    throw refusal(
      `the project has no glossary. Name a file with {"schema_version": 1, "concepts": []} under "glossary" in the "module" block of a Module that no other contains, and run this again.`,
    );
  plan.create(path, { schema_version: 1, concepts: [] });
  await plan.changeText(metadataPath(root.mainDocument), (text) => setJson(text, ['module', 'glossary'], path));
  await refreshMirror(plan);
  return {
    path,
    notes: [
      `the project had no glossary, and starting one is a project-level change: \`writeset declare --task-type project\``,
    ],
  };
}

function withEntry(glossary: unknown, id: string, entry: JsonObject): JsonObject {
  const concepts = itemsAt(glossary, 'concepts');
  const next = concepts.findIndex((concept) => String(concept.id) > id);
  return { ...objectOrEmpty(glossary), concepts: concepts.toSpliced(next === -1 ? concepts.length : next, 0, entry) };
}

export async function planNewTerm(plan: ProjectPlan, name: string, request: TermRequest): Promise<PlanResult> {
  const { project, specs } = await existingProject(plan);
  const module = requestedModule(project, name);
  const [title, definition] = [checkedTitle(request.title), request.definition.trim()];
  if (definition === '') throw refusal('the definition is empty. Say in one sentence what the term means.');
  await refuseTakenTitle(plan, module, title);
  const id = checkedIdentity(specs, 'concept', request.id ?? identityFor(title));
  const reading =
    request.document === undefined
      ? module.mainDocument
      : await namedDocument(plan, module, request.document, 'module');

  // An anchor is unique in its document, and one that is there already has the explanation.
  const isExplained = specs.readings.get(reading)?.anchors.some((anchor) => anchor.id === id);
  const place = isExplained ? null : await appendSection(plan, reading, explanationSkeleton(id, title));
  const contrasts = contrastsOf(specs, module.id, title);
  const entry = { id, title, owner: module.id, definition, explanation: `${reading}#${id}` };
  const glossary =
    project.glossary === null ? await startGlossary(plan, module.id) : { path: project.glossary, notes: [] };
  await plan.changeText(glossary.path, (text) =>
    updateJson(text, (value) => withEntry(value, id, contrasts.length > 0 ? { ...entry, contrasts } : entry)),
  );
  return {
    notes: [
      `${shortName(module.id)} now has ${id}`,
      place === null
        ? `${plan.root}${reading} explains it already, at its anchor`
        : `write its explanation at ${place}`,
      ...contrasts.map(
        ({ target }) => `${target} has the same title: say how they differ under "contrasts" in the glossary`,
      ),
      ...(SECOND_SENTENCE.test(definition)
        ? ['the Protocol wants a definition of one sentence: move the rest to the explanation']
        : []),
      ...glossary.notes,
    ],
    alsoStage: await filesToStage(plan, module, reading),
  };
}
