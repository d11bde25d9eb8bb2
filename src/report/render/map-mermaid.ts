import { Failure } from '../../failure.js';
import { shortName } from '../../model/identity.js';
import { counted } from '../../model/words.js';
import type { MappedModule } from '../map.js';
import { type Arrow, graphOf } from '../map-graph.js';
import { mermaidLabel } from './escape.js';

/** Mermaid 11's default `maxEdges` and `maxTextSize`. Past either, it draws an error in place of the chart. */
const MOST_ARROWS = 500;
const MOST_CHARACTERS = 50_000;

function flowchart(
  modules: readonly MappedModule[],
  named: readonly string[],
  arrows: readonly Arrow[],
  comments: readonly string[],
): string {
  const nodeOf = new Map(modules.map(({ id }, index) => [id, `n${index}`]));
  const nodes = modules.map(({ id, risk }) => {
    const label = mermaidLabel(shortName(id) + (risk === 'low' ? '' : `, ${risk} risk`));
    return `${nodeOf.get(id)}[${label}]${named.includes(id) ? ':::named' : ''}`;
  });
  const lines = [
    ...comments.map((comment) => `%% ${comment}`),
    ...nodes,
    ...arrows.map(({ from, to, isForTests }) => `${nodeOf.get(from)} ${isForTests ? '-.->' : '-->'} ${nodeOf.get(to)}`),
    ...(named.length > 0 ? ['classDef named stroke-width:3px,font-weight:bold'] : []),
  ];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/** The Modules as a Mermaid flowchart. An arrow points at what is used, and is dotted if only tests use it. */
export function renderMapMermaid(modules: readonly MappedModule[], named: readonly string[]): string {
  const all = graphOf(modules).arrows;
  const needed = all.filter(({ isImplied }) => !isImplied);
  const leftOut = `Left out, to fit Mermaid's limits: ${counted(all.length - needed.length, 'use')} that longer ways imply.`;
  for (const arrows of [all, needed]) {
    const chart = flowchart(modules, named, arrows, arrows === all ? [] : [leftOut]);
    if (arrows.length <= MOST_ARROWS && chart.length <= MOST_CHARACTERS) return chart;
  }
  throw new Failure(
    'limit',
    `${counted(modules.length, 'Module')} and ${counted(needed.length, 'arrow')} are more than Mermaid draws, which is ${MOST_ARROWS} arrows in ${MOST_CHARACTERS} characters. Name a few Modules to draw those around them, or use --format html.`,
  );
}
