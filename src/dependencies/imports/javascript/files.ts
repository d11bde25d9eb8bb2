// The files that a path in an import may stand for, in TypeScript's order.

import { asFolder } from '../folders.js';

const EXTENSIONS = ['.ts', '.tsx', '.d.ts', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.json', '.vue', '.svelte'];

/** An import names the file that the compiler will write. */
const SOURCES = new Map([
  ['.js', ['.ts', '.tsx', '.d.ts', '.js', '.jsx']],
  ['.jsx', ['.tsx', '.ts', '.d.ts', '.jsx']],
  ['.mjs', ['.mts', '.d.mts']],
  ['.cjs', ['.cts', '.d.cts']],
]);

export function asFile(path: string): string[] {
  if (path === '') return [];
  const dot = path.lastIndexOf('.');
  const sources = SOURCES.get(path.slice(dot)) ?? [];
  const extended = EXTENSIONS.map((extension) => path + extension);
  // A script called `build` must not hide build.ts.
  const isBare = dot <= path.lastIndexOf('/');
  return isBare ? [...extended, path] : [...sources.map((source) => path.slice(0, dot) + source), path, ...extended];
}

export const asIndex = (path: string): string[] => EXTENSIONS.map((extension) => `${asFolder(path)}index${extension}`);

export const BUILD_FOLDER = /(?<=^|\/)(?:dist|build|lib|out|esm?|cjs)(?:\/|$)/;

/** A path inside a package, then what it may be built from: for dist/esm/a.mjs, src/a.ts among others. */
export function withSources(folder: string, path: string): string[] {
  const stem = path
    .replace(/^(?:(?:dist|build|lib|out|esm?|cjs|types|src)(?:\/|$)){1,3}/, '')
    .replace(/(?:\.d)?\.[cm]?[jt]s$/, '');
  const paths = [folder + path, `${folder}src/${stem}`, folder + stem].map((each) => each.replace(/\/$/, ''));
  return paths.flatMap((each) => [...(asFolder(each) === folder ? [] : asFile(each)), ...asIndex(each)]);
}
