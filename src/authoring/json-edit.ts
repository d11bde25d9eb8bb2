// Edits to a JSON text that leave every other character alone. jsonc-parser's own reformat the lines around them.
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import type { Pointer } from '../model/json-value.js';
import { lineEndingOf } from './saved-text.js';

type Member = { key?: string; value: unknown };

function nodeAt(text: string, pointer: Pointer): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, [...pointer]);
}

const endOf = ({ offset, length }: Node): number => offset + length;

const splice = (text: string, from: number, to: number, put = ''): string => text.slice(0, from) + put + text.slice(to);

const indentUnitOf = (text: string): string => /[\r\n]([ \t]+)\S/.exec(text)?.[1] ?? '';

/** The line break and indentation of the line that holds an offset. */
function lineStartAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return lineEndingOf(text) + (/^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '');
}

/** With no `lineStart`, on one line. */
function spell(text: string, { key, value }: Member, lineStart: string | null): string {
  const spelled =
    lineStart === null
      ? JSON.stringify(value)
      : JSON.stringify(value, null, indentUnitOf(text)).replaceAll('\n', lineStart);
  return key === undefined ? spelled : `${JSON.stringify(key)}: ${spelled}`;
}

/** Adds members to a list or an object, laid out like those that it has. */
function addMembers(text: string, container: Node, members: readonly Member[]): string {
  const last = container.children?.at(-1);
  const unit = indentUnitOf(text);
  const outer = lineStartAt(text, container.offset);
  const isSpread = last ? /[\r\n]/.test(text.slice(container.offset, last.offset)) : unit !== '';
  const inner = !isSpread ? null : last ? lineStartAt(text, last.offset) : outer + unit;
  const added = members.map((member) => spell(text, member, inner)).join(`,${inner ?? ' '}`);
  if (last) return splice(text, endOf(last), endOf(last), `,${inner ?? ' '}${added}`);
  return splice(text, container.offset + 1, endOf(container) - 1, inner === null ? added : inner + added + outer);
}

/** Replaces a value, or adds its key and the objects above it. */
export function setJson(text: string, pointer: Pointer, value: unknown): string {
  const node = nodeAt(text, pointer);
  if (node) return splice(text, node.offset, endOf(node), spell(text, { value }, lineStartAt(text, node.offset)));
  const [above, key] = [pointer.slice(0, -1), String(pointer.at(-1))];
  const parent = nodeAt(text, above);
  return parent?.type === 'object'
    ? addMembers(text, parent, [{ key, value }])
    : setJson(text, above, { [key]: value });
}

/** Adds to the end of a list, which need not exist yet. */
export function appendJson(text: string, pointer: Pointer, values: readonly unknown[]): string {
  if (values.length === 0) return text;
  const list = nodeAt(text, pointer);
  const members = values.map((value) => ({ value }));
  return list?.type === 'array' ? addMembers(text, list, members) : setJson(text, pointer, values);
}

/** Takes items out of a list. Each that stays keeps the space before it. */
export function removeJson(text: string, pointer: Pointer, indexes: readonly number[]): string {
  const list = nodeAt(text, pointer);
  const items = list?.children ?? [];
  const [first, last] = [items[0], items.at(-1)];
  if (!list || !first || !last || indexes.length === 0) return text;
  const removed = new Set(indexes);
  const kept = [...items.entries()].filter(([index]) => !removed.has(index));
  if (kept.length === 0) return splice(text, list.offset, endOf(list), '[]');
  const pieces = kept.map(([index, item], place) => {
    const previous = place === 0 ? undefined : items[index - 1];
    return text.slice(previous ? endOf(previous) : item.offset, endOf(item));
  });
  return splice(text, first.offset, endOf(last), pieces.join(''));
}
