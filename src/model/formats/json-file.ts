import { isUtf8 } from 'node:buffer';
import * as z from 'zod/mini';
import { jsonText, type Pointer } from '../json-value.js';
import type { Fault } from '../spec-files.js';
import { fileFault } from '../spec-files.js';
import { parseJsonText, positionsOf } from './json.js';
import { positionAt } from './text.js';

export type Parsed<T> = { value: T } | { faults: Fault[] };

const MOST_FAULTS = 50;
const LONGEST_FULLY_REPORTED = 128 * 1024;

const fieldName = (pointer: Pointer): string =>
  pointer.map((step, index) => (typeof step === 'number' ? `[${step}]` : index > 0 ? `.${step}` : step)).join('');

const KINDS = new Map([
  ['array', 'a list'],
  ['object', 'an object'],
  ['record', 'an object'],
  ['int', 'a whole number'],
  ['boolean', 'true or false'],
]);

/** Words for zod's stock issues, written to follow a field's name. */
function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${KINDS.get(issue.expected) ?? `a ${issue.expected}`}`;
  if (issue.code === 'invalid_value') {
    return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}, not ${jsonText(issue.input).slice(0, 60)}`;
  }
  if (issue.code === 'too_small')
    return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'must not be empty';
  return undefined;
}

function schemaFaults(path: string, text: string, issues: readonly z.core.$ZodIssue[]): Fault[] {
  const shown = issues.slice(0, MOST_FAULTS).map((issue) => {
    const field = issue.path.filter((step) => typeof step !== 'symbol');
    const pointer = issue.code === 'unrecognized_keys' ? [...field, ...issue.keys.slice(0, 1)] : field;
    const cause = field.length > 0 ? `has a fault: ${fieldName(field)} ${issue.message}` : issue.message;
    return { pointer, cause };
  });
  const positions = positionsOf(
    text,
    shown.map(({ pointer }) => pointer),
  );
  return shown.map(({ cause }, index) => ({ ...fileFault(path, cause), ...positions[index] }));
}

const UTF8 = new TextDecoder();

/** A file's bytes as strict JSON, with its text. The Protocol allows only UTF-8. */
export function parseJsonBytes(path: string, bytes: Buffer): Parsed<{ json: unknown; text: string }> {
  const text = UTF8.decode(bytes);
  const parsed = isUtf8(bytes) ? parseJsonText(text) : null;
  if (parsed && 'value' in parsed) return { value: { json: parsed.value, text } };
  if (bytes.subarray(0, 4).includes(0)) return { faults: [fileFault(path, 'is saved as UTF-16: save it as UTF-8')] };
  if (parsed) return { faults: parsed.faults.map((fault) => ({ path, ...fault, overLimit: parsed.overLimit })) };
  const cause = 'is not UTF-8 (perhaps Latin-1 or Windows-1252): save it as UTF-8';
  return { faults: [{ ...fileFault(path, cause), ...positionAt(text, text.indexOf('\uFFFD')) }] };
}

/** Checks parsed JSON against a schema, and places each fault in the text. */
export function checkJson<T>(
  path: string,
  source: { json: unknown; text: string },
  schema: z.core.$ZodType<T>,
): Parsed<T> {
  // Collecting every issue of a huge file that is nothing but faults would exhaust the heap.
  const options = { error: wording, abortEarly: source.text.length > LONGEST_FULLY_REPORTED };
  const result = z.safeParse(schema, source.json, options);
  return result.success ? { value: result.data } : { faults: schemaFaults(path, source.text, result.error.issues) };
}

export function parseJsonFile<T>(path: string, bytes: Buffer, schema: z.core.$ZodType<T>): Parsed<T> {
  const parsed = parseJsonBytes(path, bytes);
  return 'faults' in parsed ? parsed : checkJson(path, parsed.value, schema);
}
