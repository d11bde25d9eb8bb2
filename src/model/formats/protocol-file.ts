// What the parsers of the Protocol's files share.
import * as z from 'zod/mini';
import { lazy, repeats } from '../collections.js';
import { isJsonObject, type JsonObject } from '../json-value.js';
import { figure } from '../limits.js';
import { fileFault } from '../spec-files.js';
import { checkJson, type Parsed, parseJsonBytes } from './json-file.js';

type Complain = (fault: string | null, ...path: (string | number)[]) => void;

/** A check of a value that has passed its schema. `complain` with a null fault does nothing. */
export const checking = <T>(inspect: (value: T, complain: Complain) => void): z.core.$ZodCheck<T> =>
  z.check<T>(({ value, issues }) =>
    inspect(value, (message, ...path) => {
      if (message !== null) issues.push({ code: 'custom', input: value, path, message });
    }),
  );

export const listedOnce = (noun: string): z.core.$ZodCheck<{ id: string }[]> =>
  checking((items, complain) => {
    if (new Set(items.map(({ id }) => id)).size === items.length) return;
    for (const [index, { id }] of repeats(items.entries(), ([, item]) => item.id))
      complain(`lists the ${noun} ${id} twice: keep one`, index, 'id');
  });

export const objectOrEmpty = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});
export const listOrEmpty = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const itemsAt = (value: unknown, key: string): JsonObject[] =>
  listOrEmpty(objectOrEmpty(value)[key]).map(objectOrEmpty);

interface ListLimit {
  key: string;
  most: number;
  noun: string;
}

type Schema<Checked> = z.core.$ZodType<Checked, Checked>;

const WORTH_COMPILING_BYTES = 32 * 1024;

/**
 * The schema for one more file of that size. With thousands of files, zod's interpreter would be a fifth of the hook's
 * time, and with one, its compiler would be.
 */
export function compiled<Checked>(schema: Schema<Checked>): (bytes: number) => Schema<Checked> {
  const fast = lazy(() => z.compile(schema));
  let checked = 0;
  return (bytes) => {
    checked += bytes;
    return checked > WORTH_COMPILING_BYTES ? fast() : schema;
  };
}

/** Parses a file, and hands `build` its checked fields and the whole value. Both may hold unknown keys. */
export function parseProtocolFile<Checked, T>(
  path: string,
  bytes: Buffer,
  schemaFor: (bytes: number) => Schema<Checked>,
  build: (checked: Checked, json: JsonObject) => T,
  limit?: ListLimit,
): Parsed<T> {
  const source = parseJsonBytes(path, bytes);
  if ('faults' in source) return source;
  const json = objectOrEmpty(source.value.json);
  if (limit && listOrEmpty(json[limit.key]).length > limit.most) {
    return { faults: [fileFault(path, `lists more than the limit of ${figure(limit.most)} ${limit.noun}`, true)] };
  }
  const { json: value } = source.value;
  const schema = schemaFor(bytes.length);
  const checked = z.validate(schema, value) ? { value } : checkJson(path, source.value, schema);
  return 'faults' in checked ? checked : { value: build(checked.value, json) };
}
