// Where each Module goes. At the width that dagre gives it, a map of eighty Modules fits no screen, so a level that is
// too wide is folded into rows.

import type { Arrow, ModuleGraph } from '../report/map-graph.js';
import { type Placement, place, type Slot } from './placement.js';
import { lengthOf, pulledTogether, rowsOf, spread } from './rows.js';

export const BOX_HEIGHT = 24;
const ROW_GAP = 8;
const LEVEL_GAP = { least: 11, most: 56 };
const CAPTION_HEIGHT = 40;
/** Lanes for the arrows are worth slightly smaller names. */
const WIDEST_UNFOLDED = 1.35;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Slot & Point;

export interface Layout extends Size {
  boxes: Map<string, Box>;
  /** Where arrows pass between the boxes. A folded map leaves them no lanes. */
  lanes: Map<Arrow, Point[]>;
  /** Where the Modules that have no arrow begin, if there are others above them. */
  apartFrom: number | null;
}

const heightOf = (rows: number): number => rows * (BOX_HEIGHT + ROW_GAP) - ROW_GAP;

/** The width at which the folded map is shown largest in the frame. */
function foldedWidth(bands: readonly Slot[][], frame: Size): number {
  const lengths = bands.map(lengthOf);
  const scaleAt = (width: number): number => {
    const height = lengths.reduce((sum, length) => sum + heightOf(Math.ceil(length / width)) + LEVEL_GAP.least, 0);
    return Math.min(1, frame.width / width, frame.height / (height + CAPTION_HEIGHT));
  };
  return frame.width / Math.max(...Array.from({ length: 80 }, (_, step) => scaleAt(frame.width * 1.04 ** step)));
}

function fitted(graph: ModuleGraph, placed: Placement, widthOf: (id: string) => number, frame: Size): Layout {
  const ids = [...graph.levels.keys()];
  const linked = new Set(placed.levels.flat().map(({ id }) => id));
  const apart = ids.filter((id) => !linked.has(id)).map((id) => ({ id, width: widthOf(id), x: placed.width / 2 }));
  const slots = [...placed.levels, ...(apart.length > 0 ? [apart] : [])];

  const room = foldedWidth(slots, frame);
  const isFolded = placed.width > Math.max(room, frame.width * WIDEST_UNFOLDED);
  const needed = isFolded ? room : Math.max(placed.width, Math.min(room, Math.max(0, ...slots.map(lengthOf))));
  const width = Math.max(needed, ...ids.map(widthOf));
  const moved = (x: number): number => width / 2 + (x - placed.width / 2) * (isFolded ? width / placed.width : 1);
  const bands = slots.map((band) => rowsOf(band, width));
  const caption = apart.length > 0 && linked.size > 0 ? CAPTION_HEIGHT : 0;
  const filled = bands.reduce((sum, rows) => sum + heightOf(rows.length), caption);
  const spare = frame.height * Math.max(1, width / frame.width) - filled;
  const gap = Math.max(LEVEL_GAP.least, Math.min(LEVEL_GAP.most, spare / bands.length));

  let top = 0;
  const tops = bands.map((rows, index) => {
    const start = top + (index === placed.levels.length ? caption : 0);
    top = start + heightOf(rows.length) + gap;
    return start;
  });
  const middleOf = (band: number, line: number): number => (tops[band] ?? 0) + heightOf(line + 1) - BOX_HEIGHT / 2;
  const ys = bands.flatMap((rows, band) => rows.map((_, line) => middleOf(band, line)));
  const wanted = bands.flat().map((row) => row.map((slot) => ({ ...slot, x: moved(slot.x) })));
  const pulled = isFolded ? bands.slice(0, placed.levels.length).flat().length : 0;
  const rows = [
    ...pulledTogether(wanted.slice(0, pulled), graph.arrows, width),
    ...wanted.slice(pulled).map((row) => spread(row, width)),
  ];

  const laneOf = ({ from, to }: Arrow, crossings: readonly number[]): Point[] => {
    const [start = 0, end = 0] = [graph.levels.get(from), graph.levels.get(to)];
    const next = placed.levels.length - Math.max(start, end);
    const lane = crossings.map((x, step) => ({ x: moved(x), y: middleOf(next + step, 0) }));
    return start > end ? lane : lane.reverse();
  };
  return {
    width,
    height: Math.max(0, top - gap),
    boxes: new Map(rows.flatMap((row, index) => row.map((slot) => [slot.id, { ...slot, y: ys[index] ?? 0 }]))),
    lanes: new Map(isFolded ? [] : [...placed.crossings].map(([arrow, xs]) => [arrow, laneOf(arrow, xs)])),
    apartFrom: caption > 0 ? (tops.at(-1) ?? 0) - caption : null,
  };
}

/** Users stand above what they use. The slow part is done once, and the result fits it to any frame. */
export function layOut(graph: ModuleGraph, widthOf: (id: string) => number): (frame: Size) => Layout {
  const placed = place(graph, widthOf);
  return (frame) => fitted(graph, placed, widthOf, frame);
}
