import { CAUSES, type Scanned } from '../import.js';
import { dottedName, is, type Token } from '../tokens.js';
import { isKotlin, readJvmSource } from './source.js';

const CAPITAL = /^\p{Lu}/u;
const QUALIFIED_TYPE = /^.+?\.\p{Lu}[^.]*/u;
const KOTLIN_KEYWORDS = new Set(
  'if else when for while do try catch finally return throw fun get set init constructor this super in object'.split(
    ' ',
  ),
);

/** `a.b.C`, `a.b.*` or `a.b.c as d`, with the name that it gives the file. */
function statementAt(tokens: readonly Token[], start: number): { name: string; bound: string; end: number } {
  const { name, end } = dottedName(tokens, is(tokens[start], 'static') ? start + 1 : start);
  if (name !== '' && is(tokens[end], '.') && is(tokens[end + 1], '*'))
    return { name: `${name}.*`, bound: '', end: end + 2 };
  if (is(tokens[end], 'as')) return { name, bound: tokens[end + 1]?.text ?? '', end: end + 2 };
  return { name, bound: name.slice(name.lastIndexOf('.') + 1), end };
}

/** The part of a dotted name in code that may be another file's: a type, or a Kotlin function that is called. */
function referenceIn(name: string, isCall: boolean, ownPackage: string): string | null {
  const [first = ''] = name.split('.', 1);
  if (CAPITAL.test(first)) return first;
  if (first === name) return isCall && !KOTLIN_KEYWORDS.has(name) ? name : null;
  return QUALIFIED_TYPE.exec(name)?.[0] ?? (isCall && ownPackage.startsWith(`${first}.`) ? name : null);
}

export function scanJvm(text: string, path: string): Scanned {
  let { tokens, fault, declarations, package: ownPackage } = readJvmSource(text, path);
  const wildcards = new Set<string>();
  const known = new Set(declarations.map(({ name }) => name));
  const found: Scanned['imports'] = [];
  for (let index = 0; index < tokens.length; ) {
    const token = tokens[index];
    if (token?.kind !== 'word' || is(tokens[index - 1], '.')) index += 1;
    else if (token.text === 'package') index = dottedName(tokens, index + 1).end;
    else if (token.text === 'import' && token.depth === 0 && !is(tokens[index + 1], '(')) {
      const { name, bound, end } = statementAt(tokens, index + 1);
      if (name === '' || is(tokens[end], '.')) fault ??= { at: token.at, cause: CAUSES.statement };
      else found.push({ name, at: token.at });
      if (name.endsWith('.*')) wildcards.add(name.slice(0, -2));
      known.add(bound);
      index = end;
    } else {
      const { name, end } = dottedName(tokens, index);
      const isCall = isKotlin(path) && (is(tokens[end], '(') || is(tokens[end], '{'));
      const reference = referenceIn(name, isCall, ownPackage);
      if (reference !== null && !known.has(reference)) {
        found.push({ name: reference, at: token.at, implicit: true });
        known.add(reference);
      }
      index = end;
    }
  }
  const scope = { package: ownPackage, wildcards: [...wildcards] };
  return { imports: found.map((imported) => ({ ...imported, scope })), fault };
}
