import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Pointer } from '../json-value.js';
import { isJsonObject } from '../json-value.js';
import { figure, LIMITS } from '../limits.js';
import { type Position, positionsIn } from './text.js';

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

export interface TextFault extends Position {
  cause: string;
}

const MOST_FAULTS = 20;

const CAUSES = new Map([
  ['InvalidSymbol', 'text that is not JSON (strings and keys need straight double quotes)'],
  ['InvalidNumberFormat', 'a malformed number'],
  ['PropertyNameExpected', 'no key in double quotes where one is expected'],
  ['ValueExpected', 'no value where one is expected'],
  ['ColonExpected', 'a missing colon'],
  ['CommaExpected', 'a missing comma'],
  ['CloseBraceExpected', 'a "{" that is never closed'],
  ['CloseBracketExpected', 'a "[" that is never closed'],
  ['EndOfFileExpected', 'text after the end of the JSON value'],
  ['InvalidCommentToken', 'a comment, which JSON does not allow: remove it'],
  ['UnexpectedEndOfComment', 'a comment, which JSON does not allow: remove it'],
  ['UnexpectedEndOfString', 'a string that is never closed'],
  ['UnexpectedEndOfNumber', 'a malformed number'],
  ['InvalidUnicode', 'a malformed \\u escape'],
  ['InvalidEscapeCharacter', 'a backslash that starts no escape (paths use forward slashes)'],
  ['InvalidCharacter', 'a control character inside a string'],
]);

function describe(text: string, code: string, offset: number): { offset: number; cause: string } {
  const before = text.slice(0, offset).trimEnd();
  if (before.endsWith(',') && /[\]}]/.test(text.charAt(offset))) {
    return { offset: before.length - 1, cause: 'has a trailing comma, which JSON does not allow: remove it' };
  }
  if (/[^\S \t\r\n]|\p{Cf}|\p{Cc}/u.test(text.charAt(offset)) && code === 'InvalidSymbol') {
    const point = text.charCodeAt(offset).toString(16).toUpperCase().padStart(4, '0');
    return { offset, cause: `has an invisible character, U+${point}: remove it, or use an ordinary space` };
  }
  return { offset, cause: `has ${CAUSES.get(code) ?? 'a syntax error'}` };
}

/** Why a text is not strict JSON, in words that name the cause. Only a faulty file pays for this. */
export function syntaxFaults(text: string): TextFault[] {
  const positionAt = positionsIn(text);
  const markers = [...text.matchAll(/^<{7}(?: |$)/gm)];
  const conflicts = markers.length > 0 ? markers : [...text.matchAll(/^(?:={7}|>{7})(?: |$)/gm)];
  if (conflicts.length > 0) {
    const cause = 'has leftover merge conflict markers: resolve the conflict';
    return conflicts.slice(0, MOST_FAULTS).map(({ index }) => ({ ...positionAt(index), cause }));
  }
  if (text.trim() === '') return [{ line: 1, column: 1, cause: 'is empty' }];
  if (text.startsWith('```'))
    return [{ line: 1, column: 1, cause: 'is wrapped in a Markdown fence: remove the backticks' }];
  if (text.startsWith('version https://git-lfs')) {
    return [{ line: 1, column: 1, cause: 'is a Git LFS pointer: store the file in Git itself' }];
  }

  const faults = new Map<number, TextFault>();
  const report = (offset: number, cause: string): void => {
    const position = positionAt(offset);
    // Later errors on a line are the parser stumbling over the first.
    if (!faults.has(position.line)) faults.set(position.line, { ...position, cause });
  };
  const keys: Set<string>[] = [];
  let errors = 0;
  visit(
    text,
    {
      onObjectBegin: () => {
        keys.push(new Set());
      },
      onObjectEnd: () => {
        keys.pop();
      },
      onObjectProperty: (key, offset) => {
        if (keys.at(-1)?.has(key)) report(offset, `repeats the key ${JSON.stringify(key)}: keep one`);
        keys.at(-1)?.add(key);
      },
      onError: (code, offset) => {
        errors += 1;
        if (errors > MOST_FAULTS * 2) return;
        const fault = describe(text, printParseErrorCode(code), offset);
        report(fault.offset, fault.cause);
      },
    },
    { disallowComments: true },
  );
  return faults.size > 0 ? [...faults.values()].slice(0, MOST_FAULTS) : [{ line: 1, column: 1, cause: 'is not JSON' }];
}

const keyOf = (pointer: Pointer): string => JSON.stringify(pointer);

/** Where each pointer's value starts. A value that is missing is placed at its nearest parent. */
export function positionsOf(text: string, pointers: readonly Pointer[]): Position[] {
  const chains = pointers.map((pointer) => pointer.map((_, end) => keyOf(pointer.slice(0, pointer.length - end))));
  const wanted = new Set(chains.flat());
  const offsets = new Map<string, number>();
  /** Returns whether anything wanted lies here or below, so that the visitor skips the rest. */
  const enter = (offset: number, pointer: Pointer): boolean => {
    const key = keyOf(pointer);
    if (pointer.length > 0 && !wanted.has(key)) return false;
    offsets.set(key, offset);
    return true;
  };
  visit(text, {
    onObjectBegin: (offset, _length, _line, _column, pointer) => enter(offset, pointer()),
    onArrayBegin: (offset, _length, _line, _column, pointer) => enter(offset, pointer()),
    // The visitor stops skipping only if it has these two.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
    onLiteralValue: (_value, offset, _length, _line, _column, pointer) => {
      enter(offset, pointer());
    },
  });
  const positionAt = positionsIn(text);
  return chains.map((chain) => positionAt(offsets.get(chain.find((key) => offsets.has(key)) ?? keyOf([])) ?? 0));
}
