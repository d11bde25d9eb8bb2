// Merges three versions of a spec file by value. Undefined stands for a value that a version lacks.
import { unique } from '../../model/collections.js';
import { listOrEmpty, objectOrEmpty } from '../../model/formats/protocol-file.js';
import { canonicalJson, isJsonObject, jsonText, sameJson } from '../../model/json-value.js';

export interface Sides {
  base: unknown;
  ours: unknown;
  theirs: unknown;
}

export interface Merged {
  value: unknown;
  /** Each value that the two sides changed in different ways, in words. */
  clashes: string[];
}

/** The lists whose order means nothing, and where each side's additions hold beside the other's. No list of people. */
const SETS = new Set([
  ...['modules', 'concepts', 'owns', 'contains', 'uses', 'includes', 'participates', 'relies_on'],
  ...['defines', 'entries', 'pending', 'relations', 'relates', 'testUses', 'split'],
  ...['open', 'generated', 'global', 'bases', 'bots', 'paths'],
]);

const across = ({ base, ours, theirs }: Sides, part: (value: unknown) => unknown): Sides => ({
  base: part(base),
  ours: part(ours),
  theirs: part(theirs),
});

/** What makes two versions of a list's item the same item. */
function identityOf(item: unknown): string {
  if (!isJsonObject(item)) return canonicalJson(item);
  const { id, kind, type, target, contract, role, peer, author, branch } = item;
  const naming = id === undefined ? [kind, type, target, contract, role, peer, author, branch] : [id];
  return canonicalJson(naming.some((part) => part !== undefined) ? naming : item);
}

const isSet = (value: unknown): value is unknown[] =>
  Array.isArray(value) && unique(value.map(identityOf)).length === value.length;

function nameOf(item: unknown): string {
  const { id, target, contract, author } = objectOrEmpty(item);
  return String(id ?? target ?? contract ?? author ?? item);
}

const shown = (value: unknown): string =>
  value === undefined ? 'removed' : isJsonObject(value) ? 'changed' : jsonText(value).slice(0, 80);

function mergeAt(sides: Sides, place: string, key: string, clashes: string[]): unknown {
  const { base, ours, theirs } = sides;
  if (sameJson(ours, theirs) || sameJson(base, theirs)) return ours;
  if (sameJson(base, ours)) return theirs;
  if (isJsonObject(ours) && isJsonObject(theirs)) {
    const members = unique([...Object.keys(ours), ...Object.keys(theirs)]).map((name) => {
      const member = across(sides, (value) => new Map(Object.entries(objectOrEmpty(value))).get(name));
      return [name, mergeAt(member, place ? `${place}.${name}` : name, name, clashes)];
    });
    return Object.fromEntries(members.filter(([, value]) => value !== undefined));
  }
  if (SETS.has(key) && isSet(ours) && isSet(theirs) && isSet(base ?? [])) {
    const byIdentity = (list: unknown[]): Map<string, unknown> => new Map(list.map((item) => [identityOf(item), item]));
    const [had, mine, other] = [byIdentity(listOrEmpty(base)), byIdentity(ours), byIdentity(theirs)];
    return unique([...mine.keys(), ...other.keys()])
      .map((id) => ({ base: had.get(id), ours: mine.get(id), theirs: other.get(id) }))
      .map((item) => mergeAt(item, `${place}[${nameOf(item.ours ?? item.theirs)}]`, '', clashes))
      .filter((item) => item !== undefined);
  }
  clashes.push(`${place} is ${shown(ours)} on one side and ${shown(theirs)} on the other`);
  return ours;
}

export function mergeValues(sides: Sides): Merged {
  const clashes: string[] = [];
  return { value: mergeAt(sides, '', '', clashes), clashes };
}
