// Adds and removes one member of JSON with comments. jsonc-parser's own edits reformat the lines around them; here a
// removal undoes an addition to the byte.
import { createScanner, type Node } from 'jsonc-parser';

const endOf = ({ offset, length }: Node): number => offset + length;

/** Where the comma is that follows `from`, past any comments, or -1. */
function commaAfter(text: string, from: number): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(from);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : -1;
}

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1))?.[0] ?? '';

const trimmedLength = (text: string): number => text.replace(/[ \t\r\n]+$/, '').length;

/** Appends to an object, given a `key`, or to an array, in the layout of the text. */
export function appendMember(text: string, container: Node, key: string | null, value: unknown): string {
  const newline = /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';
  const step = /^([ \t]+)"/m.exec(text)?.[1] ?? '  ';
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const at = trimmedLength(text.slice(0, close));
  const isInline = last !== undefined && !/[\r\n]/.test(text.slice(container.offset, close));
  const outer = indentAt(text, container.offset);
  const lineStart = newline + outer + step;
  const member = isInline
    ? ` ${key === null ? '' : `"${key}": `}${JSON.stringify(value)}`
    : lineStart + (key === null ? '' : `"${key}": `) + JSON.stringify(value, null, step).replaceAll('\n', lineStart);
  if (!last) return text.slice(0, at) + member + (at === close ? newline + outer : '') + text.slice(at);
  if (commaAfter(text, endOf(last)) !== -1) return `${text.slice(0, at)}${member},${text.slice(at)}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${member}${text.slice(at)}`;
}

/** `member` is an array's item or an object's property. */
export function removeMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const following = commaAfter(text, endOf(member));
  const preceding = following === -1 && previous ? commaAfter(text, endOf(previous)) : -1;
  const without = (from: number, to: number, comma: number): string =>
    comma === -1 ? text.slice(from, to) : text.slice(from, comma) + text.slice(comma + 1, to);
  // The line break before the member may be what ends a comment.
  const start = trimmedLength(text.slice(0, member.offset));
  const after = without(endOf(member), text.length, following);
  const endsComment = /\/\/[^\r\n"]*$/.test(text.slice(0, start)) && !/^[ \t]*[\r\n]/.test(after);
  const before = without(0, endsComment ? member.offset : start, preceding);
  return before + (siblings.length === 1 && /[[{]$/.test(before) ? after.replace(/^\s+(?=[\]}])/, '') : after);
}
