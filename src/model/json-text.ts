import { syntaxFaults, type TextFault } from './json-syntax.js';
import { isJsonObject } from './json-value.js';
import { figure, LIMITS } from './limits.js';
import { positionsIn } from './text.js';

export type ParsedJson = { value: unknown } | { faults: TextFault[]; overLimit: boolean };

const [QUOTE, BACKSLASH, COLON, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [
  0x22, 0x5c, 0x3a, 0x2c, 0x5b, 0x5d, 0x7b, 0x7d,
];

function endOfString(text: string, open: number): number {
  for (let close = text.indexOf('"', open + 1); close !== -1; close = text.indexOf('"', close + 1)) {
    let before = close - 1;
    while (text.charCodeAt(before) === BACKSLASH) before -= 1;
    if ((close - before) % 2 === 1) return close;
  }
  return text.length;
}

/** Counts the keys that a text spells out, and stops at a limit before anything is built from it. */
function survey(text: string): { keys: number } | { offset: number; cause: string } {
  let [keys, values, depth] = [0, 0, 0];
  for (let offset = 0; offset < text.length; offset += 1) {
    const code = text.charCodeAt(offset);
    if (code < QUOTE) continue;
    if (code === QUOTE) offset = endOfString(text, offset);
    else if (code === COLON) keys += 1;
    else if (code === COMMA) values += 1;
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth = Math.max(0, depth - 1);
    else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      values += 1;
      depth += 1;
      if (depth > LIMITS.nesting) return { offset, cause: `nests deeper than the limit of ${LIMITS.nesting} levels` };
    }
    if (values > LIMITS.jsonValues) {
      return { offset, cause: `holds more than the limit of ${figure(LIMITS.jsonValues)} values` };
    }
  }
  return { keys };
}

/** NaN for a value that nests too deeply. Plain loops, since this visits every value of every file. */
function countKeys(value: unknown, depth = 1): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > LIMITS.nesting) return Number.NaN;
  let keys = 0;
  if (isJsonObject(value)) for (const key in value) keys += 1 + countKeys(value[key], depth + 1);
  else if (Array.isArray(value))
    for (let index = 0; index < value.length; index += 1) keys += countKeys(value[index], depth + 1);
  return keys;
}

function tryParse(text: string): { value: unknown; keys: number } | null {
  try {
    const value: unknown = JSON.parse(text);
    return { value, keys: countKeys(value) };
  } catch {
    return null;
  }
}

function countColons(text: string): number {
  let colons = 0;
  for (let at = text.indexOf(':'); at !== -1; at = text.indexOf(':', at + 1)) colons += 1;
  return colons;
}

function diagnose(text: string): ParsedJson {
  try {
    return { faults: syntaxFaults(text), overLimit: false };
  } catch {
    // Broken quotes or brackets can hide, from the survey, nesting that overflows the slow parser's stack.
    return { faults: [{ line: 1, column: 1, cause: 'is not JSON' }], overLimit: false };
  }
}

/** Strict JSON. `JSON.parse` is fast but drops a repeated key in silence, so the keys are counted on both sides. */
export function parseJsonText(text: string): ParsedJson {
  // A value takes two characters, so a shorter text is within the limit and safe to parse before its survey.
  const early = text.length < LIMITS.jsonValues * 2 ? tryParse(text) : undefined;
  if (early && early.keys === countColons(text)) return { value: early.value };
  const surveyed = survey(text);
  if ('cause' in surveyed) {
    return { faults: [{ ...positionsIn(text)(surveyed.offset), cause: surveyed.cause }], overLimit: true };
  }
  const parsed = early === undefined ? tryParse(text) : early;
  return parsed?.keys === surveyed.keys ? { value: parsed.value } : diagnose(text);
}
