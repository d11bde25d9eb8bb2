// Edits to JSON, comments allowed, that leave every other character alone. A removal undoes an addition to the byte.
// `modify` serves only to replace a value: it reformats the line that it adds to, drops the comments beside what it
// removes, and makes `["a""]` of `["a","b"]`.
import { applyEdits, createScanner, type Edit, findNodeAtLocation, modify, type Node, parseTree } from 'jsonc-parser';
import { jsonText, type Pointer } from '../model/json-value.js';
import { lineEndingOf } from './saved-text.js';

const LINE_BREAK = /[\r\n]/;

function nodeAt(text: string, pointer: Pointer): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, [...pointer]);
}

export const endOf = ({ offset, length }: Node): number => offset + length;

const between = (from: number, to: number, content = ''): Edit => ({ offset: from, length: to - from, content });

/** Where the comma is that follows a member, past any comments. */
function commaAfter(text: string, member: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** Where the white space starts that ends at an offset. */
function spaceBefore(text: string, offset: number): number {
  let start = offset;
  while (/[ \t\r\n]/.test(text.charAt(start - 1))) start -= 1;
  return start;
}

/** Empty for a text on one line, unless it has no key yet to go by. */
export const indentUnitOf = (text: string): string => /^([ \t]+)"/m.exec(text)?.[1] ?? (text.includes('"') ? '' : '  ');

function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

/** Appends values to a list, or one under `key` to an object, laid out like the members that it has. */
export function appendMembers(text: string, container: Node, values: readonly unknown[], key?: string): string {
  const last = container.children?.at(-1);
  const [open, close] = [container.offset + 1, endOf(container) - 1];
  const at = spaceBefore(text, close);
  const [unit, newline] = [indentUnitOf(text), lineEndingOf(text)];
  const outer = newline + indentAt(text, container.offset);
  const followsBreak = last !== undefined && LINE_BREAK.test(text.slice(open, last.offset));
  const isSpread = followsBreak || LINE_BREAK.test(text.slice(last ? endOf(last) : open, close)) || (!last && unit);
  const lead = !isSpread ? ' ' : followsBreak ? newline + indentAt(text, last.offset) : outer + unit;
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const added = values
    .map((value) => lead + label + jsonText(value, isSpread ? unit : '').replaceAll('\n', lead))
    .join(',');
  if (at === open) return applyEdits(text, [between(open, close, isSpread ? added + outer : added.trimStart())]);
  if (!last) return applyEdits(text, [between(at, at, added)]);
  if (commaAfter(text, last) !== undefined) return applyEdits(text, [between(at, at, `${added},`)]);
  // A comment after the last member stays with it.
  return applyEdits(text, [between(endOf(last), at, `,${text.slice(endOf(last), at)}${added}`)]);
}

/** Removes a list's item or an object's property. The nodes before it keep their places. */
export function removeMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const following = commaAfter(text, member);
  const comma = following ?? (previous && commaAfter(text, previous));
  const without = (from: number, to: number): string =>
    comma !== undefined && comma >= from && comma < to
      ? text.slice(from, comma) + text.slice(comma + 1, to)
      : text.slice(from, to);
  const start = spaceBefore(text, member.offset);
  const after = without(endOf(member), text.length);
  if (start - 1 === member.parent?.offset) {
    if (/^\s*[\]}]/.test(after)) return text.slice(0, start) + after.trimStart();
    if (/^ *[^\s/]/.test(after)) return text.slice(0, member.offset) + after.trimStart();
  }
  // The line break before the member may be what ends a comment.
  const gap = text.slice(previous ? endOf(previous) : member.parent?.offset, start);
  const endsComment = /\/\/[^\r\n]*$/.test(gap) && !/^[ \t]*[\r\n]/.test(after);
  return without(0, endsComment ? member.offset : start) + after;
}

/** Replaces a value, or adds its key and the objects above it. */
export function setJson(text: string, pointer: Pointer, value: unknown): string {
  if (nodeAt(text, pointer)) {
    const unit = indentUnitOf(text);
    const formattingOptions = { insertSpaces: unit[0] === ' ', tabSize: unit.length, eol: lineEndingOf(text) };
    return applyEdits(text, modify(text, [...pointer], value, unit === '' ? {} : { formattingOptions }));
  }
  const [above, key] = [pointer.slice(0, -1), String(pointer.at(-1))];
  const parent = nodeAt(text, above);
  return parent?.type === 'object' ? appendMembers(text, parent, [value], key) : setJson(text, above, { [key]: value });
}

/** Adds to the end of a list, which need not exist yet. */
export function appendJson(text: string, pointer: Pointer, values: readonly unknown[]): string {
  if (values.length === 0) return text;
  const list = nodeAt(text, pointer);
  return list?.type === 'array' ? appendMembers(text, list, values) : setJson(text, pointer, values);
}

/** Takes items out of a list. */
export function removeJson(text: string, pointer: Pointer, indexes: readonly number[]): string {
  const removed = new Set(indexes);
  const items = nodeAt(text, pointer)?.children ?? [];
  return items.filter((_, index) => removed.has(index)).reduceRight((rest, item) => removeMember(rest, item), text);
}

/** Respells a key where it stands. */
export function renameKey(text: string, pointer: Pointer, key: string): string {
  const [name] = nodeAt(text, pointer)?.parent?.children ?? [];
  return name ? applyEdits(text, [{ offset: name.offset, length: name.length, content: JSON.stringify(key) }]) : text;
}

export function removeKey(text: string, pointer: Pointer, key: string): string {
  const members = nodeAt(text, pointer)?.children ?? [];
  return removeJson(text, pointer, [members.findIndex(({ children }) => children?.[0]?.value === key)]);
}
