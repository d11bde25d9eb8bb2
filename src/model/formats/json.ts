// Strict JSON, with the place and the cause of each fault.

import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import type { Pointer } from '../json-value.js';
import { isJsonObject } from '../json-value.js';
import { figure, LIMITS } from '../limits.js';
import { withExactNumbers } from './exact-numbers.js';
import type { Position } from './text.js';
import { CONFLICT_START, positionAt } from './text.js';

export interface TextFault extends Position {
  cause: string;
}

export type ParsedJson = { value: unknown } | { faults: TextFault[]; overLimit: boolean };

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

const HAS_MARKERS =
  'has leftover merge conflict markers: resolve the conflict. In a spec file that is not yet added, `writeset registry --write` does that';

const START = { line: 1, column: 1 };
const NOT_JSON = { ...START, cause: 'is not JSON' };

/** The visitor counts from 0. */
const fromOne = (line: number, column: number): Position => ({ line: line + 1, column: column + 1 });

/** Faults that are better named than placed: the text is something other than JSON. */
function foreignFaults(text: string): TextFault[] {
  const marker = CONFLICT_START.test(text) ? new RegExp(CONFLICT_START, 'gm') : /^(?:={7}|>{7})(?: |$)/gm;
  const conflicts: TextFault[] = [];
  for (const { index } of text.matchAll(marker)) {
    conflicts.push({ ...positionAt(text, index), cause: HAS_MARKERS });
    if (conflicts.length === MOST_FAULTS) break;
  }
  if (text.trim() === '') return [{ ...START, cause: 'is empty' }];
  if (text.startsWith('```')) return [{ ...START, cause: 'is wrapped in a Markdown fence: remove the backticks' }];
  if (text.startsWith('version https://git-lfs'))
    return [{ ...START, cause: 'is a Git LFS pointer: store the file in Git itself' }];
  return conflicts;
}

function causeOf(code: string, character: string): string {
  if (code !== 'InvalidSymbol' || !/[^\S \t\r\n]|\p{Cf}|\p{Cc}/u.test(character))
    return `has ${CAUSES.get(code) ?? 'a syntax error'}`;
  const point = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return `has an invisible character, U+${point}: remove it, or use an ordinary space`;
}

/** The visitor can only be stopped by a throw. */
class Enough extends Error {}

/** Reads a text token by token, and builds nothing from it. It is slow, so only a doubtful file pays for it. */
function inspect(text: string): { faults: TextFault[]; overLimit: boolean } {
  const faults = new Map<number, TextFault>();
  const report = (position: Position, cause: string): void => {
    // Later errors on a line are the parser stumbling over the first.
    if (!faults.has(position.line)) faults.set(position.line, { ...position, cause });
    if (faults.size === MOST_FAULTS) throw new Enough();
  };
  const open: Set<string>[] = [];
  const excess: TextFault[] = [];
  let values = 0;
  let comma = { offset: -1, position: START };
  const count = (position: Position): void => {
    values += 1;
    if (open.length > LIMITS.nesting)
      excess.push({ ...position, cause: `nests deeper than the limit of ${LIMITS.nesting} levels` });
    if (values > LIMITS.jsonValues)
      excess.push({ ...position, cause: `holds more than the limit of ${figure(LIMITS.jsonValues)} values` });
    if (excess.length > 0) throw new Enough();
  };
  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    open.push(new Set());
    count(fromOne(line, column));
  };
  const end = (): void => {
    open.pop();
  };
  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onSeparator(mark, offset, _length, line, column) {
      if (mark !== ',') return;
      comma = { offset, position: fromOne(line, column) };
      count(comma.position);
    },
    onObjectProperty(key, _offset, _length, line, column) {
      if (open.at(-1)?.has(key)) report(fromOne(line, column), `repeats the key ${JSON.stringify(key)}: keep one`);
      open.at(-1)?.add(key);
    },
    onError(code, offset, _length, line, column) {
      const character = text.charAt(offset);
      if (/[\]}]/.test(character) && comma.offset !== -1 && text.slice(comma.offset + 1, offset).trim() === '')
        report(comma.position, 'has a trailing comma, which JSON does not allow: remove it');
      else report(fromOne(line, column), causeOf(printParseErrorCode(code), character));
    },
  };
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  if (excess.length > 0) return { faults: excess, overLimit: true };
  const foreign = faults.size > 0 ? foreignFaults(text) : [];
  return { faults: foreign.length > 0 ? foreign : [...faults.values()], overLimit: false };
}

/** Why a text is not strict JSON, in words that name the cause. */
export const syntaxFaults = (text: string): TextFault[] => inspect(text).faults;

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

const QUOTE = 0x22;

/** At least the keys that a text spells out: each colon after a quote, or after the white space that sorts before it. */
function mostKeysIn(text: string): number {
  let keys = 0;
  for (let at = text.indexOf(':'); at !== -1; at = text.indexOf(':', at + 1))
    if (text.charCodeAt(at - 1) <= QUOTE) keys += 1;
  return keys;
}

/** A value takes two characters, one of them a comma or an opening bracket. */
const isSurelySmall = (text: string): boolean =>
  text.length < LIMITS.jsonValues * 2 || text.split(/[,[{]/, LIMITS.jsonValues).length < LIMITS.jsonValues;

/** `JSON.parse` is fast, but it drops a repeated key in silence, and a huge text would exhaust the heap. */
export function parseJsonText(text: string): ParsedJson {
  // Marks inside strings can make either count too high, which only sends the text the slow way.
  const quick = isSurelySmall(text) ? tryParse(text) : null;
  const inspected = quick && quick.keys === mostKeysIn(text) ? null : inspect(text);
  if (inspected && inspected.faults.length > 0) return inspected;
  const exact = withExactNumbers(text);
  const parsed = exact === null ? (quick ?? tryParse(text)) : tryParse(exact);
  return parsed ? { value: parsed.value } : { faults: [NOT_JSON], overLimit: false };
}

/** Where each pointer's value starts. A value that is missing is placed at its nearest parent. */
export function positionsOf(text: string, pointers: readonly Pointer[]): Position[] {
  const keyOf = (pointer: Pointer): string => JSON.stringify(pointer);
  const chains = pointers.map((pointer) => [
    ...pointer.map((_, end) => keyOf(pointer.slice(0, pointer.length - end))),
    keyOf([]),
  ]);
  const wanted = new Set(chains.flat());
  const positions = new Map<string, Position>();
  /** Returns whether anything wanted lies here or below, so that the visitor skips the rest. */
  const enter = (_offset: number, _length: number, line: number, column: number, pointer: () => Pointer): boolean => {
    const key = keyOf(pointer());
    if (wanted.has(key)) positions.set(key, fromOne(line, column));
    return wanted.has(key);
  };
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    // The visitor stops skipping only if it has these two.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
    onLiteralValue: (_value, ...place) => {
      enter(...place);
    },
  });
  return chains.map((chain) => chain.map((key) => positions.get(key)).find(Boolean) ?? START);
}
