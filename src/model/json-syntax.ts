import { printParseErrorCode, visit } from 'jsonc-parser';
import { type Position, positionsIn } from './text.js';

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
