// Which lines of a commit message can declare. Nothing renders a message, and a hook cannot afford a Markdown parser.

import { closesFence, type Fence, maskInlineCode, openingFence } from '../model/formats/markdown.js';
import { indentOf, splitLines } from '../model/formats/text.js';

const LIST_MARKERS = /^(?:\s|[-*+](?=\s)|\d{1,9}[.)](?=\s))*/;
const HIDING_TAG = /<!--|<(pre|blockquote)[\s>]/gi;
const CLOSERS = ['-->', '</pre>', '</blockquote>'];

/** A line less its hidden parts, and the closing tag that is still awaited after it. */
function withoutHidden(line: string, awaited: string | null): { text: string; awaited: string | null } {
  if (awaited === null && !line.includes('<')) return { text: line, awaited };
  const masked = maskInlineCode(line);
  let text = '';
  let closer = awaited;
  for (let at = 0; ; ) {
    if (closer !== null) {
      const closing = new RegExp(closer, 'gi');
      closing.lastIndex = at;
      if (!closing.test(line)) return { text, awaited: closer };
      at = closing.lastIndex;
    }
    HIDING_TAG.lastIndex = at;
    const opening = HIDING_TAG.exec(masked);
    text += line.slice(at, opening?.index);
    if (!opening) return { text, awaited: null };
    closer = opening[1] ? `</${opening[1].toLowerCase()}>` : '-->';
    at = opening.index + 2;
  }
}

/** The lines that can declare. Fences and quotes become blank lines, and HTML comments vanish. */
export function visibleLines(markdown: string): string[] {
  const lines: string[] = [];
  let open: { fence: Fence; indent: number } | null = null;
  let awaited: string | null = null;
  const source = splitLines(markdown);
  const lastWith = new Map(
    CLOSERS.map((tag) => [tag, source.findLastIndex((line) => line.toLowerCase().includes(tag))]),
  );
  for (const [index, line] of source.entries()) {
    if (open) {
      if (indentOf(line) <= open.indent + 3 && closesFence(line.trimStart(), open.fence)) open = null;
      continue;
    }
    const content: string = line.replace(LIST_MARKERS, '');
    const fence: Fence | null = awaited === null ? openingFence(content) : null;
    if (fence) {
      const indent = line.length - content.length;
      // Under four spaces with no list marker, the fence is at the top level, whatever its own indent.
      open = { fence, indent: indent === indentOf(line) && indent < 4 ? 0 : indent };
      lines.push('');
      continue;
    }
    const visible = withoutHidden(line, awaited);
    awaited = visible.awaited;
    // A tag in a sentence that nothing closes is only mentioned.
    if (awaited !== null && visible.text.trim() !== '' && (lastWith.get(awaited) ?? -1) <= index) awaited = null;
    if (visible.text.replace(LIST_MARKERS, '').startsWith('>')) lines.push('');
    else if (visible.text === line || visible.text.trim() !== '') lines.push(visible.text);
  }
  return lines;
}
