// node scripts/build.mjs [--if-stale] [cli] [library] [action]
// Builds the bundles in dist/, and the files that are generated from the code.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import ncc from '@vercel/ncc';
import { minify } from 'terser';
import { buildPage } from './build-page.mjs';
import { filesIn, licencesOf } from './licences.mjs';

const top = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(top, path), 'utf8');

// The command is CommonJS, because Node's ES module loader would add a fifth to a hook's time. The library is
// too, so that `require` works as well as `import`. A `second` entry is a bundle of its own, which the first one loads.
const BUNDLES = {
  cli: { entry: 'src/writeset.ts', second: 'src/dispatch.ts', esm: false, hasPage: true, finish: finishCommand },
  library: { entry: 'src/index.ts', esm: false, finish: finishLibrary },
  action: { entry: 'src/action/main.ts', esm: true },
};

function write(path, content, mode) {
  mkdirSync(dirname(join(top, path)), { recursive: true });
  writeFileSync(join(top, path), content, { mode });
}

function sourceHash() {
  const sources = readdirSync(join(top, 'src'), { recursive: true })
    .filter((name) => /\.(?:tsx?|css|json)$/.test(name))
    .map((name) => `src/${name.replaceAll('\\', '/')}`);
  const scripts = ['scripts/build.mjs', 'scripts/build-page.mjs', 'scripts/licences.mjs'];
  const hash = createHash('sha256');
  for (const path of ['package.json', 'package-lock.json', ...scripts, ...sources.sort()])
    hash.update(`${path}\0${read(path)}\0`);
  return hash.digest('hex').slice(0, 16);
}

const buildId = sourceHash();

const isFresh = (name) => existsSync(join(top, 'dist', name, 'build-id')) && read(`dist/${name}/build-id`) === buildId;

/** V8 parses a function twice unless it is in parentheses, so each of webpack's modules becomes an argument. */
function parsedOnce(file, source) {
  const rewritten = source.replace(/^\/\*{3}\/ \(\(([\w, ]*)\) => \{$/gm, 'Object(function ($1) {');
  if (rewritten === source) throw new Error(`No module was found in ${file}: webpack's output has changed its form.`);
  return rewritten;
}

/** ncc's own minifier keeps dead code and skips chunks, and a hook pays for every byte that it loads. */
async function tighten(source) {
  const options = { ecma: 2022, compress: { arrows: false }, format: { wrap_func_args: true } };
  return (await minify(source, options)).code;
}

function finishCommand() {
  const writeset = (...args) => execFileSync(process.execPath, [join(top, 'dist/cli/index.js'), ...args]);
  write('docs/rules.md', writeset('explain', '--format', 'markdown'));
  write('schema/writeset.schema.json', writeset('schema'));
  for (const file of ['metadata', 'glossary']) write(`schema/${file}.schema.json`, writeset('schema', file));
}

async function finishLibrary() {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const output = { noBanner: true, exportReferencedTypes: false };
  write('dist/library/index.d.ts', generateDtsBundle([{ filePath: join(top, BUNDLES.library.entry), output }])[0]);
  // `import` finds the names of a CommonJS module by reading its text, and cannot see webpack's.
  const exported = Object.keys(createRequire(import.meta.url)('../dist/library/index.js'));
  write(
    'dist/library/index.js',
    `${read('dist/library/index.js')}\n0 && (module.exports = { ${exported.join(', ')} });\n`,
  );
}

const filesOf = ([file, { code, assets }]) => [[file, { source: code }], ...Object.entries(assets)];

async function bundle(name) {
  const { entry, second, esm, hasPage, finish } = BUNDLES[name];
  const options = {
    esm,
    cache: false,
    minify: esm,
    quiet: true,
    transpileOnly: true,
    target: 'es2022',
  };
  const builds = [['index.js', await ncc(join(top, entry), options)]];
  if (second) builds.push([`${basename(second, '.ts')}.js`, await ncc(join(top, second), options)]);
  const { version } = JSON.parse(read('package.json'));
  const page = hasPage ? await buildPage() : null;
  const stamp = (source) =>
    source
      .toString()
      .replaceAll('__WRITESET_BUILD_ID__', buildId)
      .replaceAll('__WRITESET_VERSION__', version)
      .replace(/'__WRITESET_PAGE_(SCRIPT|STYLE)__'/g, (_, part) => JSON.stringify(page[part.toLowerCase()]));
  rmSync(join(top, 'dist', name), { recursive: true, force: true });
  for (const [file, { source }] of builds.flatMap(filesOf)) {
    const text = stamp(source);
    // An entry that only loads a second one is a single module.
    const prepared = () => (second && file === 'index.js' ? text : parsedOnce(file, text));
    const small = !esm && file.endsWith('.js') ? await tighten(prepared()) : text;
    write(`dist/${name}/${file}`, small, text.startsWith('#!') ? 0o755 : 0o644);
  }
  write(
    `dist/${name}/licenses.txt`,
    licencesOf([...builds.flatMap(([, { stats }]) => filesIn(stats)), ...(page?.files ?? [])]),
  );
  const manifest = { type: esm ? 'module' : 'commonjs' };
  write(`dist/${name}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  await finish?.();
  // Last, so that a build which fails half-way counts as stale.
  write(`dist/${name}/build-id`, buildId);
}

const { values, positionals } = parseArgs({ options: { 'if-stale': { type: 'boolean' } }, allowPositionals: true });
const asked = positionals.length > 0 ? positionals : Object.keys(BUNDLES);
const names = asked.filter((name) => !(values['if-stale'] && isFresh(name)));

// A process for each, since a bundle takes one core.
if (names.length === 1) await bundle(names[0]);
else await Promise.all(names.map((name) => promisify(execFile)(process.execPath, [process.argv[1], name])));
