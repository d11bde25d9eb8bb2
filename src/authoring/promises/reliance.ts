// Edits to the `relies_on` of a Module's `uses`.
import { refusal } from '../../edit/file-edit.js';
import { appendJson, removeJson, removeKey } from '../../edit/json.js';
import type { StructureRule } from '../../judge/rule.js';
import { reliesOnLinked } from '../../judge/rules/links.js';
import { contextReconciled } from '../../judge/rules/references.js';
import { unique } from '../../model/collections.js';
import { nearest, shortName } from '../../model/identity.js';
import { metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import type { RegisteredModule } from '../../model/spec-files.js';
import type { Specs } from '../../model/specs.js';
import { listed, names } from '../../model/words.js';
import type { PlanResult, ProjectPlan } from '../plan.js';
import { refreshMirror } from '../registry.js';
import { existingProject, requestedModule } from '../request.js';
import { edgesOf, planUses, requestedUses, setEdges, type UsesEdit, without } from '../uses.js';
import { PREFIXES } from './wording.js';

function promisesOf(specs: Specs, owner: string): string[] {
  const documents = specs.modules.get(owner)?.documents ?? [];
  const defined = documents.flatMap((reading) => specs.readings.get(reading)?.promises ?? []);
  return [...defined, ...specs.concepts.values().filter((concept) => concept.owner === owner)].map(({ id }) => id);
}

/** The candidate that was meant, if any. Its prefix may be left out where only one fits. */
function meantBy(typed: string, candidates: readonly string[]): string | undefined {
  if (candidates.includes(typed)) return typed;
  const fitting = Object.values(PREFIXES).flatMap((prefix) =>
    candidates.includes(prefix + typed) ? prefix + typed : [],
  );
  if (fitting.length > 1) throw refusal(`"${typed}" fits ${listed(fitting)}. Give the whole identity.`);
  return fitting[0];
}

function ownedPromise(specs: Specs, targets: readonly string[], typed: string): string {
  const owned = targets.flatMap((target) => promisesOf(specs, target));
  const id = meantBy(typed, owned);
  if (id !== undefined) return id;
  const [owners, likely] = [specs.ownersOf(typed), nearest(typed, owned)];
  if (owners.length > 0) throw refusal(`${typed} belongs to ${names(owners)}, and not to ${names(targets)}.`);
  const help = likely === null ? 'Add one with `writeset new`.' : `Did you mean ${likely}?`;
  throw refusal(
    `${JSON.stringify(typed)} is no requirement, scenario, contract or concept of ${names(targets)}. ${help}`,
  );
}

const relianceOn = ({ block }: RegisteredModule, target: string): string[] =>
  block.uses.find((relation) => relation.target === target)?.reliesOn ?? [];

/** `edit` gets the metadata's text and the place of the relation in it. */
function editRelation(
  plan: ProjectPlan,
  { mainDocument, block }: RegisteredModule,
  target: string,
  edit: (text: string, relation: readonly (string | number)[]) => string,
): Promise<void> {
  const index = block.uses.findIndex((relation) => relation.target === target);
  return plan.changeText(metadataPath(mainDocument), (text) => edit(text, ['module', 'uses', index]));
}

const addReliance = (plan: ProjectPlan, module: RegisteredModule, target: string, ids: string[]): Promise<void> =>
  editRelation(plan, module, target, (text, relation) => appendJson(text, [...relation, 'relies_on'], ids));

/** What one of the structure rules misses in a Module's metadata, as planned so far. */
async function missedBy(rule: StructureRule, plan: ProjectPlan, { documents }: RegisteredModule): Promise<string[]> {
  const files = documents.map(metadataPath);
  const findings = rule.inspect(await plan.snapshot()).filter(({ place }) => place && files.includes(place.path));
  return unique(findings.flatMap(({ subject }) => subject ?? []));
}

/** `relies_on` narrows what a Module reads of the target, so it must list all that the Module's own specs rest on. */
async function keepContext(plan: ProjectPlan, module: RegisteredModule, target: string): Promise<string[]> {
  const { specs } = await plan.project();
  const name = shortName(module.id);
  const notes: string[] = [];
  const reasons: [StructureRule, string][] = [
    [reliesOnLinked, `the prose on its use of ${shortName(target)} links`],
    [contextReconciled, 'it participates in'],
  ];
  for (const [rule, reason] of reasons) {
    const missed = (await missedBy(rule, plan, module)).filter((id) => specs.ownersOf(id).includes(target));
    await addReliance(plan, module, target, missed);
    if (missed.length > 0) notes.push(`${name} also relies on ${listed(missed)}, which ${reason}`);
  }
  // A realization is no promise, so its document is included instead.
  const unread = await missedBy(contextReconciled, plan, module);
  for (const { id, owner, defines } of specs.metadata.values()) {
    const related = listed(defines.map((defined) => defined.id).filter((defined) => unread.includes(defined)));
    if (owner !== target || related === '') continue;
    const inclusion = { kind: 'document', target: id, reason: `It defines ${related}, which this Module relates to.` };
    await plan.changeText(metadataPath(module.mainDocument), (text) =>
      appendJson(text, ['module', 'includes'], [inclusion]),
    );
    notes.push(`${name} now includes ${id}, since it relates to ${related}`);
  }
  return notes;
}

async function rely(plan: ProjectPlan, module: RegisteredModule, target: string, ids: string[]): Promise<string[]> {
  const [name, present] = [shortName(module.id), relianceOn(module, target)];
  const added = without(ids, present);
  const known = without(ids, added);
  await addReliance(plan, module, target, added);
  const edges = await edgesOf(plan, module);
  await setEdges(plan, module, { ...edges, derived: without(edges.derived, [target]) });
  const narrowed = `of the documents of ${shortName(target)}, ${name} now reads only the main one and those with what it relies on`;
  return [
    ...(added.length > 0 ? [`${name} now relies on ${listed(added)}`] : []),
    ...(known.length > 0 ? [`${name} already relies on ${listed(known)}`] : []),
    ...(await keepContext(plan, module, target)),
    ...(present.length === 0 ? [narrowed] : []),
  ];
}

async function addReliances(
  plan: ProjectPlan,
  name: string,
  others: readonly string[],
  typed: readonly string[],
  how: UsesEdit,
): Promise<string[]> {
  const { notes } = await planUses(plan, name, others, how);
  const head = await plan.project();
  const { module, targets } = requestedUses(head, name, others, how);
  const ids = unique(typed.map((text) => ownedPromise(head.specs, targets, text)));
  for (const target of targets) {
    const owned = ids.filter((id) => head.specs.ownersOf(id).includes(target));
    if (owned.length > 0) notes.push(...(await rely(plan, module, target, owned)));
  }
  return notes;
}

/** The `uses` stays. An identity that is no promise any more can still be removed. */
async function removeReliances(
  plan: ProjectPlan,
  name: string,
  others: readonly string[],
  typed: readonly string[],
): Promise<string[]> {
  const head = await existingProject(plan);
  const { module, targets } = requestedUses(head, name, others, 'remove');
  const relied = targets.flatMap((target) => relianceOn(module, target));
  const ids = unique(typed.map((text) => meantBy(text, relied) ?? ownedPromise(head.specs, targets, text)));
  const [user, notes, unknown] = [shortName(module.id), [] as string[], without(ids, relied)];
  for (const target of targets) {
    const present = relianceOn(module, target);
    const kept = without(present, ids);
    if (kept.length === present.length) continue;
    const indexes = present.flatMap((id, index) => (ids.includes(id) ? index : []));
    // The Protocol allows no empty list.
    await editRelation(plan, module, target, (text, relation) =>
      kept.length > 0 ? removeJson(text, [...relation, 'relies_on'], indexes) : removeKey(text, relation, 'relies_on'),
    );
    notes.push(`${user} no longer relies on ${listed(without(present, kept))}`);
    if (kept.length === 0) notes.push(`${user} still uses ${shortName(target)}, and now reads all its documents`);
  }
  return unknown.length > 0 ? [...notes, `${user} did not rely on ${listed(unknown)}`] : notes;
}

/** Each promise goes to whichever of `others` owns it. */
export async function planReliance(
  plan: ProjectPlan,
  name: string,
  others: readonly string[],
  promises: readonly string[],
  how: UsesEdit,
): Promise<PlanResult> {
  const typed = promises.flatMap((text) => text.split(/[\s,]+/)).filter((text) => text !== '');
  if (typed.length === 0) throw refusal('--relies-on names no promise. Give it an identity.');
  const notes = await (how === 'remove'
    ? removeReliances(plan, name, others, typed)
    : addReliances(plan, name, others, typed, how));
  await refreshMirror(plan);
  const { mainDocument } = requestedModule((await plan.project()).project, name);
  return { notes, alsoStage: [metadataPath(mainDocument), REGISTRY_PATH] };
}
