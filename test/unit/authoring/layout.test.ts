import { describe, expect, test } from 'vitest';
import { mapAreas } from '../../../src/authoring/init/areas.js';
import { checkedChoices, chosenIn } from '../../../src/authoring/init/chosen.js';
import { sourceFilesAmong } from '../../../src/authoring/init/source-files.js';
import { directoriesToSplit } from '../../../src/authoring/init/split.js';

const many = (directory, count, extension = 'py') =>
  Array.from({ length: count }, (_, index) => `${directory}/f${index}.${extension}`);

const surveyOf = (files, more = {}) => ({
  files,
  packages: [],
  owned: [],
  derived: [],
  hookFolders: [],
  specsFolder: 'specs/',
  ...more,
});

/** The directories of each area, as a new project gets them. */
function areasOf(files, { typed = [], ...more } = {}) {
  const survey = surveyOf(files, more);
  const modules = checkedChoices(survey, typed);
  const split = directoriesToSplit(sourceFilesAmong(files), chosenIn(survey, { modules }));
  const { plotOf } = mapAreas(survey, { modules, split });
  const areas = new Map();
  for (const { area, within } of new Set(files.map(plotOf))) areas.set(area, [...(areas.get(area) ?? []), within]);
  return [...areas.values()].map((plots) => plots.join(' ')).sort();
}

const SHOP = ['src/shop/__init__.py', ...many('src/shop/cart', 6), ...many('src/shop/web', 6)];

describe('the split', () => {
  test('goes on while one part holds most of the source', () => {
    const files = [
      ...many('pkg/cmd/pr', 6),
      ...many('pkg/cmd/repo', 6),
      ...many('pkg/io', 2),
      ...many('internal/a', 2),
    ];
    expect(areasOf([...files, 'pkg/README.md'], { owned: ['internal/a/'] })).toEqual([
      '',
      'internal/a/',
      'pkg/cmd/pr/',
      'pkg/cmd/repo/',
      'pkg/io/',
    ]);
  });

  test("passes through Java's chains, and takes the tests along", () => {
    const inBoth = (name, count) =>
      ['main', 'test'].flatMap((set) => many(`src/${set}/java/com/example/${name}`, count, 'java'));
    const files = [...inBoth('a', 6), ...inBoth('b', 6), ...many('src/main/resources/static', 40, 'js'), 'src/test/x'];
    expect(areasOf(files)).toEqual([
      'src/main/',
      'src/main/java/com/example/a/ src/test/java/com/example/a/',
      'src/main/java/com/example/b/ src/test/java/com/example/b/',
      'src/test/',
    ]);
  });

  test.each([
    ['a tiny repository', [...many('lib/a', 3), ...many('lib/b', 3)], ['lib/']],
    ['a file a directory', Array.from({ length: 12 }, (_, index) => `lib/d${index}/x.go`), ['lib/']],
    ['one flat package', many('lib/shop', 30), ['lib/']],
    ['vendored code', [...many('vendor/a', 20), ...many('vendor/b', 20), 'lib/x.go'], ['lib/', 'vendor/']],
    ['fixtures', [...many('lib/testdata/a', 20), ...many('lib/testdata/b', 20), 'lib/x.go'], ['lib/']],
    ['tests', [...many('tests/a', 20), ...many('tests/b', 20), 'lib/x.go'], ['lib/', 'tests/']],
  ])('leaves %s whole', (_, files, areas) => expect(areasOf(files)).toEqual(areas));
});

test.each([
  ['tests/cart/', 'src/shop/cart/'],
  ['tests/test_cart/', 'src/shop/cart/'],
  ['tests/unit/shop/cart/', 'src/shop/cart/'],
  ['tests/test_web_forms/', 'src/shop/web/'],
  ['spec/shop/', 'src/shop/'],
  ['tests/forms/', 'tests/'],
  ['tests/fixtures/cart/', 'tests/'],
  ['src/shop/web/tests/cart/', 'src/shop/web/'],
])('%s goes to %s', (directory, home) => {
  const file = `${directory}x.py`;
  const { plotOf } = mapAreas(surveyOf([...SHOP, 'src/shop/web/forms/x.py', file]), { split: ['src/', 'src/shop/'] });
  expect(plotOf(file).area.directory).toBe(home);
});

describe('--modules', () => {
  test('a chosen directory is not divided, and takes no tests', () => {
    const files = [...SHOP, 'tests/shop/x.py'];
    expect(areasOf(files, { typed: ['./src/shop'], owned: ['src/shop/web/'] })).toEqual(['src/shop/', 'tests/']);
  });

  test.each(['(main)', '[id]', '[...all]', '{a,b}', '!x', '@(a|b)', 'a+b', '"q"', '$x^', '*'])(
    'the directory %s is meant as it is spelled',
    (name) => {
      const survey = surveyOf([name, 'main', 'i', 'a', 'x'].map((directory) => `app/${directory}/page/x.ts`));
      const chosen = (value) => chosenIn(survey, { modules: checkedChoices(survey, [value]) });
      expect([chosen(`app/${name}`), chosen(`app/${name}/*`)]).toEqual([[`app/${name}/`], [`app/${name}/page/`]]);
    },
  );

  test.each(['', '.', '/', '..', 'src/gone/*', 'src/shop/__init__.py', '!src', '[', '.github'])(
    '%j is refused',
    (value) => {
      expect(() => checkedChoices(surveyOf([...SHOP, '.github/x']), [value])).toThrow(/Nothing was written: --modules/);
    },
  );
});
