// Builds the bundles in dist/, and the files that are generated from the code.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { minify } from 'terser';
import { licencesOf } from './licences.mjs';

const top = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(top, path), 'utf8');

// The command is CommonJS, because Node's ES module loader would add a fifth to a hook's time.
const BUNDLES = {
  cli: { entry: 'src/cli/main.ts', esm: false },
  action: { entry: 'src/action/main.ts', esm: true },
};

function write(path, content, mode) {
  mkdirSync(dirname(join(top, path)), { recursive: true });
  writeFileSync(join(top, path), content, { mode });
}

function sourceHash() {
  const sources = readdirSync(join(top, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/${name.replaceAll('\\', '/')}`);
  const hash = createHash('sha256');
  for (const path of ['package-lock.json', ...sources.sort()]) hash.update(`${path}\0${read(path)}\0`);
  return hash.digest('hex').slice(0, 16);
}

/**
 * ncc's own minifier keeps dead code and skips chunks, and a hook pays for every byte that it loads. V8 parses a
 * function twice unless it is in parentheses, so each of webpack's modules becomes a parenthesised argument.
 */
async function tighten(source) {
  const eager = source.replace(/^\/\*{3}\/ \(\(([\w, ]*)\) => \{$/gm, 'Object(function ($1) {');
  return (await minify(eager, { ecma: 2022, compress: { arrows: false }, format: { wrap_func_args: true } })).code;
}

async function bundle(name) {
  const { entry, esm } = BUNDLES[name];
  const options = {
    esm,
    cache: false,
    minify: esm,
    quiet: true,
    transpileOnly: true,
    target: 'es2022',
  };
  const { code, assets, stats } = await ncc(join(top, entry), options);
  const { version } = JSON.parse(read('package.json'));
  const buildId = sourceHash();
  const stamp = (source) =>
    source.toString().replaceAll('__WRITESET_BUILD_ID__', buildId).replaceAll('__WRITESET_VERSION__', version);
  rmSync(join(top, 'dist', name), { recursive: true, force: true });
  for (const [file, { source }] of [['index.js', { source: code }], ...Object.entries(assets)]) {
    const text = stamp(source);
    const small = !esm && file.endsWith('.js') ? await tighten(text) : text;
    write(`dist/${name}/${file}`, small, text.startsWith('#!') ? 0o755 : 0o644);
  }
  write(`dist/${name}/licenses.txt`, licencesOf(stats));
  write(`dist/${name}/package.json`, `${JSON.stringify({ type: esm ? 'module' : 'commonjs' }, null, 2)}\n`);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
for (const name of names) await bundle(name);

if (names.includes('cli')) {
  const writeset = (...args) => execFileSync(process.execPath, [join(top, 'dist/cli/index.js'), ...args]);
  write('docs/rules.md', writeset('explain', '--format', 'markdown'));
  write('schema/writeset.schema.json', writeset('schema'));
}
