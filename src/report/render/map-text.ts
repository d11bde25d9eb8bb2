// The map for a terminal: all that is known of each named Module, and a row for each of the others.

import { shortName } from '../../model/identity.js';
import { counted, names } from '../../model/words.js';
import type { MappedModule } from '../map.js';
import { printable } from './escape.js';
import { joinBlocks } from './text.js';
import type { Palette } from './text-findings.js';

const LINE_WIDTH = 120;
const LIST_WIDTH = 28;
/** One long cell pushes its own row out of line, and not the whole column aside. */
const WIDEST_COLUMN = 44;
const GAP = '  ';

/** As many items as fit, and at least one. */
function fitted(items: readonly string[], width: number): string {
  const first = (count: number): string =>
    items.slice(0, count).map(printable).join(', ') + (count < items.length ? ` +${items.length - count}` : '');
  let count = 1;
  while (count < items.length && first(count + 1).length <= width) count++;
  return first(count);
}

function table(modules: readonly MappedModule[], palette: Palette): string {
  const columns: [heading: string, cellOf: (module: MappedModule) => string][] = [
    ['Module', ({ id }) => printable(shortName(id))],
    ['entries', ({ entries }) => fitted(entries, LIST_WIDTH)],
    ['reviewers', ({ reviewers }) => fitted(reviewers, LIST_WIDTH)],
    ['risk', ({ risk }) => (risk === 'low' ? '' : risk)],
    ['used by', ({ usedBy }) => (usedBy.length > 0 ? `${usedBy.length}` : '')],
  ];
  let rows = ['', ...modules.map(() => '')];
  let taken = 0;
  for (const [heading, cellOf] of columns.filter(([, cellOf]) => modules.some((module) => cellOf(module) !== ''))) {
    const cells = [heading, ...modules.map(cellOf)];
    const width = Math.min(WIDEST_COLUMN, Math.max(...cells.map(({ length }) => length)));
    taken += width + GAP.length;
    rows = rows.map((row, index) => `${row}${cells[index]}${GAP}`.padEnd(taken));
  }
  const uses = modules.map(({ uses }) => fitted(uses.map(shortName), Math.max(LIST_WIDTH, LINE_WIDTH - taken)));
  const last = [uses.some((cell) => cell !== '') ? 'uses' : '', ...uses];
  const [heading = '', ...lines] = rows.map((row, index) => `${row}${last[index]}`.trimEnd());
  return [palette.bold(heading), ...lines].join('\n');
}

function field(label: string, items: readonly string[], none: string): string {
  const start = `  ${label}`.padEnd(13);
  const lines: string[] = [];
  for (const item of items.length > 0 ? items.map(printable) : [none]) {
    const line = lines.pop();
    if (line === undefined) lines.push(start + item);
    else if (`${line}, ${item},`.length <= LINE_WIDTH) lines.push(`${line}, ${item}`);
    else lines.push(`${line},`, ' '.repeat(start.length) + item);
  }
  return lines.join('\n');
}

function details({ id, entries, uses, testUses, usedBy, reviewers, risk }: MappedModule, palette: Palette): string {
  const used = uses.map((other) => shortName(other) + (testUses.includes(other) ? ' (for tests)' : ''));
  return [
    palette.bold(printable(shortName(id))),
    field('entries', entries, 'none'),
    field('uses', used, 'nothing'),
    field('used by', usedBy.map(shortName), 'nothing'),
    field('reviewers', reviewers, 'none'),
    field('risk', [risk], ''),
  ].join('\n');
}

export function renderMap(modules: readonly MappedModule[], named: readonly string[], palette: Palette): string {
  const chosen = modules.filter(({ id }) => named.includes(id));
  const others = modules.filter(({ id }) => !named.includes(id));
  const count = counted(others.length, 'Module');
  return joinBlocks([
    ...chosen.map((module) => details(module, palette)),
    others.length > 0 ? table(others, palette) : '',
    named.length > 0
      ? `${count} around ${printable(names(named))}`
      : `${count}${others.length > 0 ? '. Name one to see its lists in full.' : ''}`,
  ]);
}
