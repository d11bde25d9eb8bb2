// Where each Module goes. dagre orders and places the Modules of each level. A level that is too wide is then folded
// into rows, since at its full width a map of eighty Modules fits no screen.

import { Graph, layout } from '@dagrejs/dagre';
import { groupBy } from '../model/collections.js';
import type { Arrow, ModuleGraph } from '../report/map-graph.js';

export const BOX_HEIGHT = 28;
const BOX_GAP = 12;
const ROW_GAP = 8;
const LEVEL_GAP = { least: 14, most: 56 };
const CAPTION_HEIGHT = 44;
/** dagre makes a node of each level that an arrow passes, and its time grows faster than their number. */
const MOST_STEPS = 900;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Its point is its centre. */
export interface Box extends Point {
  id: string;
  width: number;
}

export interface Layout extends Size {
  boxes: Map<string, Box>;
  /** Where arrows pass between the boxes. A folded map leaves them no lanes. */
  lanes: Map<Arrow, Point[]>;
  /** Where the Modules that have no arrow begin, if there are others above them. */
  apartFrom: number | null;
}

type Slot = Omit<Box, 'y'>;

interface Placement {
  width: number;
  /** From the top down, and each from the left. */
  levels: Slot[][];
  /** For an arrow that passes levels, its x at each. */
  crossings: Map<Arrow, number[]>;
}

/** The arrows that dagre is to consider, the shortest first. */
function guidingArrows(arrows: readonly Arrow[], levelOf: (id: string) => number): Arrow[] {
  const spanOf = ({ from, to }: Arrow): number => levelOf(from) - levelOf(to);
  const downward = arrows.filter((arrow) => spanOf(arrow) > 0).sort((a, b) => spanOf(a) - spanOf(b));
  const guiding = new Set([...groupBy(downward, ({ from }) => from).values()].flatMap((own) => own.slice(0, 1)));
  let steps = guiding.size;
  for (const arrow of downward.filter((other) => !guiding.has(other))) {
    steps += spanOf(arrow);
    if (steps > MOST_STEPS) break;
    guiding.add(arrow);
  }
  return [...guiding];
}

function place(ids: readonly string[], { levels, arrows }: ModuleGraph, widthOf: (id: string) => number): Placement {
  const levelOf = (id: string): number => levels.get(id) ?? 0;
  // dagre keeps its nodes in plain objects, where a name such as "constructor" is already taken.
  const keyOf = (id: string): string => `:${id}`;
  const graph = new Graph().setGraph({ ranker: 'longest-path', nodesep: BOX_GAP * 2, edgesep: BOX_GAP });
  for (const id of ids) graph.setNode(keyOf(id), { width: widthOf(id), height: BOX_HEIGHT });
  const guiding = guidingArrows(arrows, levelOf);
  const link = (from: string, to: string): void => {
    graph.setEdge(keyOf(from), keyOf(to), { minlen: levelOf(from) - levelOf(to) });
  };
  for (const { from, to } of guiding) link(from, to);
  const byLevel = groupBy(ids, levelOf);
  // dagre would drop a Module that uses only the others of its cycle to the bottom.
  for (const id of ids) {
    const [below] = byLevel.get(levelOf(id) - 1) ?? [];
    if (below !== undefined && graph.successors(keyOf(id))?.length === 0) link(id, below);
  }
  layout(graph);

  const slotOf = (id: string): Slot => ({ id, width: widthOf(id), x: graph.node(keyOf(id)).x });
  const crossingsOf = ({ from, to }: Arrow): number[] => {
    const points: Point[] = graph.edge(keyOf(from), keyOf(to)).points;
    // It has a point at each level, and one in each gap.
    return points.slice(1, -1).flatMap(({ x }, index) => (index % 2 === 1 ? [x] : []));
  };
  return {
    width: graph.graph().width,
    levels: [...byLevel].sort(([a], [b]) => b - a).map(([, level]) => level.map(slotOf).sort((a, b) => a.x - b.x)),
    crossings: new Map(guiding.map((arrow) => [arrow, crossingsOf(arrow)])),
  };
}

const lengthOf = (row: readonly Slot[]): number => row.reduce((sum, { width }) => sum + width + BOX_GAP, -BOX_GAP);

/** Deals the slots out to as few rows as hold them, so that each row keeps their order. */
function rowsOf(slots: readonly Slot[], width: number): Slot[][] {
  for (let count = Math.ceil(lengthOf(slots) / width); ; count++) {
    const rows = Array.from({ length: count }, (): Slot[] => []);
    for (const slot of slots) rows.reduce((a, b) => (lengthOf(b) < lengthOf(a) ? b : a)).push(slot);
    if (rows.every((row) => row.length < 2 || lengthOf(row) <= width)) return rows.filter((row) => row.length > 0);
  }
}

/** Pushes a row's slots apart, and within the width. The mean of a push from each side leans to neither. */
function spread(row: readonly Slot[], width: number): Slot[] {
  const lefts: number[] = [];
  let before = 0;
  // Less the room of those before it, a slot only has to be no further left than they are.
  const room = width - lengthOf(row);
  const wanted = row.map((slot) => {
    lefts.push(before);
    const offset = slot.x - slot.width / 2 - before;
    before += slot.width + BOX_GAP;
    return offset;
  });
  return row.map((slot, index) => {
    const offset = (Math.max(...wanted.slice(0, index + 1)) + Math.min(...wanted.slice(index))) / 2;
    return { ...slot, x: Math.max(0, Math.min(room, offset)) + (lefts[index] ?? 0) + slot.width / 2 };
  });
}

const heightOf = (rows: number): number => rows * (BOX_HEIGHT + ROW_GAP) - ROW_GAP;

/** The width at which the map, with its levels folded, is shown largest in the frame. */
function bestWidth(bands: readonly Slot[][], unfolded: number, frame: Size): number {
  const lengths = bands.map(lengthOf);
  const scaleAt = (width: number): number => {
    const height = lengths.reduce((sum, length) => sum + heightOf(Math.ceil(length / width)) + LEVEL_GAP.least * 2, 0);
    return Math.min(frame.width / width, frame.height / height);
  };
  // Lanes for the arrows are worth slightly smaller names.
  if (unfolded <= frame.width * 1.15) return Math.max(unfolded, Math.min(frame.width, Math.max(...lengths)));
  const widths = Array.from({ length: 40 }, (_, step) => frame.width * 1.08 ** step);
  const best = widths.reduce((a, b) => (scaleAt(b) > scaleAt(a) ? b : a));
  // Where the height decides the scale, the frame has width to spare.
  return frame.width / Math.min(1, scaleAt(best));
}

/** Users stand above what they use. `frame` is the room that the map is to be shown in. */
export function layOut(graph: ModuleGraph, widthOf: (id: string) => number, frame: Size): Layout {
  const ids = [...graph.levels.keys()];
  const linked = new Set(graph.arrows.flatMap(({ from, to }) => [from, to]));
  const placed: Placement =
    linked.size > 0
      ? place(
          ids.filter((id) => linked.has(id)),
          graph,
          widthOf,
        )
      : { width: 0, levels: [], crossings: new Map() };
  const apart = ids.filter((id) => !linked.has(id)).map((id) => ({ id, width: widthOf(id), x: placed.width / 2 }));
  const slots = [...placed.levels, ...(apart.length > 0 ? [apart] : [])];
  if (slots.length === 0) return { width: 0, height: 0, boxes: new Map(), lanes: new Map(), apartFrom: null };

  const width = Math.max(bestWidth(slots, placed.width, frame), ...ids.map(widthOf));
  const squeeze = Math.min(1, width / placed.width);
  const moved = (x: number): number => width / 2 + (x - placed.width / 2) * squeeze;
  const bands = slots.map((band) => rowsOf(band, width));
  const caption = apart.length > 0 && linked.size > 0 ? CAPTION_HEIGHT : 0;
  const filled = bands.reduce((sum, rows) => sum + heightOf(rows.length), caption);
  const spare = frame.height * Math.max(1, width / frame.width) - filled;
  const gap = Math.max(LEVEL_GAP.least, Math.min(LEVEL_GAP.most, spare / bands.length));

  const boxes = new Map<string, Box>();
  const tops: number[] = [];
  let top = 0;
  for (const [index, rows] of bands.entries()) {
    if (index === placed.levels.length) top += caption;
    tops.push(top);
    for (const [line, row] of rows.entries()) {
      const y = top + heightOf(line + 1) - BOX_HEIGHT / 2;
      const wanted = row.map((slot) => ({ ...slot, x: moved(slot.x) }));
      for (const slot of spread(wanted, width)) boxes.set(slot.id, { ...slot, y });
    }
    top += heightOf(rows.length) + gap;
  }
  const laneOf = ({ from }: Arrow, crossings: readonly number[]): Point[] => {
    const next = placed.levels.length - (graph.levels.get(from) ?? 0);
    return crossings.map((x, step) => ({ x: moved(x), y: (tops[next + step] ?? 0) + BOX_HEIGHT / 2 }));
  };
  const crossings = squeeze === 1 ? [...placed.crossings] : [];
  return {
    width,
    height: top - gap,
    boxes,
    lanes: new Map(crossings.map(([arrow, xs]) => [arrow, laneOf(arrow, xs)])),
    apartFrom: caption > 0 ? (tops.at(-1) ?? 0) - caption : null,
  };
}
