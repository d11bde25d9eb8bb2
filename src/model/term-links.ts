import { maskInlineCode } from './markdown.js';

export interface TermLink {
  concept: string;
  /** How many lines into the text its target stands. */
  lineOffset: number;
}

// One alternative a token. A destination stops at a bracket, so that no character is scanned twice.
const TOKEN = /\\[^\n]|\n|\[|\]\([ \t]*(?:<([^<>\n[\]]*)>|([^\s()[\]<]+))(?=[\s)])|\]/g;
const REMOTE = /^(?:[a-z][a-z0-9+.-]*:|\/\/)/i;

/** The inline links of one paragraph whose target is local and whose fragment names a concept. */
export function termLinks(paragraph: string): TermLink[] {
  if (!paragraph.includes('#concept.')) return [];
  const links: TermLink[] = [];
  let openBrackets = 0;
  let lineOffset = 0;
  for (const [token, angled, bare] of maskInlineCode(paragraph).matchAll(TOKEN)) {
    if (token === '\n') lineOffset += 1;
    else if (token === '[') openBrackets += 1;
    else if (token.startsWith(']') && openBrackets > 0) {
      openBrackets -= 1;
      const target = angled ?? bare ?? '';
      const hash = target.indexOf('#');
      if (hash !== -1 && target.startsWith('concept.', hash + 1) && !REMOTE.test(target)) {
        links.push({ concept: target.slice(hash + 1), lineOffset });
      }
    }
  }
  return links;
}
