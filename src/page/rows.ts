// Fitting a level of the graph into a width.

import { groupBy } from '../model/collections.js';
import type { Arrow } from '../report/map-graph.js';
import type { Slot } from './placement.js';

const GAP = 12;
const PULLS = 6;
const MOST_STRETCH = 1.7;

export const lengthOf = (row: readonly Slot[]): number => row.reduce((sum, { width }) => sum + width + GAP, -GAP);

/** Deals the slots out to as few rows as hold them, so that each row keeps their order. */
export function rowsOf(slots: readonly Slot[], width: number): Slot[][] {
  for (let count = Math.ceil(lengthOf(slots) / width); ; count++) {
    const rows = Array.from({ length: count }, (): Slot[] => []);
    for (const slot of slots) rows.reduce((a, b) => (lengthOf(b) < lengthOf(a) ? b : a)).push(slot);
    if (rows.every((row) => row.length < 2 || lengthOf(row) <= width)) return rows.filter((row) => row.length > 0);
  }
}

/** Pushes a row's slots apart, and within the width. The mean of a push from each side leans to neither. */
export function spread(row: readonly Slot[], width: number): Slot[] {
  let length = 0;
  const packed = row
    .toSorted((a, b) => a.x - b.x)
    .map((slot) => {
      length += slot.width + GAP;
      const x = length - GAP - slot.width / 2;
      return { slot, x, wanted: slot.x - x };
    });
  // From its place in a tight row, each slot must move at least as far right as those before it.
  const wanted = packed.map((item) => item.wanted);
  return packed.map(({ slot, x }, index) => {
    const shift = (Math.max(...wanted.slice(0, index + 1)) + Math.min(...wanted.slice(index))) / 2;
    return { ...slot, x: x + Math.max(0, Math.min(width - length + GAP, shift)) };
  });
}

/** Centres the rows, and gives them what is left of the width. */
function stretched(rows: readonly Slot[][], width: number): Slot[][] {
  const xs = rows.flat().map(({ x }) => x);
  const middle = (Math.min(...xs) + Math.max(...xs)) / 2;
  const factors = rows.flat().map((slot) => (width - slot.width) / 2 / Math.max(1, Math.abs(slot.x - middle)));
  const factor = Math.min(MOST_STRETCH, ...factors);
  const moved = (slot: Slot): Slot => ({ ...slot, x: width / 2 + (slot.x - middle) * factor });
  return rows.map((row) => spread(row.map(moved), width));
}

/** Moves each slot toward those that it has arrows with, closing the gaps that were left for lanes. */
export function pulledTogether(rows: readonly Slot[][], arrows: readonly Arrow[], width: number): Slot[][] {
  const ends = groupBy([...arrows, ...arrows.map(({ from, to }) => ({ from: to, to: from }))], ({ from }) => from);
  const xOf = new Map(rows.flat().map(({ id, x }) => [id, x]));
  const pulled = (slot: Slot): Slot => {
    const xs = [slot.x, ...(ends.get(slot.id) ?? []).map(({ to }) => xOf.get(to) ?? 0)];
    return { ...slot, x: xs.reduce((sum, x) => sum + x) / xs.length };
  };
  let moved = [...rows];
  for (let pull = 0; pull < PULLS; pull++) {
    moved = moved.map((row) => spread(row.map(pulled), width));
    for (const { id, x } of moved.flat()) xOf.set(id, x);
  }
  return stretched(moved, width);
}
