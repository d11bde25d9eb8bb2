// JSON as Prettier, oxfmt and Biome print it. Only white space changes: every key and value keeps its spelling.
import { type Node, type ParseError, parseTree } from 'jsonc-parser';
import stringWidth from 'string-width';
import { endOf } from '../json.js';
import { filled, type Style, withEndings } from './style.js';

const LINE_BREAK = /[\r\n]/;
const BLANK_LINE = /\n\s*\n|\r[^\S\n]*\r/;

const isNumbers = (members: readonly Node[]): boolean => members.every(({ type }) => type === 'number');

/** Several objects, or several lists, of several members each. */
const isTable = (items: readonly Node[]): boolean =>
  items.length > 1 && items.every(({ type, children = [] }) => type === items[0]?.type && children.length > 1);

class JsonPrinter {
  private readonly text: string;
  private readonly style: Style;

  constructor(text: string, style: Style) {
    this.text = text;
    this.style = style;
  }

  /** `taken` is the width of what shares the line with it, beside the indentation. */
  print(node: Node, depth: number, taken: number): string {
    const { printWidth, tabWidth, useTabs } = this.style;
    const { type, children: members = [] } = node;
    const [key, value] = members;
    if (type === 'property' && key && value) {
      const label = `${this.spelling(key)}: `;
      return label + this.print(value, depth, taken + stringWidth(label));
    }
    const line = this.onOneLine(node);
    if (line !== null && (members.length === 0 || depth * tabWidth + taken + stringWidth(line) <= printWidth))
      return line;
    const indent = (levels: number): string => (useTabs ? '\t'.repeat(levels) : ' '.repeat(levels * tabWidth));
    const paragraphs = this.paragraphsOf(members).map((paragraph) => {
      const printed = paragraph.map((member) => {
        const comma = member === members.at(-1) ? '' : ',';
        return this.print(member, depth + 1, comma.length) + comma;
      });
      const isFilled = this.style.expand !== 'always' && isNumbers(paragraph) && isNumbers(members);
      const lines = isFilled ? filled(printed, printWidth - (depth + 1) * tabWidth) : printed;
      return lines.map((each) => `${indent(depth + 1)}${each}\n`).join('');
    });
    const [open, close] = type === 'array' ? '[]' : '{}';
    return `${open}\n${paragraphs.join('\n')}${indent(depth)}${close}`;
  }

  private spelling(node: Node): string {
    return this.text.slice(node.offset, endOf(node));
  }

  /** The runs of members that blank lines set apart. */
  private paragraphsOf(members: readonly Node[]): Node[][] {
    const paragraphs: Node[][] = [];
    for (const [index, member] of members.entries()) {
      const previous = members[index - 1];
      if (!previous || BLANK_LINE.test(this.text.slice(endOf(previous), member.offset))) paragraphs.push([]);
      paragraphs.at(-1)?.push(member);
    }
    return paragraphs;
  }

  private mustSpread({ type, offset, children: members = [] }: Node): boolean {
    const { expand, formatter } = this.style;
    if (expand === 'always') return true;
    if (type === 'object' && expand === 'auto' && LINE_BREAK.test(this.text.slice(offset, members[0]?.offset)))
      return true;
    if (type === 'array' && formatter !== 'Biome' && isTable(members)) return true;
    const dropsBlankLines = type === 'array' && formatter === 'Prettier' && !isNumbers(members);
    return !dropsBlankLines && this.paragraphsOf(members).length > 1;
  }

  /** Null if it, or something in it, is spread however short it is. */
  private onOneLine(node: Node): string | null {
    const { type, children: members } = node;
    if (!members) return this.spelling(node);
    if (type !== 'property' && members.length > 0 && this.mustSpread(node)) return null;
    const parts = members.map((member) => this.onOneLine(member));
    if (parts.includes(null)) return null;
    if (type === 'property') return parts.join(': ');
    const isSpaced = parts.length > 0 && (type === 'array' ? this.style.listSpacing : this.style.bracketSpacing);
    const inside = isSpaced ? ` ${parts.join(', ')} ` : parts.join(', ');
    return type === 'array' ? `[${inside}]` : `{${inside}}`;
  }
}

/** Null for a text that is not JSON, or has comments. */
export function laidOutJson(text: string, style: Style): string | null {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  return root && errors.length === 0 ? withEndings(`${new JsonPrinter(text, style).print(root, 0, 0)}\n`, style) : null;
}
