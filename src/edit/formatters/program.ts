// A configuration that is JavaScript or TypeScript is never run. Most are one object of literals, which is read as text.
import jsTokens from 'js-tokens';
import JSON5 from 'json5';

export interface ReadProgram {
  value: unknown;
  /** The shared configurations that it imports. */
  bases: string[];
  /** False if some value is computed. */
  isWhole: boolean;
}

/** A token, or what a pair of brackets holds. */
type Term = string | { open: string; terms: Term[] };

const LITERAL = /^(?:["']|\d+$|true$|false$)/;
const SHARED_CONFIGURATION = /^["'](?!.*plugin)(.*(?:config|prettier[^"']|oxfmtrc).*)["']$/;

function termsOf(text: string): Term[] {
  const top: Term[] = [];
  const open = [top];
  for (const { type, value } of jsTokens(text)) {
    if (/Comment|WhiteSpace|LineTerminator/.test(type)) continue;
    if (/^[[{(]$/.test(value)) {
      const terms: Term[] = [];
      open.at(-1)?.push({ open: value, terms });
      open.push(terms);
    } else if (/^[\]})]$/.test(value)) open.pop();
    else open.at(-1)?.push(value);
  }
  return top;
}

function splitAtCommas(terms: readonly Term[]): Term[][] {
  const parts: Term[][] = [[]];
  for (const term of terms) {
    if (term === ',') parts.push([]);
    else parts.at(-1)?.push(term);
  }
  return parts.filter((part) => part.length > 0);
}

/** The objects that are exported or assigned, by themselves or through a call such as `defineConfig`. */
const objectsIn = (terms: readonly Term[]): Term[] =>
  terms.flatMap((term, index) => {
    if (typeof term === 'string') return [];
    if (term.open === '(') return objectsIn(term.terms);
    return term.open === '{' && (index === 0 || terms[index - 1] === '=' || terms[index - 1] === 'default')
      ? [term]
      : [];
  });

function importsIn(terms: readonly Term[]): string[] {
  return terms.flatMap((term, index) => {
    const [named] = typeof term === 'string' ? [term] : term.terms;
    const isImported = terms[index - 1] === 'from' || terms[index - 1] === 'require';
    const own = isImported && typeof named === 'string' ? SHARED_CONFIGURATION.exec(named)?.[1] : undefined;
    return own ?? (typeof term === 'string' ? [] : importsIn(term.terms));
  });
}

export function readProgram(text: string): ReadProgram {
  const terms = termsOf(text);
  const bases = importsIn(terms);
  const objects = objectsIn(terms);
  let isWhole = objects.length === 1 || (objects.length === 0 && bases.length > 0);

  function propertyOf([key, colon, ...rest]: readonly Term[]): [string, unknown][] {
    const name = typeof key === 'string' ? key.replace(/^["']|["']$/g, '') : '';
    if (name === 'plugins' || (name === '...' && bases.length > 0)) return [];
    return [[name, literalOf(colon === ':' ? rest : [])]];
  }

  function literalOf([term, next]: readonly Term[]): unknown {
    if (term !== undefined && (next === undefined || next === 'as')) {
      if (typeof term === 'string') {
        if (LITERAL.test(term)) return JSON5.parse(term);
      } else if (term.open === '[') return splitAtCommas(term.terms).map(literalOf);
      else if (term.open === '{') return Object.fromEntries(splitAtCommas(term.terms).flatMap(propertyOf));
    }
    isWhole = false;
    return undefined;
  }

  const value = objects.length > 0 ? literalOf(objects.slice(-1)) : {};
  return { value, bases, isWhole };
}
