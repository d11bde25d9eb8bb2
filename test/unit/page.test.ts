import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pageModules } from '../../src/check/map.js';
import { concernedBy, projectOf } from '../../src/page/concerns.js';
import { BOX_HEIGHT, layOut } from '../../src/page/layout.js';
import { search } from '../../src/page/search.js';
import { readComparison } from '../../src/read/comparison.js';
import { graphOf } from '../../src/report/map-graph.js';
import { renderPage } from '../../src/report/render/html.js';
import { asJson } from '../support/files.js';
import { holds } from '../support/generated-project.js';
import { modulesOf, numberedGraph, scattered } from '../support/maps.js';
import { MemoryRepo, sampleInMemory } from '../support/memory.js';
import { on, POLICY, refreshMirror, setPolicy, setTestUses, writeModule } from '../support/sample-files.js';

async function modulesIn(repo) {
  const trees = await repo.source().trees();
  return pageModules({ trees, head: (await readComparison(trees)).head, unreadable: [] });
}

describe('whom a change concerns', () => {
  const NAMES = ['a', 'b', 'c', 'd', 'e'];
  const some = (values, maxLength) => fc.subarray(values, { maxLength });
  const module = fc.record({
    uses: some(NAMES, 3),
    forTests: some(NAMES, 2),
    more: some(['shared/', 'shared/notes.md', 'a/inner/'], 1),
    includes: some(['a/', 'a/inner/', 'b/code', 'shared/'], 1),
    file: fc.constantFrom('code', 'code', 'notes.md'),
  });
  const modules = fc.array(module, { minLength: NAMES.length, maxLength: NAMES.length });

  function projectWith(drawn, nested) {
    const repo = new MemoryRepo();
    for (const [index, { uses, forTests, more, includes, file }] of drawn.entries()) {
      const name = NAMES[index];
      const inclusions = includes.map((target) => ({ kind: 'bound', target }));
      writeModule(repo, name, [`${name}/`, ...more], { uses: uses.map((used) => on(used)), includes: inclusions });
      setTestUses(repo, name, ...uses.filter((used) => forTests.includes(used)));
      repo.write(`${name}/${file}`);
    }
    for (const path of ['shared/code', 'shared/notes.md', 'a/inner/code', 'b/lock']) repo.write(path);
    refreshMirror(repo);
    repo.write(POLICY, asJson({ version: 1, nested, open: ['b/lock'], impact: { quiet: ['**/*.md'] } }));
    repo.inBase();
    return repo;
  }

  test("is the judge's impact of a change to all of the Module's files", () =>
    holds(60, modules, fc.constantFrom('shared', 'innermost'), async (drawn, nested) => {
      const repo = projectWith(drawn, nested);
      const shown = await modulesIn(repo);
      for (const chosen of shown) {
        repo.reset();
        repo.touch(...chosen.files);
        const { impact } = await repo.check(`Modules: ${NAMES.join(', ')}`);
        const lit = [...concernedBy(projectOf(shown), chosen)].map(([id, { distance }]) => [id, distance]);
        expect(Object.fromEntries(lit)).toEqual(Object.fromEntries(impact.map((it) => [it.module, it.distance])));
      }
    }));

  test('a global file is named, and a long list of files is cut and counted', async () => {
    const repo = sampleInMemory();
    setPolicy(repo, { impact: { global: ['c/z'] } });
    for (let index = 0; index < 300; index++) repo.write(`c/f${index}`);
    const { files, fileCount, globalFiles } = (await modulesIn(repo)).find(({ id }) => id === 'module.c');
    expect([files.length, fileCount, globalFiles]).toEqual([200, 301, ['c/z']]);
  });
});

describe('the layout', () => {
  const FRAME = { width: 1000, height: 700 };
  const widthOf = (id) => 20 + id.length * 7;

  test.each([
    ['one Module', { a: [] }],
    ['names that objects have', { constructor: ['__proto__'], ['__proto__']: [] }],
    ['a loop through tests alone', { a: ['b?'], b: ['a?'] }],
    ['a few', numberedGraph(10, (index) => scattered(index, 2, index))],
    ['one wide level', numberedGraph(80, () => [0])],
    ['no uses', numberedGraph(80, () => [])],
    ['dense cycles', numberedGraph(80, (index) => scattered(index, 15, 80))],
    ['a ring of 1,000', numberedGraph(1000, (index) => [(index + 1) % 1000])],
    ['1,000 with cycles', numberedGraph(1000, (index) => scattered(index, 5, 1000))],
  ])('of %s gives every box a place of its own, inside the picture', (_, uses) => {
    // Identities need no prefix.
    const bare = JSON.parse(JSON.stringify(modulesOf(uses)).replaceAll('module.', ''));
    const { boxes, width, height } = layOut(graphOf(bare), widthOf)(FRAME);
    const all = [...boxes.values()];
    const isInside = ({ x, y, width: own }) => x - own / 2 > -0.01 && x + own / 2 < width + 0.01 && y > 0 && y < height;
    const overlap = (a, b) => Math.abs(a.y - b.y) < BOX_HEIGHT && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
    expect(all.filter(isInside)).toHaveLength(bare.length);
    expect(all.filter((a) => all.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });

  test('a wide level is folded to fit the frame at full size', () => {
    const { width, height } = layOut(graphOf(modulesOf(numberedGraph(80, () => [0]))), widthOf)(FRAME);
    expect([width <= FRAME.width, height <= FRAME.height]).toEqual([true, true]);
  });
});

test('search finds the name first, and then paths and reviewers', () => {
  const modules = modulesOf({ 'cart-ui': [], cart: [], go: [], tax: [] }).map((module) => ({ ...module, files: [] }));
  modules[2].reviewers.push('@shop/Cart-team');
  modules[3].entries = ['packages/go/tax/'];
  const found = (query) => search(modules, query).map(({ module, found }) => found ?? module.id);
  expect(found(' CART')).toEqual(['module.cart', 'module.cart-ui', '@shop/Cart-team']);
  expect(found('module.tax')).toEqual(['module.tax']);
  expect(found('packages/go/tax/unlisted.js')).toEqual(['packages/go/tax/', 'packages/go/']);
  expect([found('').length, found('nothing')]).toEqual([4, []]);
});

test("users' text cannot end the page's script, and arrives as it would be printed", () => {
  const html = renderPage({ modules: [], named: ['</script><!--<script>"\u202e'], audit: null });
  const [, literal] = /<script>writeset\.show\((.*)\);<\/script>/.exec(html);
  expect(literal).not.toContain('<');
  expect(JSON.parse(literal).named).toEqual([String.raw`</script><!--<script>"\u202e`]);
});
