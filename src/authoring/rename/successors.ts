// Tells from the history that a Module was renamed. Work that began before a rename merges with it cleanly, and
// then names a Module that is not there.
import { CommitTree } from '../../git/commit-tree.js';
import { commitsBeforeEditing } from '../../git/former-paths.js';
import { subtree, type Tree } from '../../git/tree.js';
import { unique } from '../../model/collections.js';
import { parseJsonBytes } from '../../model/formats/json-file.js';
import { itemsAt, listOrEmpty, objectOrEmpty } from '../../model/formats/protocol-file.js';
import { fullName, isIdentity, shortName } from '../../model/identity.js';
import { type JsonObject, sameJson } from '../../model/json-value.js';
import { LIMITS } from '../../model/limits.js';
import { metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import type { ProjectPlan } from '../plan.js';
import { refreshMirror } from '../registry.js';
import { carryReferences } from './carry.js';
import type { Renaming } from './references.js';

/** A record of the registry, with its metadata. */
export interface Recorded {
  record: JsonObject;
  metadata: unknown;
}

export const metadataOf = ({ entry }: JsonObject): string => metadataPath(String(entry));

export const entriesIn = (metadata: unknown): string[] =>
  itemsAt(metadata, 'defines')
    .flatMap(({ entries }) => listOrEmpty(entries).map(String))
    .sort();

const identitiesIn = (metadata: unknown): unknown[] =>
  [objectOrEmpty(objectOrEmpty(metadata).document), ...itemsAt(metadata, 'defines')].map(({ id }) => id);

async function jsonIn(tree: Tree, path: string): Promise<unknown> {
  const content = (await tree.read([path], LIMITS.fileBytes)).get(path);
  const parsed = content && 'bytes' in content ? parseJsonBytes(path, content.bytes) : null;
  return parsed && 'value' in parsed ? parsed.value.json : undefined;
}

/** Each of some Modules as this branch last had it, with the Modules that there were then. */
export async function lastRecorded(
  { checkout, root }: ProjectPlan,
  ids: readonly string[],
): Promise<(Recorded & { contemporaries: unknown[] })[]> {
  const wanted = new Set(ids.filter(isIdentity));
  if (wanted.size === 0) return [];
  const found = [];
  for (const commit of await commitsBeforeEditing(checkout, root + REGISTRY_PATH, [...wanted])) {
    const tree = subtree(new CommitTree(checkout.objects, commit), root);
    const records = itemsAt(await jsonIn(tree, REGISTRY_PATH), 'modules');
    const contemporaries = records.map(({ id }) => id);
    for (const record of records)
      if (wanted.delete(String(record.id)))
        found.push({ record, metadata: await jsonIn(tree, metadataOf(record)), contemporaries });
    if (wanted.size === 0) break;
  }
  return found;
}

/** A new Module is a former one under another name if it has the same main document, or else the same entries. */
export function renamingAmong(former: Recorded, added: readonly Recorded[]): Renaming[] {
  const entries = entriesIn(former.metadata);
  const successor =
    added.find(({ record }) => record.entry === former.record.entry) ??
    added.find(({ metadata }) => entries.length > 0 && sameJson(entries, entriesIn(metadata)));
  if (!successor) return [];
  const [from, to] = [String(former.record.id), String(successor.record.id)];
  const renamed = identitiesIn(successor.metadata);
  const kept = new Set(renamed);
  const pairs = identitiesIn(former.metadata).flatMap((id, index): [string, string][] =>
    kept.has(id) ? [] : [[String(id), String(renamed[index] ?? id)]],
  );
  return [{ from, to, identities: new Map([...pairs, [from, to]]), folder: null }];
}

async function unknownModules(plan: ProjectPlan): Promise<string[]> {
  const { project, specs } = await plan.project();
  const inBlocks = specs.modules
    .values()
    .flatMap(({ block: { uses, contains, includes, participates } }) => [
      ...[...uses, ...contains, ...includes.filter(({ kind }) => kind === 'module')].map(({ target }) => target),
      ...participates.map(({ peer }) => peer),
    ]);
  return unique([
    ...inBlocks,
    ...specs.metadata.values().map(({ owner }) => owner),
    ...specs.concepts.values().map(({ owner }) => owner),
    ...project.policy.modules.map(({ key }) => fullName(key.toLowerCase())),
  ]).filter((id) => !specs.modules.has(id) && !specs.modules.has(shortName(id)));
}

/** Carries what still names a renamed Module over to it. Returns a sentence for each. */
export async function followRenames(plan: ProjectPlan): Promise<string[]> {
  const { specs } = await plan.project();
  const renamings: Renaming[] = [];
  for (const former of await lastRecorded(plan, await unknownModules(plan))) {
    const added: Recorded[] = [];
    for (const { id, mainDocument } of specs.modules.values())
      if (!former.contemporaries.includes(id))
        added.push({ record: { id, entry: mainDocument }, metadata: await plan.json(metadataPath(mainDocument)) });
    renamings.push(...renamingAmong(former, added));
  }
  if (renamings.length === 0) return [];
  for (const renaming of renamings) await carryReferences(plan, renaming);
  await refreshMirror(plan);
  const left = await unknownModules(plan);
  return renamings.map(({ from, to }) =>
    left.includes(from)
      ? `${shortName(from)} was renamed to ${shortName(to)}, and the policy has settings under both names: join them by hand`
      : `${shortName(from)} was renamed to ${shortName(to)}, so what named it now names that`,
  );
}
