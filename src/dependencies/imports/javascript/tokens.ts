/// <reference path="./sucrase.d.ts" />
// Only a parser can tell a regular expression or JSX text from code. Where it gives up, a tokenizer guesses.

import jsTokens from 'js-tokens';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';
import { initParser, state } from 'sucrase/dist/esm/parser/traverser/base.js';
import { parseFile } from 'sucrase/dist/esm/parser/traverser/index.js';
import { CONFLICT_START } from '../../../model/formats/text.js';
import { CAUSES, type ScanFault } from '../import.js';

/** Its text is as in the file. Only a string's starts with a quote. */
export interface Span {
  start: number;
  end: number;
}

export interface Dialect {
  hasJsx: boolean;
  isTypeScript: boolean;
}

const MOST_REREADINGS = 20;

/** The parser backs up where code is ambiguous, and nested cases of that would take exponential time. */
function limitRereading(length: number): void {
  let left = MOST_REREADINGS * (length + 1000);
  const restore = state.restoreFromSnapshot.bind(state);
  state.restoreFromSnapshot = (snapshot) => {
    left -= (state.error && 'pos' in state.error ? Number(state.error.pos) : state.pos) - snapshot.pos;
    if (left < 0) throw new RangeError('The parser backed up too often');
    restore(snapshot);
  };
}

function parse(text: string, { hasJsx, isTypeScript }: Dialect): ScanFault | null {
  initParser(text, hasJsx, isTypeScript, !isTypeScript);
  limitRereading(text.length);
  try {
    parseFile();
  } catch (error) {
    // It throws, and does not record, some syntax errors.
    if (!state.error)
      return { at: state.start, cause: error instanceof RangeError ? CAUSES.nesting : 'has a syntax error' };
  }
  if (!state.error) return null;
  const conflict = text.search(CONFLICT_START);
  if (conflict !== -1) return { at: conflict, cause: CAUSES.conflict };
  const at = 'pos' in state.error ? Number(state.error.pos) : 0;
  if (/^Unterminated (?:string|template)/.test(state.error.message)) return { at, cause: CAUSES.string };
  return { at, cause: state.error.message.startsWith('Unterminated comment') ? CAUSES.comment : 'has a syntax error' };
}

function parsedSpans(): Span[] {
  const spans: Span[] = [];
  const { tokens } = state;
  tokens.forEach((token, index) => {
    const before = tokens[index - 1];
    // The parser splits a template at its backticks.
    const isPlainTemplate = before?.type === TokenType.backQuote && tokens[index + 1]?.type === TokenType.backQuote;
    if (token.type === TokenType.template && isPlainTemplate)
      spans.push({ start: token.start - 1, end: token.end + 1 });
    else if (!IS_TEXT.has(token.type)) spans.push(token);
  });
  return spans;
}

const IS_TEXT = new Set([TokenType.template, TokenType.backQuote, TokenType.jsxText, TokenType.jsxEmptyText]);

function guessedSpans(text: string, { hasJsx }: Dialect): Span[] {
  const spans: Span[] = [];
  let end = 0;
  try {
    for (const token of hasJsx ? jsTokens(text, { jsx: true }) : jsTokens(text)) {
      const start = end;
      end += token.value.length;
      const isCode = /^(?:IdentifierName|Punctuator|StringLiteral|NoSubstitutionTemplate)$/.test(token.type);
      if (isCode && !('closed' in token && !token.closed)) spans.push({ start, end });
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return spans;
}

/** Valid code that the parser stops at: a parameter's decorator, an import's phase, and a type's import attributes. */
function isBeyondParser(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(at - 40, 0), at), text.slice(at, at + 40)];
  return /^(?:@[\w$]|,\s*\{\s*with\b)/.test(after) || /\bimport\s+(?:defer|source)\s+$/.test(before);
}

export function tokenizeScript(text: string, dialect: Dialect): { spans: Span[]; fault: ScanFault | null } {
  const fault = parse(text, dialect);
  if (fault === null) return { spans: parsedSpans(), fault };
  return { spans: guessedSpans(text, dialect), fault: isBeyondParser(text, fault.at) ? null : fault };
}
