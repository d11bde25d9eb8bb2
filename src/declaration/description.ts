// The declaration in a pull request's description. Apart, so that no hook loads the Markdown parser.

import MarkdownIt, { type Token } from 'markdown-it';
import { withoutHidden } from '../model/formats/markdown.js';
import { splitLines } from '../model/formats/text.js';
import type { Fields } from './declaration.js';
import { parseLines } from './parse.js';

const HIDDEN_HTML = /<!(?=--).*?(?:-->|$)|<(pre|blockquote)[\s>].*?(?:<\/\1>|$)/gis;

const blocks = new MarkdownIt({ html: true }).disable('inline');

/** Text that is merely indented still declares, since scripts often indent a whole description. */
const quotesText = ({ type, content }: Token): boolean =>
  type === 'fence' || type === 'blockquote_open' || (type === 'code_block' && /^\s*(?:```|~~~)/.test(content));

/** The lines that can declare. Fences and quotes become blank lines, and HTML comments vanish. */
export function visibleLines(markdown: string): string[] {
  const lines = splitLines(markdown);
  for (const token of blocks.parse(markdown, {})) if (token.map && quotesText(token)) lines.fill('', ...token.map);
  return withoutHidden(lines, HIDDEN_HTML);
}

export const parseBody = (markdown: string): Fields => parseLines(visibleLines(markdown));
