// The JSON that an agent sends. Every edit waits for the parser to load, and zod's version 3 is much the smallest.
import { z } from 'zod/v3';
import { Failure } from '../failure.js';

export const malformed = (cause: string): Failure =>
  new Failure('payload', `The hook's payload is malformed: ${cause}.`);

/** `at` names the value within the payload. */
export function parsePayload<T>(schema: z.ZodType<T>, value: unknown, ...at: string[]): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const field = [...at, ...(result.error.issues[0]?.path ?? [])].join('.');
  throw malformed(field === '' ? 'it is not a JSON object' : `${field} is missing or has the wrong type`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw malformed(text.trim() === '' ? 'it is empty' : 'it is not JSON');
  }
}

export const TEXT = z.string();
export const OPTIONAL_TEXT = z.optional(TEXT);
