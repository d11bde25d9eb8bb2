// What installing and removing does to one hook's file.
import { join } from 'node:path';
import { Failure } from '../failure.js';
import { isExecutable, isSameItem, readItem, type Step, stepTo, textOf } from './files.js';
import { isMarked } from './format.js';
import type { HookFolder } from './hook-folders.js';
import { callsWriteset, isShellScript, withOurLine, withoutOurLine } from './hook-text.js';
import { keptFolder, keptItem } from './kept-hooks.js';
import { type HookName, shippedScript } from './package.js';

export function planHook(folder: HookFolder, name: HookName): Step[] {
  const path = join(folder.path, name);
  const item = readItem(path);
  // husky runs its files through sh, whatever their mode and first line.
  const isHuskys = folder.kind === 'husky';
  const created = { text: shippedScript(name), mode: 0o755 };
  if (item === null) return stepTo(path, created, item);
  if ('text' in item && isMarked(path, item.text)) {
    const mode = isHuskys || isExecutable(item) ? item.mode : item.mode | 0o111;
    return stepTo(path, { text: withOurLine(item.text, name), mode }, item);
  }

  const keptPath = join(keptFolder(folder), name);
  const kept = keptItem(folder, name);
  if (kept !== null && !isSameItem(kept, item)) {
    throw new Failure(
      'setup',
      `${path} has been replaced since writeset moved an earlier hook to ${keptPath}. Delete the one that you no longer want, and run this again.`,
    );
  }
  if ('text' in item && (isHuskys || isExecutable(item))) {
    if (callsWriteset(item.text, name)) return [];
    if (kept === null && (isHuskys || isShellScript(item.text)))
      return stepTo(path, { ...item, text: withOurLine(item.text, name) }, item);
  }
  return [...stepTo(keptPath, item), ...stepTo(path, created, item)];
}

export function planHookRemoval(folder: HookFolder, name: HookName): Step[] {
  const path = join(folder.path, name);
  const item = readItem(path);
  const kept = keptItem(folder, name);
  if (item !== null && 'text' in item && isMarked(path, textOf(item))) {
    const text = withoutOurLine(item.text);
    if (text !== null) return stepTo(path, { ...item, text }, item);
  } else if (item !== null && !isSameItem(item, kept)) return [];
  return [...stepTo(path, kept, item), ...(kept ? stepTo(join(keptFolder(folder), name), null) : [])];
}
