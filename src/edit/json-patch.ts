// Brings a JSON text to a new value in as few edits as it can, so that the rest keeps its layout.
import { applyEdits, findNodeAtLocation, parseTree } from 'jsonc-parser';
import { unique } from '../model/collections.js';
import { listOrEmpty } from '../model/formats/protocol-file.js';
import { canonicalJson, isJsonObject, type JsonObject, type Pointer, sameJson } from '../model/json-value.js';
import { appendJson, removeJson, setJson } from './json.js';

/** What makes two versions of a list's item the same item. */
export function identityOf(item: unknown): string {
  if (!isJsonObject(item)) return canonicalJson(item);
  const { id, kind, type, target, contract, role, peer, author, branch } = item;
  const naming = id === undefined ? [kind, type, target, contract, role, peer, author, branch] : [id];
  return canonicalJson(naming.some((part) => part !== undefined) ? naming : item);
}

/** Respells a key where it stands. */
export function renameKey(text: string, pointer: Pointer, key: string): string {
  const tree = parseTree(text);
  const [name] = (tree && findNodeAtLocation(tree, [...pointer]))?.parent?.children ?? [];
  return name ? applyEdits(text, [{ offset: name.offset, length: name.length, content: JSON.stringify(key) }]) : text;
}

export function removeKey(text: string, pointer: Pointer, key: string): string {
  const tree = parseTree(text);
  const members = (tree && findNodeAtLocation(tree, [...pointer]))?.children ?? [];
  return removeJson(text, pointer, [members.findIndex(({ children }) => children?.[0]?.value === key)]);
}

function patchObject(text: string, before: JsonObject, after: JsonObject, pointer: Pointer): string {
  const changed = Object.entries(after).reduce(
    (patched, [key, value]) => patchJson(patched, before[key], value, [...pointer, key]),
    text,
  );
  return Object.keys(before)
    .filter((key) => !Object.hasOwn(after, key))
    .reduce((patched, key) => removeKey(patched, pointer, key), changed);
}

function patchList(text: string, before: readonly unknown[], after: readonly unknown[], pointer: Pointer): string {
  const patchItems = (start: string, items: readonly unknown[]): string =>
    items.reduce<string>((patched, item, index) => patchJson(patched, item, after[index], [...pointer, index]), start);
  const [had, wanted] = [before.map(identityOf), after.map(identityOf)];
  const staying = new Set(wanted);
  const isKept = (_: unknown, index: number): boolean => staying.has(had[index] ?? '');
  const keepsPlaces = had.length === wanted.length && had.every((id, at) => id === wanted[at] || !staying.has(id));
  if (keepsPlaces) return patchItems(text, before);
  if (!had.filter(isKept).every((id, index) => id === wanted[index])) return setJson(text, pointer, after);
  const kept = before.filter(isKept);
  const dropped = [...had.keys()].filter((index) => !isKept(null, index));
  const extended = appendJson(text, pointer, after.slice(kept.length));
  return patchItems(removeJson(extended, pointer, dropped), kept);
}

/** `before` is the value that the text has at `pointer`. */
export function patchJson(text: string, before: unknown, after: unknown, pointer: Pointer = []): string {
  if (sameJson(before, after)) return text;
  if (isJsonObject(before) && isJsonObject(after)) return patchObject(text, before, after, pointer);
  if (Array.isArray(before) && Array.isArray(after)) return patchList(text, before, after, pointer);
  return setJson(text, pointer, after);
}

/** The same for a change that is given as a function of the value. The text must be JSON. */
export function transformJson(text: string, transform: (value: unknown) => unknown): string {
  const value: unknown = JSON.parse(text);
  return patchJson(text, value, transform(value));
}

/** A value with each of its strings replaced. `key` is the nearest key above the string. */
export function mapStrings(value: unknown, replace: (text: string, key: string) => string, key = ''): unknown {
  if (typeof value === 'string') return replace(value, key);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, replace, key));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, replace, name)]));
}

/** An object with some of its lists rewritten, if it has them. */
export function withLists(value: unknown, lists: Record<string, (item: unknown) => unknown[]>): unknown {
  if (!isJsonObject(value)) return value;
  const rewritten = Object.entries(lists)
    .filter(([key]) => Array.isArray(value[key]))
    .map(([key, rewrite]) => [key, unique(listOrEmpty(value[key]).flatMap(rewrite))]);
  return { ...value, ...Object.fromEntries(rewritten) };
}
