// Splits a Gradle script, in Groovy or Kotlin, into statements. It makes one pass, and never goes back.
import { lineCounter } from '../model/formats/text.js';
import { ManifestFault, type ManifestText } from './manifest.js';

export interface Token {
  kind: 'word' | 'string' | 'mark';
  /** A string's is what stands between its quotes. */
  text: string;
  line: number;
}

const WORD = /[\w$\u0080-\uffff]+/y;
/** After one of these, a slash in Groovy opens a string and does not divide. */
const BEFORE_A_VALUE = /^[(,=~:[!&|?]$/;
const CONTINUES = /^[,=.+]$/;

export const isMark = (token: Token | undefined, text: string): boolean =>
  token?.kind === 'mark' && token.text === text;

export const wordOf = (token: Token | undefined): string => (token?.kind === 'word' ? token.text : '');

function quoteAt(text: string, at: number): string {
  const quote = text.charAt(at);
  return quote !== '/' && text.startsWith(quote.repeat(3), at) ? quote.repeat(3) : quote;
}

/** Where a string's text ends, or -1. One that must fit a line ends with it, so a misread quote costs no more. */
function endOfString(text: string, start: number, isKotlin: boolean): number {
  const quote = quoteAt(text, start);
  const closers = [quote];
  for (let at = start + quote.length; at < text.length; at += 1) {
    const [closer = '', character] = [closers.at(-1), text.charAt(at)];
    if (text.startsWith(closer, at) && !(closer.length === 3 && text.charAt(at + 3) === character)) {
      closers.pop();
      if (closers.length === 0) return at;
      at += closer.length - 1;
    } else if (closer === '}') {
      if (!`{"'`.includes(character)) continue;
      const opened = character === '{' ? '}' : quoteAt(text, at);
      closers.push(opened);
      at += opened.length - 1;
    } else if (character === '\n' && closer.length === 1) return at;
    else if (character === '\\' && !(isKotlin && closer.length === 3)) at += 1;
    else if (closer.startsWith('"') && text.startsWith('${', at)) {
      closers.push('}');
      at += 1;
    }
  }
  return closers.length === 1 && quote.length === 1 ? text.length : -1;
}

/** Just past a block comment, or -1. Kotlin's nest. */
function endOfComment(text: string, start: number, isKotlin: boolean): number {
  let depth = 1;
  for (let at = start + 2; at < text.length; at += 1) {
    const step = text.startsWith('*/', at) ? -1 : isKotlin && text.startsWith('/*', at) ? 1 : 0;
    depth += step;
    if (depth === 0) return at + 2;
    if (step !== 0) at += 1;
  }
  return -1;
}

function tokensOf({ path, text }: ManifestText): Token[] {
  const isKotlin = path.endsWith('.kts');
  const lineAt = lineCounter(text);
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const [character, line, last] = [text.charAt(at), lineAt(at), tokens.at(-1)];
    const opensSlashy = character === '/' && !isKotlin && last?.kind === 'mark' && BEFORE_A_VALUE.test(last.text);
    if (character !== '\n' && character.trim() === '') at += 1;
    else if (text.startsWith('//', at)) at = Math.max(text.indexOf('\n', at), 0) || text.length;
    else if (text.startsWith('/*', at)) {
      at = endOfComment(text, at, isKotlin);
      if (at === -1) throw new ManifestFault(path, line, 'has a comment that is never closed');
    } else if (!isKotlin && text.startsWith('$/', at)) {
      const end = text.indexOf('/$', at + 2);
      if (end === -1) throw new ManifestFault(path, line, 'has a string that is never closed');
      tokens.push({ kind: 'string', text: text.slice(at + 2, end), line });
      at = end + 2;
    } else if (character === '"' || character === "'" || opensSlashy) {
      const [{ length }, end] = [quoteAt(text, at), endOfString(text, at, isKotlin)];
      if (end === -1) throw new ManifestFault(path, line, 'has a string that is never closed');
      tokens.push({ kind: 'string', text: text.slice(at + length, end), line });
      at = text.charAt(end) === '\n' ? end : end + length;
    } else {
      WORD.lastIndex = at;
      const word = WORD.exec(text)?.[0];
      tokens.push({ kind: word ? 'word' : 'mark', text: word ?? character, line });
      at += word?.length ?? 1;
    }
  }
  return tokens;
}

/**
 * Calls `visit` with each statement and the context of its block. A statement that opens a block ends at the brace,
 * and what `visit` returns for it is that block's context.
 */
export function visitStatements<Context>(
  source: ManifestText,
  outermost: Context,
  visit: (statement: readonly Token[], context: Context, opensBlock: boolean) => Context,
): void {
  const tokens = tokensOf(source);
  const around: { context: Context; brackets: number }[] = [];
  let block = { context: outermost, brackets: 0 };
  let statement: Token[] = [];
  const finish = (opensBlock = false): Context => {
    const finished = statement;
    statement = [];
    return finished.length > 0 ? visit(finished, block.context, opensBlock) : block.context;
  };
  for (const [index, token] of tokens.entries()) {
    const mark = token.kind === 'mark' ? token.text : '';
    if (mark === '{') {
      around.push(block);
      block = { context: finish(true), brackets: 0 };
    } else if (mark === '}') {
      finish();
      block = around.pop() ?? block;
    } else if (mark === ';') finish();
    else if (mark === '\n') {
      const [last, next] = [statement.at(-1), tokens[index + 1]];
      const goesOn = (last?.kind === 'mark' && CONTINUES.test(last.text)) || isMark(next, '{') || isMark(next, '.');
      if (block.brackets <= 0 && !goesOn) finish();
    } else {
      if (mark === '(' || mark === '[') block.brackets += 1;
      if (mark === ')' || mark === ']') block.brackets = Math.max(0, block.brackets - 1);
      statement.push(token);
    }
  }
  finish();
}

const MOST_ARGUMENT_TOKENS = 16;

/** The path of a call `project(…)` that starts at this token, and the index just past the call. */
export function projectCallAt(statement: readonly Token[], at: number): { path: string; end: number } | null {
  if (!/^(?:project|findProject)$/.test(wordOf(statement[at])) || !isMark(statement[at + 1], '(')) return null;
  const following = statement.slice(at + 2, at + 2 + MOST_ARGUMENT_TOKENS);
  const close = following.findIndex((token) => isMark(token, ')'));
  const given = following.slice(0, close === -1 ? undefined : close);
  const named = given.findIndex(({ text }) => text === 'path');
  const index = named === -1 || given.length === 1 ? 0 : named + 2;
  const path = given[index];
  if (path?.kind !== 'string' || path.text.includes('$') || isMark(given[index + 1], '+')) return null;
  return { path: path.text, end: at + 3 + given.length };
}
