import { scanImports } from '../../../src/dependencies/imports/scan.js';
import { readImports } from '../../../src/read/dependencies.js';
import { treeOf } from '../dependencies/support.js';

export const scan = (path, text) => scanImports(new Map([[path, { bytes: Buffer.from(text) }]]));

/** The names in a file's import statements. It must have no fault. */
export async function namesIn(path, text) {
  const { imports, faults } = await scan(path, text);
  if (faults.length > 0) throw new Error(`${path}:${faults[0].line} ${faults[0].cause}`);
  return imports.filter(({ implicit }) => !implicit).map(({ name }) => name);
}

export const importsOf = (files, ...paths) => readImports(treeOf(files), '', paths);

/** The files that one file's imports lead to, in their order. */
export const targetsOf = async (files, path) => (await importsOf(files, path)).dependencies.map(({ to }) => to);

export const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
