// The repositories that use writeset through one shared hooks folder. Its hooks stay until the last one leaves.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from '../sources/local/clone.js';
import { asBytes, fromBytes, readItem, type Step, stepTo, textOf } from './files.js';
import { isMarked, MARK } from './format.js';
import type { HookFolder } from './hook-folders.js';

const listPath = ({ path }: HookFolder): string => join(path, 'writeset.repositories');

/** Their Git directories. One that has been deleted no longer counts. */
export function otherSharers({ commonDir }: Checkout, folder: HookFolder): string[] {
  const text = fromBytes(textOf(readItem(listPath(folder))));
  const listed = isMarked(listPath(folder), text) ? text.split('\n').slice(1) : [];
  return listed.filter((path) => path !== commonDir && existsSync(path));
}

export function planSharers(folder: HookFolder, sharers: readonly string[]): Step[] {
  const text = asBytes(`${[MARK, ...sharers.toSorted()].join('\n')}\n`);
  return stepTo(listPath(folder), sharers.length > 0 ? { text, mode: 0o644 } : null);
}
