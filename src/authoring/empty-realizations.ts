// The Protocol has no realization without entries, so one that a command has emptied goes.
import { refusal } from '../edit/file-edit.js';
import { removeJson } from '../edit/json.js';
import { itemsAt, listOrEmpty } from '../model/formats/protocol-file.js';
import { shortName } from '../model/identity.js';
import type { JsonObject } from '../model/json-value.js';
import { metadataPath } from '../model/paths.js';
import type { Metadata } from '../model/spec-files.js';
import type { Specs } from '../model/specs.js';
import { listed } from '../model/words.js';
import type { ProjectPlan } from './plan.js';

const emptyIn = ({ defines }: Metadata): string[] =>
  defines.filter(({ entries }) => entries.length === 0).map(({ id }) => id);

/** The files in which people refer to a realization, apart from the relations that start at it. */
function referrersOf({ files: { glossary }, metadata, readings, concepts }: Specs, id: string): string[] {
  const isToIt = ({ target }: { target: string }): boolean => target === id;
  return [
    ...metadata
      .values()
      .filter(({ relates }) => relates.some(isToIt))
      .map(({ reading }) => metadataPath(reading)),
    ...(glossary && concepts.values().some(({ references }) => references.some(isToIt)) ? [glossary.path] : []),
    ...readings
      .values()
      .filter(({ identityLinks }) => identityLinks.some((link) => link.id === id))
      .map(({ path }) => path),
  ];
}

const indexesOf = (json: JsonObject, key: string, isWanted: (item: JsonObject) => boolean): number[] =>
  itemsAt(json, key).flatMap((item, index) => (isWanted(item) ? [index] : []));

async function drop(plan: ProjectPlan, { reading, owner }: Metadata, id: string): Promise<string[]> {
  const { project, specs } = await plan.project();
  const file = metadataPath(reading);
  const json = await plan.json(file);
  const definitions = indexesOf(
    json,
    'defines',
    (item) => item.id === id && item.type === 'realization' && listOrEmpty(item.entries).length === 0,
  );
  if (definitions.length === 0) return [];
  const referrers = referrersOf(specs, id).map((path) => plan.root + path);
  if (referrers.length > 0) {
    const cause = `${id} of ${shortName(owner)} is left with no entry, which Concorde refuses, and is named in ${listed(referrers, 5)}`;
    if (project.policy.profile === 'concorde')
      throw refusal(`${cause}. Remove those references, or give it an entry first.`);
    return [`${cause}. Remove it with those references, or give it an entry`];
  }
  const relations = indexesOf(json, 'relations', ({ source }) => source === id);
  await plan.changeText(file, (text) => removeJson(text, ['defines'], definitions));
  if (relations.length > 0) await plan.changeText(file, (text) => removeJson(text, ['relations'], relations));
  return [`${id} is removed${relations.length > 0 ? ' with its relations' : ''}, since it has no entry left`];
}

/** Call it once the entries are settled. One that was empty `before` is left alone. Returns a sentence for each. */
export async function dropEmptyRealizations(plan: ProjectPlan, before: Specs): Promise<string[]> {
  const old = new Set(before.metadata.values().flatMap(emptyIn));
  const notes: string[] = [];
  for (const holder of (await plan.project()).specs.metadata.values())
    for (const id of emptyIn(holder)) if (!old.has(id)) notes.push(...(await drop(plan, holder, id)));
  return notes;
}
