import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { around, graphOf } from '../../src/report/map-graph.js';
import { renderMapMermaid } from '../../src/report/render/map-mermaid.js';
import { renderMap } from '../../src/report/render/map-text.js';
import { paletteFor } from '../../src/report/render/text-findings.js';
import { modulesOf, numberedGraph, scattered } from '../support/maps.js';

const SHOP = modulesOf({ billing: ['cart', 'money'], cart: ['money', 'rig?'], docs: [], money: [], rig: [] });
const short = (id) => id.replace('module.', '');
const arrowsThat = (graph, flag) =>
  graphOf(modulesOf(graph))
    .arrows.filter((arrow) => arrow[flag])
    .map(({ from, to }) => `${short(from)} ${short(to)}`);

describe('the graph', () => {
  test('around a Module are what it uses and what uses it, and nothing further', () => {
    expect(around(SHOP, ['module.rig']).map(({ id }) => short(id))).toEqual(['cart', 'rig']);
    expect(around(SHOP, ['module.billing']).map(({ id }) => short(id))).toEqual(['billing', 'cart', 'money']);
    expect(around(SHOP, [])).toEqual(SHOP);
  });

  test('a way through tests implies a use for tests, and no other', () => {
    expect(arrowsThat({ a: ['b', 'c'], b: ['c'], c: [] }, 'isImplied')).toEqual(['a c']);
    expect(arrowsThat({ a: ['b', 'c'], b: ['c?'], c: [] }, 'isImplied')).toEqual([]);
    expect(arrowsThat({ a: ['b', 'c?'], b: ['c?'], c: [] }, 'isImplied')).toEqual(['a c']);
  });

  test('one use closes a cycle, and a use for tests closes none', () => {
    expect(arrowsThat({ a: ['b', 'c'], b: ['c'], c: ['a'] }, 'closesCycle')).toEqual(['c a']);
    expect(arrowsThat({ kit: ['rig?'], rig: ['kit'] }, 'closesCycle')).toEqual([]);
  });

  test('uses of itself and of unknown Modules are not drawn', () => {
    expect(graphOf(modulesOf({ a: ['a', 'gone'] })).arrows).toEqual([]);
  });

  test('in any graph, users stand higher, no level is empty, and implied arrows add no reach', () => {
    const drawn = fc.array(fc.array(fc.nat(7), { maxLength: 4 }), { minLength: 8, maxLength: 8 });
    const reach = (arrows, start) => {
      const reached = new Set([start]);
      for (const id of reached) for (const { from, to } of arrows) if (from === id) reached.add(to);
      return reached;
    };
    const property = fc.property(drawn, (uses) => {
      const { levels, arrows } = graphOf(modulesOf(numberedGraph(8, (index) => uses[index])));
      const needed = arrows.filter(({ isImplied }) => !isImplied);
      expect([levels.size, new Set(levels.values()).size]).toEqual([8, Math.max(...levels.values()) + 1]);
      for (const { from, to, closesCycle } of arrows)
        expect(closesCycle ? reach(arrows, to).has(from) : levels.get(from) > levels.get(to)).toBe(true);
      for (const id of levels.keys()) expect(reach(needed, id)).toEqual(reach(arrows, id));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('as text', () => {
  const text = (modules, ...named) => renderMap(around(modules, named), named, paletteFor(false));

  test('each Module has a row, and a column that nobody fills is left out', () => {
    expect(text(SHOP).split('\n')).toEqual([
      'Module   entries            used by  uses',
      'billing  packages/billing/           cart, money',
      'cart     packages/cart/     1        money, rig',
      'docs     packages/docs/',
      'money    packages/money/    2',
      'rig      packages/rig/      1',
      '',
      '5 Modules. Name one to see its lists in full.',
      '',
    ]);
  });

  test('a row counts what it cuts, and a named Module is shown whole, within the same width', () => {
    const modules = modulesOf(numberedGraph(80, (index) => (index === 0 ? [...Array(80).keys()] : [])));
    expect(text(modules)).toMatch(/^p0 .* p1, p2, .* \+\d+$/m);
    const [block] = text(modules, 'module.p0').split('\n\n');
    expect(new Set(block.match(/\bp\d+/g)).size).toBe(80);
    for (const line of (text(modules) + block).split('\n')) expect(line.length).toBeLessThanOrEqual(120);
  });

  test('a path cannot move the cursor or reorder the line', () => {
    const modules = [{ ...SHOP[2], entries: ['a\u001b[2J\u202e\n/'] }];
    for (const shown of [text(modules), text(modules, 'module.docs')])
      expect(shown).toContain(String.raw`a\x1b[2J\u202e\n/`);
  });
});

describe('as Mermaid', () => {
  test('a name is only ever a quoted label', () => {
    const [end, odd] = modulesOf({ end: ['"]-->x?'], '"]-->x': [] });
    expect(renderMapMermaid([end, { ...odd, risk: 'high' }], ['module.end']).split('\n')).toEqual([
      'flowchart LR',
      '  n0["end"]:::named',
      '  n1["#34;#93;--#62;x, high risk"]',
      '  n0 -.-> n1',
      '  classDef named stroke-width:3px,font-weight:bold',
      '',
    ]);
  });

  test("past Mermaid's limit the implied arrows go, and the chart says so", () => {
    const chart = renderMapMermaid(modulesOf(numberedGraph(40, (index) => [...Array(index).keys()])), []);
    expect(chart.match(/-->/g)).toHaveLength(39);
    expect(chart).toContain('741 uses that longer ways imply');
  });

  test('a map that still does not fit is refused', () => {
    const modules = modulesOf(numberedGraph(600, (index) => scattered(index, 2, index)));
    expect(() => renderMapMermaid(modules, [])).toThrow(/600 Modules .* Name a few Modules/);
  });
});
