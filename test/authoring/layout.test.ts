import { expect, test } from 'vitest';
import { POLICY } from '../support/sample-files.js';
import { json } from './in-process.js';
import {
  adopted,
  entriesOf,
  expectRefusal,
  expectValid,
  readJson,
  succeed,
  usesOf,
  WORKSPACE,
  writeFiles,
} from './support.js';

const filesAt = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const packageAt = (directory) => filesAt(...[...'abcdef'].map((name) => `${directory}/${name}.py`));

const SHOP = {
  ...packageAt('src/shop/cart'),
  ...packageAt('src/shop/web'),
  ...filesAt('src/shop/__init__.py', 'tests/conftest.py', 'tests/cart/test_a.py'),
};

async function update(repo, ...flags) {
  const output = await succeed(repo, 'init', '--update', ...flags);
  await expectValid(repo);
  await succeed(repo, 'init', '--check');
  return output;
}

test('an update gives a new sub-package and its tests a Module, and leaves the entries around them whole', async () => {
  const repo = await adopted(SHOP);
  const before = entriesOf(repo);
  expect(before).toMatchObject({ shop: ['src/shop/'], cart: ['src/shop/cart/', 'tests/cart/'], tests: ['tests/'] });
  writeFiles(repo, filesAt('src/shop/stock/a.py', 'tests/stock/test_a.py', 'src/shop/templates/a.html'));
  await update(repo);
  expect(entriesOf(repo)).toEqual({ ...before, stock: ['src/shop/stock/', 'tests/stock/'] });
});

test('--modules is remembered, inside a package too, and needs no file of its own', async () => {
  const files = { ...WORKSPACE, ...filesAt('packages/a/app/(main)/x', 'packages/a/app/[id]/x') };
  const repo = await adopted(files, '--modules', 'packages/a/app/*', '--modules', 'packages/a/app');
  const before = entriesOf(repo);
  expect(before).toMatchObject({ a: ['packages/a/'], app: ['packages/a/app/'], id: ['packages/a/app/[id]/'] });
  writeFiles(repo, filesAt('packages/a/app/new/x'));
  await update(repo);
  expect(entriesOf(repo)).toEqual({ ...before, new: ['packages/a/app/new/'] });
  await expectRefusal(repo, ['init', '--modules', 'gone/*'], /--modules "gone\/\*" matches no directory/);
});

test('without the policy key nothing is split or nested, until --modules asks for a Module', async () => {
  const repo = await adopted({ [POLICY]: { version: 1, profile: 'git' }, ...filesAt('src/x.py', 'tests/x.py') });
  const policy = repo.read(POLICY);
  writeFiles(repo, SHOP);
  await succeed(repo, 'init', '--check');
  await update(repo, '--modules', 'src/shop/web');
  expect(entriesOf(repo)).toMatchObject({
    src: ['src/shop/__init__.py', 'src/shop/cart/', 'src/x.py'],
    web: ['src/shop/web/'],
  });
  expect(repo.read(POLICY)).toBe(policy);
  repo.remove('src/x.py', 'src/shop/__init__.py');
  expect(await update(repo, '--modules', 'src/shop/*')).toContain('src is dropped');
  await succeed(repo, 'new', 'module', 'ours', 'tests');
  expect(await update(repo, '--modules', 'tests/cart')).toContain('tests/cart/ did not become a Module');
});

test.each([
  [
    '.NET',
    {
      'src/kit/kit.csproj': '<Project/>',
      'apps/web/web.csproj':
        '<Project><ItemGroup><ProjectReference Include="../../src/kit/kit.csproj"/></ItemGroup></Project>',
    },
  ],
  [
    'Rush',
    {
      'rush.json': { projects: [{ projectFolder: 'src/kit' }, { projectFolder: 'apps/web' }] },
      'src/kit/package.json': { name: 'kit' },
      'apps/web/package.json': { name: 'web', dependencies: { kit: '*' } },
    },
  ],
])('Modules that were drawn with no regard to %s stay, and get its edges only on request', async (_, workspace) => {
  const repo = await adopted({
    [POLICY]: { version: 1, profile: 'git' },
    ...filesAt('src/x', 'apps/x'),
    'rush.json': {},
  });
  repo.updateJson('specs/module.md.json', (metadata) => delete metadata.extensions);
  const before = entriesOf(repo);
  writeFiles(repo, workspace);
  await succeed(repo, 'init', '--check');
  repo.updateJson(POLICY, (policy) => Object.assign(policy, { imports: 'warn', nested: 'innermost' }));
  await update(repo);
  expect([entriesOf(repo), usesOf(repo)]).toEqual([before, { apps: ['src'] }]);
});

test("Modules that were drawn with no regard to npm's order of negations stay", async () => {
  const workspaces = ['packages/*', '!packages/old-*'];
  const repo = await adopted({
    ...WORKSPACE,
    [POLICY]: { version: 1, profile: 'git' },
    'package.json': { workspaces },
    'packages/old-ui/package.json': { name: 'old-ui' },
  });
  repo.updateJson('specs/module.md.json', (metadata) => delete metadata.extensions);
  writeFiles(repo, { 'package.json': { workspaces: [...workspaces, 'packages/old-ui'] } });
  await succeed(repo, 'init', '--check');
});

test('what is carved out of an entry is in neither its grant nor its write set', async () => {
  const repo = await adopted({ ...WORKSPACE, ...filesAt('packages/a/src/pay/x', 'packages/a/src/ui/x') });
  expect(readJson(repo, POLICY).nested).toBe('innermost');
  await succeed(repo, 'new', 'module', 'pay', 'packages/a/src/pay');
  expect(entriesOf(repo)).toMatchObject({ a: ['packages/a/'], pay: ['packages/a/src/pay/'] });
  repo.save();
  const grantFor = (modules) => json(repo, 'grant', '--task-type', 'implement', '--modules', modules);
  const writable = ({ entries }) => entries.filter(({ level }) => level === 'rw').map(({ path }) => path);
  const grant = await grantFor('a');
  expect(writable(grant)).toEqual(['packages/a/index.js', 'packages/a/package.json', 'packages/a/src/ui/']);
  expect(grant.carved_out).toEqual([{ entry: 'packages/a/', path: 'packages/a/src/pay/', modules: ['module.pay'] }]);
  expect([writable(await grantFor('pay')), writable(await grantFor('a,pay'))]).toEqual([
    ['packages/a/src/pay/'],
    ['packages/a/'],
  ]);
  expect(await succeed(repo, 'declare', 'a')).toContain('packages/a/ (except packages/a/src/pay/)');
  expect(await succeed(repo, 'bind', 'a', 'packages/a/src/pay/x')).toContain('carved out of pay');
});
