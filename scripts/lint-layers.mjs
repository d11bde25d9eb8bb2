// The layering of src/. Biome refuses import cycles, but could state this only by repeating it for each folder.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** From the top down. A folder may import itself and the rows below, and not the others in its own row. */
const LAYERS = [
  ['writeset.ts', 'dispatch.ts', 'index.ts'],
  ['compiled-code.ts'],
  ['cli', 'action', 'agent', 'page'],
  ['run'],
  ['authoring', 'setup'],
  ['edit'],
  ['check'],
  ['sources'],
  ['github', 'read'],
  ['report'],
  ['judge', 'dependencies'],
  ['declaration'],
  ['model'],
  ['git'],
  ['cache-file.ts'],
  ['failure.ts', 'build.ts'],
];

/** These touch no file, process or network. */
const PURE = ['page', 'report', 'judge', 'dependencies', 'declaration', 'model'];
const IMPURE = /^node:(?!buffer$|crypto$|path$|querystring$)|^write-file-atomic$|^cache-file\.ts$|^git\/(?!tree\.ts$)/;

/** Packages that only some folders may use. */
const RESERVED = [
  [/^simple-git$/, ['git']],
  [/^node:child_process$|^cross-spawn$/, ['git', 'run']],
  [/^@actions\/|^@octokit\//, ['action', 'github']],
  [/^preact|^d3-|^@dagrejs\//, ['page']],
];

const folderOf = (path) => path.split('/')[0];
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

function faultOf(file, spelled) {
  const from = folderOf(file);
  const isOurs = spelled.startsWith('.');
  const target = isOurs ? posix.join(posix.dirname(file), spelled).replace(/\.js$/, '.ts') : spelled;
  if (rowOf(from) === -1) return `${from} is in no layer`;
  if (PURE.includes(from) && IMPURE.test(target)) return `${from} is pure`;
  if (isOurs) return folderOf(target) === from || rowOf(folderOf(target)) > rowOf(from) ? null : 'that is not below it';
  const [, folders = [from]] = RESERVED.find(([pattern]) => pattern.test(target)) ?? [];
  return folders.includes(from) ? null : `that is for ${folders.join(' and ')} alone`;
}

const source = new URL('../src/', import.meta.url);
const files = readdirSync(source, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
for (const file of files.filter((name) => /\.tsx?$/.test(name))) {
  for (const { fileName } of ts.preProcessFile(readFileSync(new URL(file, source), 'utf8')).importedFiles) {
    const fault = faultOf(file, fileName);
    if (fault === null) continue;
    console.error(`src/${file} may not import ${fileName}: ${fault}. See scripts/lint-layers.mjs.`);
    process.exitCode = 1;
  }
}
