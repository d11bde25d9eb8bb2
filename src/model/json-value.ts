export type JsonObject = Readonly<Record<string, unknown>>;

/** The keys and indexes that lead to a value in a JSON file. */
export type Pointer = readonly (string | number)[];

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const omit = (object: JsonObject, ...keys: string[]): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

/** Equality of JSON values: key order is free, array order is not. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  // Plain loops, since a hook compares every record and every glossary entry.
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index += 1) if (!sameJson(a[index], b[index])) return false;
    return true;
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  let unmatched = Object.keys(b).length;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || (a[key] !== b[key] && !sameJson(a[key], b[key]))) return false;
    unmatched -= 1;
  }
  return unmatched === 0;
}

/** One text for all equal values, to hash. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isJsonObject(value)) return JSON.stringify(value) ?? 'null';
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${members.join(',')}}`;
}

/** A number that a double would round is held as an object, which compares and caches like any other value. */
export const exactNumberText = (digits: string): string => `{"\\u0000":"${digits}"}`;

const EXACT_NUMBER = /\{\s*"\\u0000": ?"(-?\d[-+.\de]*)"\s*\}/g;

/** `JSON.stringify`, with each such number as its digits. */
export const jsonText = (value: unknown, indent: string | number = 0): string =>
  JSON.stringify(value, null, indent).replace(EXACT_NUMBER, '$1');

/** The layout of the Protocol's JSON files. */
export const formatJson = (value: unknown): string => `${jsonText(value, 2)}\n`;
