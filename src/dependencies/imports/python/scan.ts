import { CAUSES, type Scanned } from '../import.js';
import { dottedName, is, type Syntax, type Token, tokenize } from '../tokens.js';

const FORMATTED = /(?:^|\W)(?:r?[ft]|[ft]r)$/i;

export const PYTHON: Syntax = {
  lineComment: '#',
  blockComments: 'none',
  stringAt(text, at) {
    const mark = text.charAt(at);
    if (mark === '`') return null;
    const isMultiline = text.startsWith(mark.repeat(3), at);
    const interpolation = FORMATTED.test(text.slice(Math.max(0, at - 3), at)) ? '{' : undefined;
    return { quote: isMultiline ? mark.repeat(3) : mark, isMultiline, hasEscapes: true, interpolation };
  },
};

/** `a.b as c, d`, in brackets or not, or `*`. */
function listedNames(tokens: readonly Token[], start: number): string[] {
  if (tokens[start]?.startsLine) return [];
  if (is(tokens[start], '*')) return ['*'];
  const names: string[] = [];
  for (let index = is(tokens[start], '(') ? start + 1 : start; !is(tokens[index], 'import'); index += 1) {
    const { name, end } = dottedName(tokens, index);
    if (name === '') break;
    names.push(name);
    index = is(tokens[end], 'as') ? end + 2 : end;
    if (!is(tokens[index], ',')) break;
  }
  return names;
}

/** What stands between `from` and `import`, as the start of a name, and the index after it. */
function sourceAt(tokens: readonly Token[], start: number): { prefix: string; end: number } {
  let index = start;
  while (is(tokens[index], '.')) index += 1;
  const dots = '.'.repeat(index - start);
  if (is(tokens[index], 'import')) return { prefix: dots, end: index };
  const { name, end } = dottedName(tokens, index);
  return { prefix: `${dots}${name}.`, end };
}

export function scanPython(text: string): Scanned {
  let { tokens, fault } = tokenize(text, PYTHON);
  const imports: Scanned['imports'] = [];
  for (let index = 0; index < tokens.length; index += 1) {
    const [before, token] = [tokens[index - 1], tokens[index]];
    if (token === undefined || !(token.startsLine || is(before, ';') || is(before, ':'))) continue;
    if (!is(token, 'import') && !is(token, 'from')) continue;
    const { prefix, end } = is(token, 'from') ? sourceAt(tokens, index + 1) : { prefix: '', end: index };
    const names = is(tokens[end], 'import') ? listedNames(tokens, end + 1) : [];
    // Inside brackets, a line may start with the `from` of `yield from`.
    if (names.length === 0 && token.depth === 0) fault ??= { at: token.at, cause: CAUSES.statement };
    for (const name of names) imports.push({ name: prefix + name, at: token.at });
    index = Math.max(index, end - 1);
  }
  return { imports, fault };
}
