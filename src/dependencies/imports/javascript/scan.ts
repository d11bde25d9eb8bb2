import type { Scanned } from '../import.js';
import { type Dialect, tokenizeScript } from './tokens.js';

const dialectOf = (extension: string): Dialect => ({
  hasJsx: !/^[cm]?ts$/.test(extension),
  isTypeScript: /^(?:[cm]?ts|tsx|typescript)$/.test(extension),
});

function scanScript(text: string, dialect: Dialect): Scanned {
  const { spans, fault } = tokenizeScript(text, dialect);
  const textAt = (index: number): string => {
    const span = spans[index];
    return span ? text.slice(span.start, span.end) : '';
  };
  const isMember = (index: number): boolean => ['.', '?.'].includes(textAt(index - 1));

  function isSpecifier(index: number): boolean {
    const before = textAt(index - 1);
    if (before === '(') {
      const isCall = ['import', 'require'].includes(textAt(index - 2)) && !isMember(index - 2);
      return isCall && [')', ','].includes(textAt(index + 1));
    }
    // A variable named `from` may be a template's tag, or end a line that has no semicolon.
    const endsClause = before === 'from' && /^(?:[}*]|[\p{ID_Continue}$"']+)$/u.test(textAt(index - 2).slice(-1));
    return (before === 'import' || endsClause) && !isMember(index - 1) && !textAt(index).startsWith('`');
  }

  const imports: Scanned['imports'] = [];
  spans.forEach(({ start, end }, index) => {
    if (end - start > 2 && '\'"`'.includes(text.charAt(start)) && isSpecifier(index))
      imports.push({ name: text.slice(start + 1, end - 1), at: start });
  });
  return { imports, fault };
}

/** A Vue or Svelte file, whose code is in its script elements. */
function scanComponent(text: string): Scanned {
  const imports: Scanned['imports'][] = [];
  let fault: Scanned['fault'] = null;
  const opening = /<!--|<script(?=[\s>])/g;
  // An attribute's value may hold a ">", as in generic="T extends Array<U>".
  const tagPart = /"[^"]*"|'[^']*'|>/g;
  for (let open = opening.exec(text); open; open = opening.exec(text)) {
    const isComment = open[0] === '<!--';
    tagPart.lastIndex = opening.lastIndex;
    for (let part = ''; !isComment && part !== '>'; ) part = tagPart.exec(text)?.[0] ?? '>';
    const start = tagPart.lastIndex;
    const tag = text.slice(open.index, start);
    const end = tag.endsWith('/>') ? start : text.indexOf(isComment ? '-->' : '</script', start);
    if (start === 0 || end === -1) {
      fault ??= { at: open.index, cause: `has a "${open[0]}" that is never closed` };
      break;
    }
    opening.lastIndex = end;
    if (isComment || /\stype=["']?[\w/+]{0,40}json/.test(tag)) continue;
    const script = scanScript(text.slice(start, end), dialectOf(/\slang=["']?(\w+)/.exec(tag)?.[1] ?? 'js'));
    imports.push(script.imports.map(({ name, at }) => ({ name, at: start + at })));
    fault ??= script.fault && { ...script.fault, at: start + script.fault.at };
  }
  return { imports: imports.flat(), fault };
}

export function scanJavaScript(text: string, path: string): Scanned {
  const extension = path.slice(path.lastIndexOf('.') + 1);
  return ['vue', 'svelte'].includes(extension) ? scanComponent(text) : scanScript(text, dialectOf(extension));
}
