// The copy of writeset that is running, the scripts that it ships, and the mark that it knows them by.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { bytesOf, editTo, type FileEdit, type FileState, stateAt } from '../edit/file-edit.js';
import { rawBytes, rawText } from '../edit/saved-text.js';
import { Failure } from '../failure.js';

export const HOOK_NAMES = ['pre-commit', 'commit-msg', 'pre-push'] as const;

export type HookName = (typeof HOOK_NAMES)[number];

export const LAUNCHER = 'writeset.sh';

export const USER_LAUNCHER = 'writeset-user.sh';

type Launcher = typeof LAUNCHER | typeof USER_LAUNCHER;

/** Ends a line in everything that `install` writes, so that a later release knows what it finds. */
const FORMAT = 1;

export const MARK = `# writeset format ${FORMAT}`;

const ANY_MARK = /# writeset format (\d+)\r?$/m;

/** Whether writeset wrote this text, or a line of it. What a newer release wrote is not ours to change. */
export function isMarked(path: string, text: string): boolean {
  const format = ANY_MARK.exec(text)?.[1];
  if (Number(format) > FORMAT) {
    throw new Failure('setup', `A newer writeset wrote ${path} (format ${format}). Upgrade this one, or use that one.`);
  }
  return format !== undefined;
}

/** A file that is all writeset's: the mark, and then these lines. */
export const markedList = (lines: readonly string[]): FileState => ({
  bytes: Buffer.from(`${[MARK, ...lines].join('\n')}\n`),
  mode: 0o644,
});

export function readMarkedList(path: string): string[] {
  const text = bytesOf(stateAt(path))?.toString() ?? '';
  return isMarked(path, text) ? text.split('\n').slice(1) : [];
}

export const runningBundle = (): string => realpathSync.native(process.argv[1] ?? '');

export const shippedFolder = (): string => join(runningBundle(), '..', '..', '..', 'hooks');

export function shippedScript(name: HookName | Launcher): string {
  const path = join(shippedFolder(), name);
  if (!existsSync(path)) throw new Failure('setup', `This copy of writeset lacks ${path}. Install the package again.`);
  return readFileSync(path, 'latin1').replaceAll('\r\n', '\n');
}

export function planLauncher(folder: string, name: Launcher = LAUNCHER): FileEdit[] {
  const path = join(folder, name);
  const before = stateAt(path);
  if (before && !isMarked(path, rawText(before))) {
    throw new Failure('setup', `${path} is not writeset's, which needs that name. Rename it and run this again.`);
  }
  return editTo(path, { bytes: rawBytes(shippedScript(name)), mode: 0o644 }, before);
}

export function planLauncherRemoval(folder: string, name: Launcher = LAUNCHER): FileEdit[] {
  const path = join(folder, name);
  return isMarked(path, rawText(stateAt(path))) ? editTo(path, null) : [];
}
