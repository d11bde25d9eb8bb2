import { describe, expect, test } from 'vitest';
import { restyled } from '../../src/edit/restyle.js';
import { openCheckout } from '../../src/sources/local/clone.js';
import { runFormatter } from '../support/formatters.js';
import { asJson } from '../support/repo.js';
import { metadataOf, POLICY, REGISTRY, refreshMirror, sampleRepo } from '../support/sample.js';
import { adopted, expectValid, repoWith, succeed, WORKSPACE, writeFiles } from './support.js';

const ADDRESS = ['--action', 'acme/writeset@v1'];
const LOOSE = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'].map((name) => `notes-${name}.txt`);

const expectFormatted = (repo, formatter) => expect(runFormatter(repo, formatter, 'check')).toMatchObject({ code: 0 });

function formattedRepo(formatter, files) {
  const repo = repoWith({ ...WORKSPACE, 'tsconfig.json': { compilerOptions: { lib: ['es2022', 'dom'] } }, ...files });
  expect(runFormatter(repo, formatter, 'write')).toMatchObject({ code: 0 });
  repo.save();
  return repo;
}

const withManifest = (more) => ({ 'package.json': { ...WORKSPACE['package.json'], ...more } });

const CONFIGURATIONS = [
  ['prettier', 'no configuration', withManifest({ devDependencies: { prettier: '3' } })],
  [
    'prettier',
    'YAML with overrides, over .editorconfig',
    {
      '.editorconfig': '[*]\nindent_style = space\nindent_size = 4\nend_of_line = crlf\n[*.md]\nmax_line_length = 60\n',
      '.prettierrc':
        'singleQuote: true\nproseWrap: always\noverrides:\n- files: "*.md.json"\n  options: {useTabs: true}\n',
      '.github/pull_request_template.md': '## Why\n\n- [ ] Tested\n',
    },
  ],
  [
    'prettier',
    'a program that extends a package',
    {
      '.gitignore': 'node_modules\n',
      'node_modules/@acme/prettier-config/package.json': { main: 'index.json' },
      'node_modules/@acme/prettier-config/index.json': { printWidth: 120, objectWrap: 'collapse', tabWidth: 8 },
      'prettier.config.cjs': `module.exports = { ...require('@acme/prettier-config'), tabWidth: 3, bracketSpacing: false };`,
    },
  ],
  [
    'oxfmt',
    'no final newline',
    {
      '.editorconfig': '[*]\nindent_style = tab\ninsert_final_newline = false\n',
      '.oxfmtrc.jsonc': '// Narrow\n{ "printWidth": 60, "proseWrap": "always" }',
      '.claude/settings.json': '{ "model": "m" }',
    },
  ],
  ['biome', 'its defaults', { 'biome.json': {} }],
  [
    'biome',
    'a base, overrides, Markdown and YAML',
    {
      'base.json': { formatter: { indentStyle: 'space', indentWidth: 4, lineWidth: 70 } },
      'biome.jsonc': {
        extends: ['./base.json'],
        markdown: { formatter: { enabled: true, proseWrap: 'always' } },
        yaml: { formatter: { enabled: true, quoteStyle: 'single' } },
        overrides: [{ includes: ['.concorde/**'], json: { formatter: { expand: 'never', lineWidth: 120 } } }],
      },
    },
  ],
];

test.each(CONFIGURATIONS)('%s passes after init and after later edits, with %s', async (formatter, _, files) => {
  const repo = formattedRepo(formatter, files);
  expect(await succeed(repo, 'init', ...ADDRESS)).not.toContain('guess');
  expectFormatted(repo, formatter);

  // Lists grow past the width.
  writeFiles(repo, Object.fromEntries([...LOOSE, 'tools/x.txt', 'packages/a/sub/x.txt'].map((path) => [path, 'x\n'])));
  await succeed(repo, 'bind', 'b', ...LOOSE);
  await succeed(repo, 'uses', 'c', 'a', 'b');
  await succeed(repo, 'new', 'module', 'tools', 'tools');
  await succeed(repo, 'new', 'document', 'a', 'specs/a/one.md', 'specs/a/two.md', 'specs/a/three.md');
  await succeed(repo, 'install', '--agent', 'claude');
  await succeed(repo, 'install', '--agent', 'codex');
  expectFormatted(repo, formatter);

  // They shrink again, and a Module whose reading was wrapped still counts as untouched.
  repo.remove(...LOOSE.slice(1), 'docs');
  await succeed(repo, 'bind', '--prune');
  await succeed(repo, 'uses', 'c', 'a', '--remove');
  await succeed(repo, 'uninstall');
  await succeed(repo, 'init', '--update');
  expect([repo.exists('specs/docs'), repo.exists('.codex')]).toEqual([false, false]);
  expectFormatted(repo, formatter);
  await succeed(repo, 'init', '--check');
  await expectValid(repo);
});

describe('what is left alone', () => {
  const isProtocolLayout = (repo, path) => repo.read(path) === asJson(JSON.parse(repo.read(path)));

  test.each([
    ['has no formatter', { '.editorconfig': '[*]\nindent_style = tab\n' }],
    ['has Prettier ignore them', { '.prettierrc': 'useTabs: true', '.prettierignore': '*.json\n' }],
    ['has oxfmt ignore them', { '.oxfmtrc.json': { ignorePatterns: ['specs', '.concorde/'] } }],
    ['has Biome ignore them', { 'biome.json': { files: { includes: ['**', '!specs', '!!.concorde'] } } }],
    ['only lints with Biome', { 'biome.json': { formatter: { enabled: false } } }],
  ])("spec files have the Protocol's layout in a repository that %s", async (_, files) => {
    const repo = await adopted({ ...WORKSPACE, ...files });
    expect([REGISTRY, POLICY, metadataOf('a')].filter((path) => !isProtocolLayout(repo, path))).toEqual([]);
  });

  test("a file that does not follow the formatter changes only where it is edited, a Concorde project's too", async () => {
    const repo = sampleRepo();
    repo.write('.prettierrc', 'useTabs: true\n');
    await succeed(repo, 'uses', 'c', 'b');
    const written = repo.read(REGISTRY);
    refreshMirror(repo);
    expect([written, isProtocolLayout(repo, metadataOf('c'))]).toEqual([repo.read(REGISTRY), true]);
  });

  test("the registry's other records keep their bytes", async () => {
    const repo = sampleRepo();
    const { modules } = JSON.parse(repo.read(REGISTRY));
    const reversed = modules.map((record) => JSON.stringify(Object.fromEntries(Object.entries(record).reverse())));
    repo.write(REGISTRY, `{"schema_version":3,"modules":[\n\t${reversed.join(',\n\n\t')}\n]}`);
    repo.save();
    await succeed(repo, 'uses', 'c', 'b');
    expect(repo.git('diff', '--numstat', REGISTRY)).toBe(`1\t1\t${REGISTRY}`);
    await expectValid(repo);
  });
});

describe('a configuration that cannot be read', () => {
  test('is never run, and the files beside it show the style', async () => {
    const program = `require('fs').writeFileSync('ran', ''); module.exports = { tabWidth: 2 + 2, printWidth: 12 * 10, singleQuote: !0 };`;
    const wide = { include: Array.from({ length: 8 }, (_, index) => `folder-${index}`) };
    const repo = formattedRepo('prettier', {
      '.prettierrc.cjs': program,
      'jsconfig.json': wide,
      '.github/workflows/ci.yml': 'name: "CI"\n',
    });
    repo.remove('ran');
    expect(await succeed(repo, 'init', ...ADDRESS)).toContain("not all of Prettier's settings could be read");
    expect(repo.exists('ran')).toBe(false);
    expectFormatted(repo, 'prettier');
  });

  test.each([
    ['.prettierrc', '{ "tabWidth": '],
    ['.prettierrc.json', '"./.prettierrc.json"'],
    ['.prettierrc.toml', Buffer.from([0xff, 0, 1])],
    ['.prettierrc.js', '}}} export default {'],
    ['biome.json', '{ "extends": ["@acme/absent"], "formatter": { "indentWidth": 1e9 }, "overrides": 7 }'],
    ['.oxfmtrc.json/folder', ''],
  ])('stops no command: %s', async (path, content) => {
    const repo = repoWith({ ...WORKSPACE, [path]: content });
    expect(await succeed(repo, 'init')).toContain('is a guess');
    await succeed(repo, 'validate');
  });
});

test('a formatted file keeps its byte-order mark, and the line endings of its checkout', async () => {
  const repo = await adopted({ ...WORKSPACE, '.prettierrc': '{}' });
  repo.write(metadataOf('b'), `\uFEFF${repo.read(metadataOf('b')).replaceAll('\n', '\r\n')}`);
  const before = repo.read(metadataOf('b'));
  for (const path of LOOSE) repo.write(path);
  await succeed(repo, 'bind', 'b', ...LOOSE);
  expect(repo.read(metadataOf('b'))).toContain('"entries": [\r\n        "packages/b/",\r\n');
  repo.remove(...LOOSE);
  await succeed(repo, 'bind', '--prune');
  expect(repo.read(metadataOf('b'))).toBe(before);
});

test('a file that is written over its merge conflict gets the layout that it has in the last commit', async () => {
  const repo = await adopted({ ...WORKSPACE, '.prettierrc': '{}' });
  repo.save();
  const committed = repo.read(REGISTRY);
  const side = (text) => ({ bytes: Buffer.from(text) });
  const conflicted = `<<<<<<< ours\n${committed}=======\n>>>>>>> theirs\n`;
  const edit = { path: REGISTRY, before: side(conflicted), after: side(asJson(JSON.parse(committed))) };
  const { edits } = await restyled(await openCheckout(repo.dir), [edit]);
  expect(edits[0].after.bytes.toString()).toBe(committed);
});
