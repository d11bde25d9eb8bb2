import { expect, test } from 'vitest';
import { readWorkspace } from '../../../src/dependencies/workspace.js';

const PACKAGES = {
  'package.json': { workspaces: ['packages/*'] },
  'packages/a/package.json': { name: '@acme/a', dependencies: { '@acme/b': '*', left: '1' } },
  'packages/b/package.json': { name: '@acme/b' },
};

function workspaceOf(files) {
  const bytesOf = (content) =>
    Buffer.from(typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  const read = async (paths) =>
    new Map(paths.filter((path) => path in files).map((path) => [path, { bytes: bytesOf(files[path]) }]));
  return readWorkspace({ read }, '', Object.keys(files));
}

test.each([
  ['npm', {}],
  ['Yarn', { 'package.json': { workspaces: { packages: ['packages/*'], nohoist: ['**'] } } }],
  ['Lerna', { 'package.json': {}, 'lerna.json': { packages: ['packages/**/*'] } }],
  ["Lerna's default", { 'package.json': {}, 'lerna.json': { version: '1.0.0' } }],
])('%s lists the packages', async (_, files) => {
  const { dependencies } = await workspaceOf({ ...PACKAGES, ...files });
  expect(dependencies.map(({ from, to }) => [from.directory, to.directory])).toEqual([['packages/a/', 'packages/b/']]);
});

test.each([
  ['package.json', '{\n"a": 1\n"b": 2}', /package\.json:3 has a missing comma/],
  ['package.json', '{\n\n"workspaces": ["a", 1]}', /package\.json:3 .*must be a string/],
  ['packages/b/package.json', '{\n<<<<<<< HEAD\n}', /packages\/b\/package\.json:2 has leftover merge conflict/],
  ['pnpm-workspace.yaml', 'packages:\n\t- a\n', /pnpm-workspace\.yaml:2 is not valid YAML: Tabs/],
  ['pnpm-workspace.yaml', '# ours\npackages: a\n', /pnpm-workspace\.yaml:2 .*must be a list/],
  ['Cargo.toml', '[workspace]\nmembers = [a]\n', /Cargo\.toml:2 is not valid TOML/],
  ['Cargo.toml', '[workspace]\nmembers =\u00a0[]\n', /Cargo\.toml:2 .*no-break space/],
  ['pyproject.toml', '[tool.uv.workspace]\nmembers = "a"\n', /pyproject\.toml:2 .*must be a list/],
  ['go.work', 'go 1.22\nuse (\n./a\n', /go\.work:2 has a "\(" that is never closed/],
  ['lerna.json', '['.repeat(100_000), /lerna\.json:1 nests too deeply/],
  ['package.json', Buffer.from('{}', 'utf16le'), /package\.json:1 .*UTF-16 with no byte-order mark/],
  ['go.work', Buffer.from('use ./a', 'utf16le').swap16(), /go\.work:1 .*UTF-16 with no byte-order mark/],
])('a fault in %s names its line and cause (%#)', async (path, text, message) => {
  await expect(workspaceOf({ ...PACKAGES, [path]: text })).rejects.toThrow(message);
});
