// The import roots that a Python project's settings name.

import { parse as parseToml, TomlError } from 'smol-toml';
import { isJsonObject } from '../../../model/json-value.js';
import { folderOf } from '../../../model/naming.js';
import { folderAt } from '../folders.js';
import type { Lookup } from '../lookup.js';

/** Keys under `tool`. A `*` is every key of a table. */
const ROOT_KEYS = [
  ['setuptools', 'package-dir', ''],
  ['setuptools', 'packages', 'find', 'where'],
  ['poetry', 'packages', 'from'],
  ['pdm', 'build', 'package-dir'],
  ['maturin', 'python-source'],
  ['uv', 'build-backend', 'module-root'],
  ['hatch', 'build', 'sources'],
  ['hatch', 'build', 'targets', 'wheel', 'sources'],
  ['pytest', 'pythonpath'],
  ['pytest', 'ini_options', 'pythonpath'],
];
const PACKAGE_KEYS = [
  ['hatch', 'build', 'packages'],
  ['hatch', 'build', 'targets', 'wheel', 'packages'],
];
const DEPENDENCY_KEYS = [
  ['uv', 'sources', '*', 'path'],
  ['poetry', 'dependencies', '*', 'path'],
  ['poetry', 'group', '*', 'dependencies', '*', 'path'],
];

/** `package_dir={"": "lib"}` in setup.py, and `package_dir = =lib` in setup.cfg. */
const PACKAGE_DIR = /package_dir ?=\s{0,40}(?:=|\{\s{0,40}["']{2} ?:) ?["']?([\w./-]+)/;

function textsAt(tool: unknown, keys: readonly string[]): string[] {
  let values = [tool];
  for (const key of keys)
    values = values.filter(isJsonObject).flatMap((table) => (key === '*' ? Object.values(table).flat() : table[key]));
  return values.filter((value) => typeof value === 'string');
}

function inPyproject(lookup: Lookup, path: string, text: string): string[] {
  try {
    const { tool } = parseToml(text, { integersAsBigInt: 'asNeeded' });
    return [
      ...ROOT_KEYS.flatMap((keys) => textsAt(tool, keys)),
      ...PACKAGE_KEYS.flatMap((keys) => textsAt(tool, keys)).map((folder) => `${folder}/..`),
      ...DEPENDENCY_KEYS.flatMap((keys) => textsAt(tool, keys)).flatMap((folder) => [`${folder}/src`, folder]),
    ];
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    lookup.fault(path, error.line, 'is not valid TOML');
    return [];
  }
}

/** `path` is a pyproject.toml, a setup.cfg or a setup.py. */
export async function declaredRoots(lookup: Lookup, path: string): Promise<string[]> {
  const text = (await lookup.text(path)) ?? '';
  const spelled = path.endsWith('.toml') ? inPyproject(lookup, path, text) : (PACKAGE_DIR.exec(text)?.slice(1) ?? []);
  return spelled.flatMap((root) => folderAt(folderOf(path), root) ?? []);
}
