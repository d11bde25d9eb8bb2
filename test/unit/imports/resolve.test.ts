import { describe, expect, test } from 'vitest';
import { empty, importsOf, targetsOf } from './support.js';

const importing = (...names) => names.map((name) => `import '${name}';\n`).join('');

describe('JavaScript and TypeScript', () => {
  test('a relative path finds the source, the index or the unbuilt package', async () => {
    const files = {
      ...empty('b/x.ts', 'b/index.tsx', 'b/a.css', 'c/src/y.ts', 'node_modules/d/index.js'),
      'c/package.json': {},
      'a/a.ts': importing(
        '../b/x.js',
        '../b',
        '../b/a.css?raw',
        '../c/dist/y.js',
        '../../out',
        './no',
        '../node_modules/d',
      ),
    };
    expect(await targetsOf(files, 'a/a.ts')).toEqual(['b/x.ts', 'b/index.tsx', 'b/a.css', 'c/src/y.ts']);
  });

  test('paths are inherited, start at the config that has them, and give way to nearer ones', async () => {
    const files = {
      ...empty('libs/kit/index.ts', 'near/src/kit/index.ts', 'near/src/util.ts'),
      'config/base.json': '// shared\n{ "compilerOptions": { "paths": { "@/*": ["../gone/*", "../libs/*"] }, }, }',
      'web/tsconfig.json': { extends: ['../config/base', './tsconfig.json', '@tsconfig/node20'] },
      'web/a.ts': importing('@/kit'),
      'near/tsconfig.json': {
        extends: '../config/base.json',
        compilerOptions: { baseUrl: 'src', paths: { '@/*': ['*'] } },
      },
      'near/a.ts': importing('@/kit', 'util', 'react'),
    };
    expect(await targetsOf(files, 'web/a.ts')).toEqual(['libs/kit/index.ts']);
    expect(await targetsOf(files, 'near/a.ts')).toEqual(['near/src/kit/index.ts', 'near/src/util.ts']);
  });

  test('a config that only refers to others leaves a file to the one that includes it', async () => {
    const files = {
      ...empty('src/kit.ts'),
      'tsconfig.json': { files: [], references: [{ path: './tsconfig.app.json' }] },
      'tsconfig.app.json': { include: ['src'], compilerOptions: { paths: { '~/*': ['./src/*'] } } },
      'src/a.ts': importing('~/kit'),
    };
    expect(await targetsOf(files, 'src/a.ts')).toEqual(['src/kit.ts']);
  });

  test("a workspace's package is found by name, alias and path, but not from a template", async () => {
    const files = {
      ...empty('p/kit/src/index.ts', 'p/kit/src/deep.ts', 'p/web/src/own.ts', 'p/night/index.js'),
      'package.json': { workspaces: ['p/*'] },
      'p/kit/package.json': { name: '@s/kit', exports: { '.': './dist/index.js', './x': './dist/deep.js' } },
      'p/night/package.json': { name: 'night' },
      'p/events/package.json': { name: 'events' },
      'p/web/package.json': {
        name: 'web',
        imports: { '#own': './src/own.js' },
        dependencies: { short: 'workspace:@s/kit@*', theme: 'link:../night' },
      },
      'p/web/a.ts': importing('@s/kit', 'short/x', 'theme', '#own', 'events', 'node:fs', 'left-pad'),
      'p/web/template/package.json': { name: 'app', dependencies: { night: '^1' } },
      'p/web/template/a.js': importing('night'),
    };
    expect(await targetsOf(files, 'p/web/a.ts')).toEqual([
      'p/kit/src/index.ts',
      'p/kit/src/deep.ts',
      'p/night/index.js',
      'p/web/src/own.ts',
    ]);
    expect(await targetsOf(files, 'p/web/template/a.js')).toEqual([]);
  });

  test.each(['tsconfig.json', 'pnpm-workspace.yaml'])('a broken %s that an import needs is a fault', async (path) => {
    const { faults } = await importsOf({ [path]: '{ "a": [\n', 'a.ts': importing('kit') }, 'a.ts');
    expect(faults).toMatchObject([{ path }]);
  });
});

describe('Python', () => {
  const SHOP = empty('src/shop/__init__.py', 'src/shop/cart/__init__.py', 'src/shop/cart/sum.py', 'src/shop/ns/a.py');

  test.each([
    ['from shop import cart', 'src/shop/cart/__init__.py'],
    ['from shop import VERSION', 'src/shop/__init__.py'],
    ['from shop.cart.sum import total', 'src/shop/cart/sum.py'],
    ['from ..cart import sum', 'src/shop/cart/sum.py'],
    ['from .. import ns', 'src/shop/ns/a.py'],
    ['import cart', undefined],
    ['from ..... import cart', undefined],
  ])('%s', async (line, target) => {
    expect((await targetsOf({ ...SHOP, 'src/shop/web/a.py': line }, 'src/shop/web/a.py'))[0]).toBe(target);
  });

  test("a folder that is named like a library, or the standard library's, is not imported", async () => {
    const files = { ...empty('docker/build.py', 'json/__init__.py'), 'app/a.py': 'import docker, json' };
    expect(await targetsOf(files, 'app/a.py')).toEqual([]);
  });

  test("roots come from the settings, and from the repository's other projects", async () => {
    const files = {
      ...empty('app/code/own/__init__.py', 'libs/kit/pyproject.toml', 'libs/kit/src/kit/__init__.py'),
      ...empty('examples/pyproject.toml', 'examples/demo/__init__.py'),
      'app/pyproject.toml': '[tool.setuptools.packages.find]\nwhere = ["code"]\n',
      'app/tests/test_a.py': 'import own, kit, demo',
    };
    expect(await targetsOf(files, 'app/tests/test_a.py')).toEqual([
      'app/code/own/__init__.py',
      'libs/kit/src/kit/__init__.py',
    ]);
  });
});

describe('Go', () => {
  const source = (...names) => `package p\n${names.map((name) => `import "${name}"\n`).join('')}`;

  test('an import leads into its own module, a replaced one or one of go.work', async () => {
    const files = {
      ...empty('api/db/z.go', 'api/db/a_test.go', 'store/store.go', 'fork/a.go', 'apart/a.go'),
      'go.work': 'use (\n\t./api\n\t./store\n)\n',
      'api/go.mod': 'module x.test/api/v2\nreplace y.test/lib v1.0.0 => ../fork\n',
      'store/go.mod': 'module "x.test/store" // quoted\n',
      'apart/go.mod': 'module x.test/apart\n',
      'api/main.go': source(
        'fmt',
        'x.test/api/v2/db',
        'x.test/store',
        'x.test/storefront',
        'y.test/lib',
        'x.test/apart',
      ),
      'api/testdata/a.go': source('x.test/store'),
    };
    expect(await targetsOf(files, 'api/main.go')).toEqual(['api/db/z.go', 'store/store.go', 'fork/a.go']);
    expect(await targetsOf(files, 'api/testdata/a.go')).toEqual([]);
  });
});

describe('Java and Kotlin', () => {
  const pathOf = (project, name) => `${project}/src/main/java/${name.replaceAll('.', '/')}.java`;
  const java = (project, name, head = '', body = '') => ({
    [pathOf(project, name)]:
      `package ${name.replace(/\.\w+$/, '')};\n${head}\nclass ${name.split('.').at(-1)} {${body}}`,
  });
  const KIT = { ...java('kit', 'com.x.kit.Box'), ...java('more', 'com.x.kit.Lid'), ...java('kit', 'com.x.web.Page') };

  test.each([
    ['import com.x.kit.Box.Inner;', '', pathOf('kit', 'com.x.kit.Box')],
    ['import static com.x.kit.Lid.open;', '', pathOf('more', 'com.x.kit.Lid')],
    ['', 'com.x.kit.Box box;', pathOf('kit', 'com.x.kit.Box')],
    ['import com.x.kit.*;', 'Lid lid;', pathOf('more', 'com.x.kit.Lid')],
    ['', 'Page page;', pathOf('kit', 'com.x.web.Page')],
    ['import org.other.Page;', 'Page page;', undefined],
    ['', '/** {@link com.x.kit.Box} */ class Page {} Page page;', undefined],
  ])('%s %s', async (head, body, target) => {
    const files = { ...KIT, ...java('web', 'com.x.web.App', head, body) };
    expect(await targetsOf(files, pathOf('web', 'com.x.web.App'))).toEqual(target ? [target] : []);
  });

  test('a name that two other projects declare is left out', async () => {
    const files = {
      ...KIT,
      ...java('twin', 'com.x.kit.Box'),
      ...java('web', 'com.x.web.App', 'import com.x.kit.Box;'),
    };
    expect(await targetsOf(files, pathOf('web', 'com.x.web.App'))).toEqual([]);
  });

  test("Kotlin's functions are found in any file, whatever its folder, and from Java", async () => {
    const [money, flat] = ['kit/src/main/kotlin/com/x/kit/Money.kt', 'flat/src/main/kotlin/All.kt'];
    const files = {
      [money]: 'package com.x.kit\nfun <T> List<T>.total() = 1\nprivate fun hidden() = 2',
      [flat]: 'package com.x.flat\nclass Thing',
      'web/App.kt': 'package com.x.web\nimport com.x.kit.total\nimport com.x.kit.hidden\nimport com.x.flat.Thing',
      ...java('old', 'com.x.old.App', 'import com.x.kit.MoneyKt;'),
    };
    expect(await targetsOf(files, 'web/App.kt')).toEqual([money, flat]);
    expect(await targetsOf(files, pathOf('old', 'com.x.old.App'))).toEqual([money]);
  });
});

test('a Java name is found behind any number of * imports', async () => {
  const others = Array.from({ length: 100 }, (_, index) => `import shop.p${index}.*;`).join('\n');
  const { dependencies } = await importsOf(
    {
      'a/A.java': `package shop.a;\n${others}\nimport shop.b.*;\nclass A { Cart cart; }`,
      'shop/b/Cart.java': 'package shop.b; public class Cart {}',
    },
    'a/A.java',
  );
  expect(dependencies.find(({ name }) => name === 'Cart')?.to).toBe('shop/b/Cart.java');
});
