import { groupBy } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { counted } from '../../model/words.js';
import type { Impact } from '../report.js';
import { mermaidLabel } from './escape.js';

/** Past these, Modules are drawn as one node for each distance, so that the graph stays readable at any size. */
const MOST_AT_A_DISTANCE = 8;
const MOST_NODES = 24;
const FARTHEST = 4;
const MOST_EDGES_INTO_A_NODE = 3;
const LONGEST_LABEL = 40;

const clipped = (name: string): string => (name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name);

function groupLabel(count: number, distance: number, shown: number): string {
  const modules = shown > 0 ? `${count} more` : counted(count, 'Module');
  return distance === 0
    ? `${modules} changed`
    : `${modules} at distance ${distance}${distance === FARTHEST ? ' or more' : ''}`;
}

/** The changed and concerned Modules as the lines of a Mermaid flowchart. An arrow is the way that the change spreads. */
export function impactGraph(impact: readonly Impact[]): string[] {
  const nodeOf = new Map<string, string>();
  const nodes: string[] = [];
  const addNode = (label: string, style: string, modules: readonly Impact[]): void => {
    const id = `n${nodes.length}`;
    nodes.push(`  ${id}[${mermaidLabel(label)}]${style === '' ? '' : `:::${style}`}`);
    for (const { module } of modules) nodeOf.set(module, id);
  };
  for (const [distance, modules] of groupBy(impact, (item) => Math.min(item.distance, FARTHEST))) {
    const room = Math.max(0, Math.min(MOST_AT_A_DISTANCE, MOST_NODES - nodes.length));
    const shown = modules.length <= room + 1 ? modules.length : room;
    for (const item of modules.slice(0, shown))
      addNode(clipped(shortName(item.module)), distance === 0 ? 'changed' : '', [item]);
    if (shown < modules.length)
      addNode(groupLabel(modules.length - shown, distance, shown), 'many', modules.slice(shown));
  }

  const edges = [...groupBy(impact, ({ module }) => nodeOf.get(module))].flatMap(([to, modules]) => {
    const sources = new Set(modules.flatMap(({ via }) => via).flatMap((module) => nodeOf.get(module) ?? []));
    return [...sources]
      .filter((from) => from !== to)
      .slice(0, MOST_EDGES_INTO_A_NODE)
      .map((from) => `  ${from} --> ${to}`);
  });
  return [
    'flowchart LR',
    ...nodes,
    ...edges,
    '  classDef changed stroke-width:3px,font-weight:bold',
    '  classDef many stroke-dasharray:4 3',
  ];
}
