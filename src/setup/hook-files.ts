// What installing and removing does to one hook's file: it gets writeset's one line, or moves aside.
import { join } from 'node:path';
import { bytesAt, editTo, type FileEdit, isExecutable, sameState, stateAt } from '../edit/file-edit.js';
import { rawBytes, rawText } from '../edit/saved-text.js';
import { Failure } from '../failure.js';
import type { HookFolder } from './hook-folders.js';
import { callsWriteset, OUR_LINE, withOurLine, withoutOurLine } from './hook-text.js';
import { keptFolder, keptState } from './kept-hooks.js';
import { type HookName, isMarked, shippedScript } from './package.js';

const SHELL = /^#! *(?:\S*\/env +(?:-S +)?)?(?:\S*\/)?(?:ba|da|a|k|z)?sh(?:[ \t].*)?\n/;

/** The pre-commit framework runs this file from the hook that it writes, and moves an earlier hook here. */
export const legacyFile = (name: HookName): string => `${name}.legacy`;

export function planHook(folder: HookFolder, name: HookName, file: string = name): FileEdit[] {
  const path = join(folder.path, file);
  const state = stateAt(path);
  // husky runs its files through sh, whatever their mode and first line.
  const isHuskys = folder.kind === 'husky';
  const script = shippedScript(name);
  // On Windows the framework looks the interpreter up itself, and finds no /bin/sh.
  const created = { bytes: rawBytes(file === name ? script : script.replace('/bin/', '/usr/bin/env ')), mode: 0o755 };
  if (state === null) return editTo(path, created, state);
  const text = rawText(state);
  const joined = (): Buffer => rawBytes(withOurLine(text, OUR_LINE.exec(script)?.[0] ?? ''));
  if ('bytes' in state && isMarked(path, text)) {
    const mode = isHuskys || isExecutable(state) ? state.mode : (state.mode ?? 0) | 0o111;
    return editTo(path, { bytes: joined(), mode }, state);
  }

  const keptPath = join(keptFolder(folder), name);
  const kept = keptState(folder, name);
  if (kept !== null && !sameState(kept, state)) {
    throw new Failure(
      'setup',
      `${path} has been replaced since writeset moved an earlier hook to ${keptPath}. Delete the one that you no longer want, and run this again.`,
    );
  }
  if ('bytes' in state && (isHuskys || isExecutable(state))) {
    if (callsWriteset(text, name)) return [];
    if (kept === null && (isHuskys || SHELL.test(text))) return editTo(path, { ...state, bytes: joined() }, state);
  }
  return [...editTo(keptPath, state), ...editTo(path, created, state)];
}

function planFileRemoval(folder: HookFolder, name: HookName, file: string): FileEdit[] {
  const path = join(folder.path, file);
  const state = stateAt(path);
  const kept = keptState(folder, name);
  if (state !== null && 'bytes' in state && isMarked(path, rawText(state))) {
    const text = withoutOurLine(rawText(state));
    if (text !== null) return editTo(path, { ...state, bytes: rawBytes(text) }, state);
  } else if (state !== null && !sameState(state, kept)) return [];
  return [...editTo(path, kept, state), ...(kept ? editTo(join(keptFolder(folder), name), null) : [])];
}

export function hasLegacyLine(folder: string, name: HookName): boolean {
  const path = join(folder, legacyFile(name));
  return isMarked(path, bytesAt(path)?.toString('latin1') ?? '');
}

export const planHookRemoval = (folder: HookFolder, name: HookName): FileEdit[] => [
  ...planFileRemoval(folder, name, name),
  ...(hasLegacyLine(folder.path, name) ? planFileRemoval(folder, name, legacyFile(name)) : []),
];
