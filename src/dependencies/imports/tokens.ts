// One pass over Python, Go, Java or Kotlin that tells code from comments and strings.

import { CAUSES, LONGEST_NAME, type ScanFault } from './import.js';

export interface Token {
  kind: 'word' | 'string' | 'mark';
  /** A string's is without its quotes, and empty if it has code inside. */
  text: string;
  at: number;
  /** How many brackets and strings are open around it. */
  depth: number;
  startsLine: boolean;
}

export interface StringForm {
  quote: string;
  isMultiline: boolean;
  hasEscapes: boolean;
  /** What starts code inside it, up to the matching brace. */
  interpolation?: string;
}

export interface Syntax {
  lineComment: string;
  blockComments: 'none' | 'flat' | 'nested';
  /** The string that opens at a quote, or null if it is a quoted name. */
  stringAt(text: string, at: number): StringForm | null;
}

type Open = { at: number; closer: string } | { at: number; form: StringForm };

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);
const WORD = /[\w$\p{L}\p{N}\p{M}]+/uy;
const SPACE = /[^\S\n]+/y;
const QUOTED_NAME = /`[^`\n]+`/y;

class Tokenizer {
  readonly tokens: Token[] = [];
  fault: ScanFault | null = null;
  private readonly text: string;
  private readonly syntax: Syntax;
  private readonly open: Open[] = [];
  private at = 0;
  private startsLine = true;

  constructor(text: string, syntax: Syntax) {
    this.text = text;
    this.syntax = syntax;
    while (this.at < text.length) {
      const innermost = this.open.at(-1);
      if (innermost && 'form' in innermost) this.readString(innermost.form, innermost.at);
      else this.readCode();
    }
    const left = this.open.at(-1);
    if (left) this.fail(left.at, 'form' in left ? CAUSES.string : `has a "${text[left.at]}" that is never closed`);
  }

  private fail(at: number, cause: string): void {
    this.fault ??= { at, cause };
  }

  private push(kind: Token['kind'], text: string, at: number): void {
    this.tokens.push({ kind, text, at, depth: this.open.length, startsLine: this.startsLine });
    this.startsLine = false;
  }

  private skips(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  private skipLine(): void {
    const end = this.text.indexOf('\n', this.at);
    this.at = end === -1 ? this.text.length : end;
  }

  private readCode(): void {
    const { text, at, syntax } = this;
    const character = text.charAt(at);
    if (character === '\n') {
      this.startsLine = true;
      this.at += 1;
    } else if (this.skips(SPACE)) return;
    else if (this.skips(WORD)) this.push('word', text.slice(at, this.at), at);
    else if (text.startsWith(syntax.lineComment, at)) this.skipLine();
    else if (syntax.blockComments !== 'none' && text.startsWith('/*', at)) this.skipComment();
    else if ('"\'`'.includes(character)) this.readQuote();
    else if (text.startsWith('\\\n', at)) this.at += 2;
    else if (this.startsLine && text.startsWith('<<<<<<<', at)) {
      this.fail(at, CAUSES.conflict);
      this.skipLine();
    } else this.readMark(character);
  }

  private skipComment(): void {
    const { text, at: start } = this;
    let depth = 1;
    for (this.at += 2; depth > 0 && this.at < text.length; ) {
      const opens = this.syntax.blockComments === 'nested' && text.startsWith('/*', this.at);
      const closes = text.startsWith('*/', this.at);
      depth += Number(opens) - Number(closes);
      this.at += opens || closes ? 2 : 1;
    }
    if (depth > 0) this.fail(start, CAUSES.comment);
  }

  private readQuote(): void {
    const { text, at } = this;
    const form = this.syntax.stringAt(text, at);
    if (form) {
      this.open.push({ at, form });
      this.at += form.quote.length;
    } else if (this.skips(QUOTED_NAME)) this.push('word', text.slice(at + 1, this.at - 1), at);
    else this.readMark(text.charAt(at));
  }

  private readMark(mark: string): void {
    const { at, open } = this;
    const [outer, innermost] = [open.at(-2), open.at(-1)];
    this.at += 1;
    // What follows the colon in Python's f"{x:#x}" is text again.
    if (mark === ':' && outer && 'form' in outer && outer.form.interpolation === '{') open.pop();
    else if (innermost && 'closer' in innermost && innermost.closer === mark) open.pop();
    else if (')]}'.includes(mark)) {
      if (innermost) this.fail(innermost.at, `has a "${this.text[innermost.at]}" that is never closed`);
      else this.fail(at, `has a "${mark}" that closes nothing`);
      open.pop();
    } else if (mark === '\0') this.fail(at, 'has a zero byte');
    this.push('mark', mark, at);
    const closer = CLOSERS.get(mark);
    if (closer) open.push({ at, closer });
  }

  /** Up to its end, or to the next code inside it. */
  private readString({ quote, isMultiline, hasEscapes, interpolation }: StringForm, start: number): void {
    const { text } = this;
    const from = this.at;
    for (let at = from; at < text.length; at += 1) {
      const character = text[at];
      if (character === '\\' && hasEscapes) at += text[at + 1] === interpolation ? 0 : 1;
      else if (character === '\n' && !isMultiline) {
        this.fail(start, CAUSES.string);
        this.open.pop();
        this.at = at;
        return;
      } else if (character === quote[0] && text.startsWith(quote, at)) {
        // With no escapes, quotes just before the closing ones are part of the string.
        while (!hasEscapes && quote.length > 1 && text[at + quote.length] === character) at += 1;
        this.open.pop();
        this.push('string', from === start + quote.length ? text.slice(from, at) : '', start);
        this.at = at + quote.length;
        return;
      } else if (interpolation === '{' && text.startsWith('{{', at)) at += 1;
      else if (interpolation !== undefined && text.startsWith(interpolation, at)) {
        this.at = at + interpolation.length;
        this.push('mark', '{', this.at - 1);
        this.open.push({ at: this.at - 1, closer: '}' });
        return;
      }
    }
    this.at = text.length;
  }
}

export const tokenize = (text: string, syntax: Syntax): { tokens: Token[]; fault: ScanFault | null } =>
  new Tokenizer(text, syntax);

/** Whether a token is this word or mark, and not a string that spells it. */
export const is = (token: Token | undefined, text: string): boolean => token?.text === text && token.kind !== 'string';

/** The words joined by dots from an index on, and the index after them. The name is empty where there is no word. */
export function dottedName(tokens: readonly Token[], start: number): { name: string; end: number } {
  const first = tokens[start];
  if (first?.kind !== 'word') return { name: '', end: start };
  let [name, end] = [first.text, start + 1];
  for (; is(tokens[end], '.') && tokens[end + 1]?.kind === 'word'; end += 2) name += `.${tokens[end + 1]?.text}`;
  return { name: name.length > LONGEST_NAME ? name.slice(0, LONGEST_NAME + 1) : name, end };
}
