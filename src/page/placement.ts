// dagre's part of the layout: the order of the Modules on each level, their places, and lanes for the arrows.

import { type Edge, Graph, layout } from '@dagrejs/dagre';
import { groupBy, uniqueBy } from '../model/collections.js';
import type { Arrow, ModuleGraph } from '../report/map-graph.js';

const GAPS = { nodesep: 22, edgesep: 12 };
/** dagre makes a node of each level that an arrow passes, and its time grows faster than their number. */
const MOST_STEPS = 900;

/** A Module's place in its row. `x` is its centre. */
export interface Slot {
  id: string;
  x: number;
  width: number;
}

export interface Placement {
  width: number;
  /** From the top down, and each from the left. */
  levels: Slot[][];
  /** For an arrow that passes levels, its x at each, from the top down. */
  crossings: Map<Arrow, number[]>;
}

/** The arrows that dagre is to consider: each Module's shortest, and then the shortest of the rest. */
function guidingArrows(arrows: readonly Arrow[], spanOf: (arrow: Arrow) => number): Arrow[] {
  const lengthOf = (arrow: Arrow): number => Math.abs(spanOf(arrow));
  const sorted = arrows.filter((arrow) => lengthOf(arrow) > 0).sort((a, b) => lengthOf(a) - lengthOf(b));
  const downward = sorted.filter((arrow) => spanOf(arrow) > 0);
  const guiding = new Set(uniqueBy(downward, ({ from }) => from));
  let steps = guiding.size;
  for (const arrow of sorted.filter((other) => !guiding.has(other))) {
    steps += lengthOf(arrow);
    if (steps > MOST_STEPS) break;
    guiding.add(arrow);
  }
  return [...guiding];
}

/** Places the Modules that have an arrow. */
export function place({ levels, arrows }: ModuleGraph, widthOf: (id: string) => number): Placement {
  if (arrows.length === 0) return { width: 0, levels: [], crossings: new Map() };
  const linked = new Set(arrows.flatMap(({ from, to }) => [from, to]));
  const ids = [...levels.keys()].filter((id) => linked.has(id));
  const levelOf = (id: string): number => levels.get(id) ?? 0;
  const spanOf = ({ from, to }: Arrow): number => levelOf(from) - levelOf(to);
  // dagre keeps its nodes in plain objects, where a name such as "constructor" is already taken.
  const keyOf = (id: string): string => `:${id}`;
  const graph = new Graph({ multigraph: true }).setGraph({ ...GAPS });
  for (const id of ids) graph.setNode(keyOf(id), { width: widthOf(id), height: 1 });
  const guiding = guidingArrows(arrows, spanOf);
  // Every edge points down, so that dagre keeps the levels.
  const edgeOf = (arrow: Arrow): Edge => {
    const [v, w] = [keyOf(arrow.from), keyOf(arrow.to)];
    return spanOf(arrow) > 0 ? { v, w, name: 'down' } : { v: w, w: v, name: 'up' };
  };
  for (const arrow of guiding) graph.setEdge(edgeOf(arrow), { minlen: Math.abs(spanOf(arrow)) });
  layout(graph);

  const crossingsOf = (arrow: Arrow): number[] => {
    const points: { x: number }[] = graph.edge(edgeOf(arrow)).points;
    // It has a point at each level, and one in each gap.
    return points.slice(1, -1).flatMap(({ x }, index) => (index % 2 === 1 ? [x] : []));
  };
  // dagre's own size leaves out the lanes.
  const lanes = guiding.flatMap(crossingsOf);
  const left = lanes.reduce((a, b) => Math.min(a, b), 0);
  const slotOf = (id: string): Slot => ({ id, width: widthOf(id), x: graph.node(keyOf(id)).x - left });
  return {
    width: lanes.reduce((a, b) => Math.max(a, b), graph.graph().width) - left,
    levels: [...groupBy(ids, levelOf)]
      .sort(([a], [b]) => b - a)
      .map(([, level]) => level.map(slotOf).sort((a, b) => a.x - b.x)),
    crossings: new Map(guiding.map((arrow) => [arrow, crossingsOf(arrow).map((x) => x - left)])),
  };
}
