import { visit } from 'jsonc-parser';
import type { Pointer } from './json-value.js';
import { type Position, positionsIn } from './text.js';

const keyOf = (pointer: Pointer): string => JSON.stringify(pointer);

/** Where each pointer's value starts. A value that is missing is placed at its nearest parent. */
export function positionsOf(text: string, pointers: readonly Pointer[]): Position[] {
  const chains = pointers.map((pointer) => pointer.map((_, end) => keyOf(pointer.slice(0, pointer.length - end))));
  const wanted = new Set(chains.flat());
  const offsets = new Map<string, number>();
  /** Returns whether anything wanted lies here or below, so that the visitor skips the rest. */
  const enter = (offset: number, pointer: Pointer): boolean => {
    const key = keyOf(pointer);
    if (pointer.length > 0 && !wanted.has(key)) return false;
    offsets.set(key, offset);
    return true;
  };
  visit(text, {
    onObjectBegin: (offset, _length, _line, _column, pointer) => enter(offset, pointer()),
    onArrayBegin: (offset, _length, _line, _column, pointer) => enter(offset, pointer()),
    // The visitor stops skipping only if it has these two.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
    onLiteralValue: (_value, offset, _length, _line, _column, pointer) => {
      enter(offset, pointer());
    },
  });
  const positionAt = positionsIn(text);
  return chains.map((chain) => positionAt(offsets.get(chain.find((key) => offsets.has(key)) ?? keyOf([])) ?? 0));
}
