// What to draw of some Modules: their labels, measured in this browser's font, their arrows and their places.

import { shortName } from '../model/identity.js';
import { type Arrow, graphOf } from '../report/map-graph.js';
import type { PageModule } from '../report/page-data.js';
import { type Layout, layOut, type Size } from './layout.js';

export const LABEL_PADDING = 9;
export const RISK_WIDTH = 14;
const COUNT_GAP = 7;
const LONGEST_LABEL = 36;
/** Up to this many arrows, the implied ones are drawn too. */
const FEW_ARROWS = 24;

export interface Drawing {
  modules: readonly PageModule[];
  arrows: Arrow[];
  /** Those that are drawn while no Module is chosen. */
  restingArrows: Arrow[];
  layout: Layout;
}

/** Cut in the middle, since names in one family differ at their ends. */
export function labelOf(id: string): string {
  const name = shortName(id);
  return name.length > LONGEST_LABEL
    ? `${name.slice(0, LONGEST_LABEL / 2 - 1)}…${name.slice(-LONGEST_LABEL / 2)}`
    : name;
}

export function drawingOf(
  modules: readonly PageModule[],
  churn: ReadonlyMap<string, number>,
): (frame: Size) => Drawing {
  const ruler = document.createElement('canvas').getContext('2d');
  if (!ruler) throw new Error('This browser cannot measure text.');
  ruler.font = getComputedStyle(document.body).getPropertyValue('--label-font');
  const widths = new Map(
    modules.map(({ id, risk }) => {
      const count = churn.has(id) ? COUNT_GAP + ruler.measureText(`${churn.get(id)}`).width : 0;
      const mark = risk === 'low' ? 0 : RISK_WIDTH;
      return [id, Math.ceil(ruler.measureText(labelOf(id)).width + count + mark + LABEL_PADDING * 2)];
    }),
  );
  const { levels, arrows } = graphOf(modules);
  const restingArrows = arrows.length > FEW_ARROWS ? arrows.filter(({ isImplied }) => !isImplied) : arrows;
  const layoutIn = layOut({ levels, arrows: restingArrows }, (id) => widths.get(id) ?? 0);
  return (frame) => ({ modules, arrows, restingArrows, layout: layoutIn(frame) });
}
