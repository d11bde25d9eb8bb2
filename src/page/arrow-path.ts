// Arrows as the data of SVG paths.

import type { Arrow } from '../report/map-graph.js';
import { BOX_HEIGHT, type Box, type Layout, type Point } from './layout.js';

const HEAD = { length: 6, halfWidth: 3 };
const ARC_HEIGHT = 22;

const at = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Arrows meet a box on the side that they come from, so that they do not all end in one point. */
const portOf = ({ x, width }: Box, toward: number): number => x + (Math.tanh((toward - x) / 200) * (width - 14)) / 2;

export interface ArrowPath {
  line: string;
  head: string;
}

function pathBetween(from: Box, to: Box, lane: readonly Point[]): ArrowPath {
  const isLevel = from.y === to.y;
  // Along a row, the two directions arc on opposite sides.
  const heading = isLevel ? Math.sign(to.x - from.x) : Math.sign(to.y - from.y);
  const half = (heading * BOX_HEIGHT) / 2;
  const tip = { x: portOf(to, (lane.at(-1) ?? from).x), y: to.y - half };
  const end = { x: tip.x, y: tip.y - heading * HEAD.length };
  const head = `M${at(tip.x, tip.y)}L${at(end.x - HEAD.halfWidth, end.y)}h${HEAD.halfWidth * 2}z`;
  let last = { x: portOf(from, (lane[0] ?? to).x), y: isLevel ? tip.y : from.y + half };
  let line = `M${at(last.x, last.y)}`;
  const curveTo = ({ x, y }: Point): void => {
    const bend = isLevel ? tip.y - heading * ARC_HEIGHT : (last.y + y) / 2;
    line += `C${at(last.x, bend)} ${at(x, bend)} ${at(x, y)}`;
  };
  for (const { x, y } of lane) {
    curveTo({ x, y: y - half / 2 });
    last = { x, y: y + half / 2 };
    line += `L${at(last.x, last.y)}`;
  }
  curveTo(end);
  return { line, head };
}

/** Many arrows as one path for their lines and one for their heads, which a browser draws much faster. */
export function pathOf(arrows: readonly Arrow[], { boxes, lanes }: Layout): ArrowPath {
  const paths = arrows.flatMap((arrow) => {
    const [from, to] = [boxes.get(arrow.from), boxes.get(arrow.to)];
    return from && to ? [pathBetween(from, to, lanes.get(arrow) ?? [])] : [];
  });
  return { line: paths.map(({ line }) => line).join(''), head: paths.map(({ head }) => head).join('') };
}
