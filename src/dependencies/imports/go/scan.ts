import { CAUSES, type Scanned } from '../import.js';
import { is, type Syntax, tokenize } from '../tokens.js';

export const GO: Syntax = {
  lineComment: '//',
  blockComments: 'flat',
  stringAt: (text, at) => ({ quote: text.charAt(at), isMultiline: text[at] === '`', hasEscapes: text[at] !== '`' }),
};

/** No build includes such a file, and `go mod tidy` passes over it too. */
const IGNORED = /^\/\/(?:go:build| \+build) ignore[ \t]*$/m;

export function scanGo(text: string): Scanned {
  let { tokens, fault } = tokenize(text, GO);
  const imports: Scanned['imports'] = [];
  if (IGNORED.test(text.slice(0, tokens[0]?.at))) return { imports, fault: null };
  for (let index = 0; index < tokens.length; index += 1) {
    if (!is(tokens[index], 'import')) continue;
    const isGroup = is(tokens[index + 1], '(');
    index += isGroup ? 2 : 1;
    for (let token = tokens[index]; !(isGroup && is(token, ')')); token = tokens[++index]) {
      const isAlias = (token?.kind === 'word' || is(token, '.')) && tokens[index + 1]?.kind === 'string';
      if (token?.kind === 'string') imports.push({ name: token.text, at: token.at });
      else if (isAlias || is(token, ';')) continue;
      else fault ??= { at: token?.at ?? text.length, cause: CAUSES.statement };
      if (!isGroup || token === undefined || is(token, 'func')) break;
    }
  }
  return { imports, fault };
}
