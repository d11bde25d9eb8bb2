// A workflow as Prettier, oxfmt and Biome print it: the library's layout, and then the values that are too long.
import { applyEdits, type Edit } from 'jsonc-parser';
import stringWidth from 'string-width';
import { isNode, isScalar, isSeq, type Node, parseDocument, Scalar, visit } from 'yaml';
import { filled, type Style, withEndings } from './style.js';

/** The lines of a value that does not fit after its key, or null if it stays there all the same. */
function linesBelowKey(text: string, value: Node, room: number, style: Style): string[] | null {
  const spelling = (node: unknown): string =>
    isNode(node) && node.range ? text.slice(node.range[0], node.range[1]) : '';
  const line = spelling(value);
  if (line.includes('\n')) return null;
  if (isSeq(value) && value.flow && value.items.length > 0) {
    const items = value.items.map((item) => `${' '.repeat(style.tabWidth)}${spelling(item)},`);
    return stringWidth(line) <= room ? [line] : ['[', ...items, ']'];
  }
  // A line break reads as one space, so only a single space may become one.
  const words = line.split(/(?<! ) (?! )/);
  return isScalar(value) && style.wrapsProse && words.length > 1 ? filled(words, room) : null;
}

function withLongValuesMoved(text: string, style: Style): string {
  const edits: Edit[] = [];
  visit(parseDocument(text), {
    Pair(_, { key, value }) {
      if (!isNode(key) || !isNode(value) || !key.range || !value.range) return;
      const [lineStart, end] = [text.lastIndexOf('\n', key.range[0]) + 1, value.range[1]];
      const indent = key.range[0] - lineStart + style.tabWidth;
      const lines = linesBelowKey(text, value, style.printWidth - indent, style);
      if (!lines || stringWidth(text.slice(lineStart, end)) <= style.printWidth) return;
      const content = lines.map((line) => `\n${' '.repeat(indent)}${line}`).join('');
      edits.push({ offset: key.range[1], length: end - key.range[1], content: `:${content}` });
      return visit.SKIP;
    },
  });
  return applyEdits(text, edits);
}

export function laidOutYaml(text: string, style: Style): string {
  const document = parseDocument(text);
  visit(document, {
    Scalar(_, scalar) {
      const isQuoted = scalar.type === Scalar.QUOTE_DOUBLE || scalar.type === Scalar.QUOTE_SINGLE;
      if (isQuoted && !/["'\\\n]/.test(String(scalar.value)))
        scalar.type = style.singleQuote ? Scalar.QUOTE_SINGLE : Scalar.QUOTE_DOUBLE;
    },
  });
  // YAML has no tabs, and cannot nest without an indent.
  const spaced = { ...style, tabWidth: Math.max(style.tabWidth, 1) };
  const indented = document.toString({
    indent: spaced.tabWidth,
    lineWidth: 0,
    flowCollectionPadding: style.listSpacing,
  });
  return withEndings(withLongValuesMoved(indented, spaced), style);
}
