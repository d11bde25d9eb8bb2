// Where simple-git-hooks reads its settings, in its own order.

import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Node } from 'jsonc-parser';
import { textOf } from '../../model/formats/bytes.js';
import type { Checkout } from '../../sources/local/clone.js';
import { mentions } from '../../sources/local/package-manager.js';
import { packageFolders } from '../../sources/local/program.js';
import { isFolder } from '../hook-folders.js';
import { shownPath } from '../plan.js';
import { parseObject, readSettings, valueAt } from '../settings-file.js';

export const MANAGER = 'simple-git-hooks';

const MANIFEST = 'package.json';
const FILES = [
  ...['.', ''].flatMap((dot) => ['cjs', 'js', 'mjs'].map((extension) => `${dot}${MANAGER}.${extension}`)),
  `.${MANAGER}.json`,
  `${MANAGER}.json`,
];
/** A script may name the file, as in `simple-git-hooks config/hooks.json`. */
const NAMED_FILE = /\bsimple-git-hooks +["']?([^\s"';&|]+\.(?:json|[cm]?js))\b/g;

export interface Source {
  path: string;
  /** The folder of the package that uses it. */
  folder: string;
}

/** The object of hooks in a file's JSON. */
export const settingsIn = (path: string, root: Node): Node | undefined =>
  basename(path) === MANIFEST ? valueAt(root, MANAGER) : root;

function readManifest(checkout: Checkout, folder: string): Node | undefined {
  const path = join(folder, MANIFEST);
  return mentions(folder, MANIFEST, /simple-git-hooks/)
    ? parseObject(shownPath(checkout, path), readSettings(path).json)
    : undefined;
}

const fromRaw = (text: unknown): string => textOf(String(text));

/** Every file of a folder that has settings. simple-git-hooks takes the first. */
function filesIn(checkout: Checkout, folder: string, mayPoint = true): string[] {
  const files = FILES.map((file) => join(folder, file)).filter(existsSync);
  const entry = valueAt(readManifest(checkout, folder), MANAGER);
  if (entry?.type === 'object') return [...files, join(folder, MANIFEST)];
  if (entry?.type !== 'string' || !mayPoint) return files;
  const target = resolve(folder, fromRaw(entry.value));
  return [...files, ...(isFolder(target) ? filesIn(checkout, target, false) : [target].filter(existsSync))];
}

function namedFiles(checkout: Checkout, folder: string): string[] {
  const scripts = valueAt(readManifest(checkout, folder), 'scripts')?.children ?? [];
  return scripts
    .flatMap(({ children }) => [...fromRaw(children?.[1]?.value).matchAll(NAMED_FILE)])
    .map(([, file = '']) => resolve(folder, file))
    .filter(existsSync);
}

/** The settings that are `used`, or `all`, with those that another file has come to hide. */
export function findSources(checkout: Checkout, which: 'used' | 'all'): Source[] {
  const sources = packageFolders(checkout, checkout.top).flatMap((folder) =>
    [...namedFiles(checkout, folder), ...filesIn(checkout, folder).slice(0, which === 'used' ? 1 : undefined)].map(
      (path) => ({ path, folder }),
    ),
  );
  return [...new Map(sources.map((source) => [source.path, source])).values()];
}
