// The boxes and arrows of the graph, lit for a choice or a search.

import { groupBy } from '../model/collections.js';
import { shortName } from '../model/identity.js';
import type { Arrow } from '../report/map-graph.js';
import type { PageModule } from '../report/page-data.js';
import { pathOf } from './arrow-path.js';
import type { Concerned } from './concerns.js';
import { type Drawing, LABEL_PADDING, labelOf, RISK_WIDTH } from './drawing.js';
import { BOX_HEIGHT, type Box, type Layout } from './layout.js';
import { linkTo } from './use-choice.js';

/** Past this many, arrows are a haze that must not hide the names. */
const MANY_ARROWS = 300;

export type Light =
  | { kind: 'none' }
  | { kind: 'search'; found: ReadonlySet<string> }
  | { kind: 'choice'; module: PageModule; concerned: ReadonlyMap<string, Concerned> };

export function stateOf(id: string, light: Light): string {
  if (light.kind === 'none') return 'resting';
  if (light.kind === 'search') return light.found.has(id) ? 'near' : 'dim';
  if (id === light.module.id) return 'chosen';
  const distance = light.concerned.get(id)?.distance;
  if (distance !== undefined) return distance <= 1 ? 'near' : 'far';
  return light.module.uses.includes(id) ? 'used' : 'dim';
}

function Arrows({ kind, arrows, layout }: { kind: string; arrows: readonly Arrow[]; layout: Layout }) {
  const styleOf = ({ isForTests, closesCycle }: Arrow): string =>
    isForTests ? 'tests' : closesCycle ? 'cyclic' : 'plain';
  return (
    <g class={`arrows ${kind}${arrows.length > MANY_ARROWS ? ' many' : ''}`}>
      {[...groupBy(arrows, styleOf)].map(([style, alike]) => {
        const { line, head } = pathOf(alike, layout);
        return (
          <g key={style} class={style}>
            <path class="line" d={line} />
            <path class="head" d={head} />
          </g>
        );
      })}
    </g>
  );
}

interface NodeProps {
  module: PageModule;
  box: Box;
  state: string;
  commits: number | undefined;
  /** From 0 to 1. */
  heat: number;
}

function ModuleBox({ module: { id, risk }, box: { x, y, width }, state, commits, heat }: NodeProps) {
  const middle = BOX_HEIGHT / 2;
  return (
    <a class={`box ${state}`} href={linkTo(id)} tabindex={-1} style={{ '--heat': heat }}>
      <title>{shortName(id)}</title>
      <g transform={`translate(${x - width / 2} ${y - middle})`}>
        <rect width={width} height={BOX_HEIGHT} rx={6} />
        {risk !== 'low' && <path class={risk} d={risk === 'high' ? 'M8 16.5h11l-5.5-10z' : 'M8.5 12l5-5 5 5-5 5z'} />}
        <text x={LABEL_PADDING + (risk === 'low' ? 0 : RISK_WIDTH)} y={middle}>
          {labelOf(id)}
        </text>
        {commits !== undefined && (
          <text class="count" x={width - LABEL_PADDING} y={middle}>
            {commits}
          </text>
        )}
      </g>
    </a>
  );
}

interface PictureProps {
  drawing: Drawing;
  light: Light;
  churn: ReadonlyMap<string, number>;
}

export function Picture({ drawing: { modules, arrows, restingArrows, layout }, light, churn }: PictureProps) {
  const busiest = Math.max(1, ...churn.values());
  const { apartFrom, width } = layout;
  return (
    <>
      <Arrows kind={light.kind === 'none' ? 'resting' : 'dim'} arrows={restingArrows} layout={layout} />
      {light.kind === 'choice' && (
        <>
          <Arrows kind="used" arrows={arrows.filter(({ from }) => from === light.module.id)} layout={layout} />
          <Arrows
            kind="near"
            arrows={arrows.filter(({ from, to }) => light.concerned.get(from)?.via.includes(to))}
            layout={layout}
          />
        </>
      )}
      {apartFrom !== null && (
        <g class="apart" transform={`translate(0 ${apartFrom})`}>
          <path d={`M0 6h${width}`} />
          <text x={width / 2} y={26}>
            These use none of the others, and none uses them
          </text>
        </g>
      )}
      {modules.map((module) => {
        const { id } = module;
        const [box, commits] = [layout.boxes.get(id), churn.get(id)];
        // Not in proportion, or one busy Module would leave all the others cold.
        const heat = ((commits ?? 0) / busiest) ** 0.7;
        return box && <ModuleBox key={id} {...{ module, box, commits, heat }} state={stateOf(id, light)} />;
      })}
    </>
  );
}
