// The copy of writeset that is running, and the scripts that it ships.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.js';
import { BYTES, readItem, type Step, stepTo, textOf } from './files.js';
import { isMarked } from './format.js';

export const HOOK_NAMES = ['pre-commit', 'commit-msg', 'pre-push'] as const;

export type HookName = (typeof HOOK_NAMES)[number];

export const LAUNCHER = 'writeset.sh';

export const runningBundle = (): string => realpathSync.native(process.argv[1] ?? '');

export const shippedFolder = (): string => join(runningBundle(), '..', '..', '..', 'hooks');

export function shippedScript(name: HookName | typeof LAUNCHER): string {
  const path = join(shippedFolder(), name);
  if (!existsSync(path)) throw new Failure('setup', `This copy of writeset lacks ${path}. Install the package again.`);
  return readFileSync(path, BYTES).replaceAll('\r\n', '\n');
}

export function planLauncher(folder: string): Step[] {
  const path = join(folder, LAUNCHER);
  const before = readItem(path);
  if (before && !isMarked(path, textOf(before))) {
    throw new Failure('setup', `${path} is not writeset's, which needs that name. Rename it and run this again.`);
  }
  return stepTo(path, { text: shippedScript(LAUNCHER), mode: 0o644 }, before);
}

export function planLauncherRemoval(folder: string): Step[] {
  const path = join(folder, LAUNCHER);
  return isMarked(path, textOf(readItem(path))) ? stepTo(path, null) : [];
}
