// Rewrites of a spec file's value that leave what they do not know alone.
import { unique } from '../model/collections.js';
import { listOrEmpty } from '../model/formats/protocol-file.js';
import { isJsonObject } from '../model/json-value.js';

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
