// A Java or Kotlin file as tokens, with its package and what it declares.

import type { ScanFault } from '../import.js';
import { dottedName, is, type Syntax, type Token, tokenize } from '../tokens.js';

const JAVA: Syntax = {
  lineComment: '//',
  blockComments: 'flat',
  stringAt(text, at) {
    if (text[at] === '`') return null;
    const isMultiline = text.startsWith('"""', at);
    return { quote: isMultiline ? '"""' : text.charAt(at), isMultiline, hasEscapes: true };
  },
};

const KOTLIN: Syntax = {
  lineComment: '//',
  blockComments: 'nested',
  stringAt(text, at) {
    const form = JAVA.stringAt(text, at);
    if (form === null || form.quote === "'") return form;
    // $$"…" asks for as many dollars before each brace.
    const dollars = /\$+$/.exec(text.slice(Math.max(0, at - 8), at))?.[0] ?? '$';
    return { ...form, hasEscapes: !form.isMultiline, interpolation: `${dollars}{` };
  },
};

const TYPE_WORDS = ['class', 'interface', 'enum', 'record', 'object', 'typealias'];
const MEMBER_WORDS = ['fun', 'val', 'var'];

export interface Declaration {
  name: string;
  /** At the top level and not private, so that another file can name it. */
  isShared: boolean;
}

export interface JvmSource {
  tokens: Token[];
  fault: ScanFault | null;
  package: string;
  declarations: Declaration[];
}

export const isKotlin = (path: string): boolean => path.endsWith('.kt');

/** The last word of `<T> List<T>.second`, which follows `fun` or `val`. */
function memberName(tokens: readonly Token[], start: number): { name: string | null; end: number } {
  let name: string | null = null;
  let [angles, end] = [0, start];
  const depth = tokens[start]?.depth ?? 0;
  for (let token = tokens[end]; token && token.depth >= depth; token = tokens[++end]) {
    if (token.depth > depth || is(token, ')')) continue;
    if (is(token, '<')) angles += 1;
    else if (is(token, '>') && !is(tokens[end - 1], '-')) angles -= 1;
    else if (angles > 0) continue;
    else if (is(token, '.')) name = null;
    else if (token.kind === 'word' && name === null) name = token.text;
    else if (!is(token, '?') && !(is(token, '(') && name === null)) break;
  }
  return { name, end };
}

function isPrivate(tokens: readonly Token[], keyword: number): boolean {
  const before = tokens.slice(Math.max(0, keyword - 4), keyword + 1);
  const lineStart = before.findLastIndex(({ startsLine }) => startsLine);
  return before.slice(Math.max(0, lineStart)).some((token) => is(token, 'private'));
}

function declarationsIn(tokens: readonly Token[], hasMembers: boolean): Declaration[] {
  const declarations: Declaration[] = [];
  let readUpTo = 0;
  tokens.forEach((token, index) => {
    if (index < readUpTo || token.kind !== 'word' || is(tokens[index - 1], '.') || is(tokens[index - 1], ':')) return;
    const next = tokens[index + 1];
    let name = TYPE_WORDS.includes(token.text) && next?.kind === 'word' ? next.text : null;
    if (hasMembers && MEMBER_WORDS.includes(token.text) && !is(next, 'interface'))
      ({ name, end: readUpTo } = memberName(tokens, index + 1));
    if (name !== null && name !== 'class')
      declarations.push({ name, isShared: token.depth === 0 && !isPrivate(tokens, index) });
  });
  return declarations;
}

/** The class in which Java finds a Kotlin file's functions. */
function facadeOf(path: string, tokens: readonly Token[]): string {
  const renamed = tokens.findIndex((token, index) => is(token, 'JvmName') && is(tokens[index - 2], 'file'));
  const name = path.slice(path.lastIndexOf('/') + 1, -'.kt'.length);
  return renamed === -1 ? `${name.charAt(0).toUpperCase()}${name.slice(1)}Kt` : (tokens[renamed + 2]?.text ?? '');
}

export function readJvmSource(text: string, path: string): JvmSource {
  const { tokens, fault } = tokenize(text, isKotlin(path) ? KOTLIN : JAVA);
  const clause = tokens.findIndex((token) => is(token, 'package') && token.depth === 0);
  const declarations = declarationsIn(tokens, isKotlin(path));
  if (isKotlin(path)) declarations.push({ name: facadeOf(path, tokens), isShared: true });
  return { tokens, fault, package: clause === -1 ? '' : dottedName(tokens, clause + 1).name, declarations };
}
