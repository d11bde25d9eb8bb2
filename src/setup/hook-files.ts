// What installing and removing does to one hook's file: it gets writeset's one line, or moves aside.
import { join } from 'node:path';
import { editTo, type FileEdit, isExecutable, sameState, stateAt } from '../edit/file-edit.js';
import { rawBytes, rawText } from '../edit/saved-text.js';
import { Failure } from '../failure.js';
import type { HookFolder } from './hook-folders.js';
import { keptFolder, keptState } from './kept-hooks.js';
import { type HookName, isMarked, shippedScript } from './package.js';

const OUR_LINE = /^.*# writeset format \d+\r?(?:\n|$)/m;
const CREATED = /^#!\/bin\/sh\r?\n# Created by `writeset install`.*\r?\n/;
const SHELL = /^#! *(?:\S*\/env +(?:-S +)?)?(?:\S*\/)?(?:ba|da|a|k|z)?sh(?:[ \t].*)?\n/;
/** Before version 9, husky's own line runs the whole file again, so ours must follow it. */
const PREAMBLE = /^(?:#!.*\r?\n)?(?:(?:[ \t]*(?:#.*)?\r?\n)*\. .*\/husky\.sh"?\r?\n)?/;

/** Whether someone wrote their own call, such as `npx writeset hook pre-push "$@"`. */
export const callsWriteset = (text: string, name: HookName): boolean =>
  new RegExp(`^[^#\\n]*writeset\\S* hook ${name}\\b`, 'm').test(text);

function withOurLine(text: string, name: HookName): string {
  const line = OUR_LINE.exec(shippedScript(name))?.[0] ?? '';
  if (OUR_LINE.test(text)) return text.replace(OUR_LINE, (old) => (old.trimEnd() === line.trimEnd() ? old : line));
  return text.replace(PREAMBLE, (preamble) => preamble + line);
}

/** The text as it was before, or null if the file holds nothing but what `install` created. */
function withoutOurLine(text: string): string | null {
  const rest = text.replace(OUR_LINE, '');
  if (!CREATED.test(rest)) return rest;
  const added = rest.replace(CREATED, '');
  return added.trim() === '' ? null : `#!/bin/sh\n${added}`;
}

export function planHook(folder: HookFolder, name: HookName): FileEdit[] {
  const path = join(folder.path, name);
  const state = stateAt(path);
  // husky runs its files through sh, whatever their mode and first line.
  const isHuskys = folder.kind === 'husky';
  const created = { bytes: rawBytes(shippedScript(name)), mode: 0o755 };
  if (state === null) return editTo(path, created, state);
  const text = rawText(state);
  const joined = (): Buffer => rawBytes(withOurLine(text, name));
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

export function planHookRemoval(folder: HookFolder, name: HookName): FileEdit[] {
  const path = join(folder.path, name);
  const state = stateAt(path);
  const kept = keptState(folder, name);
  if (state !== null && 'bytes' in state && isMarked(path, rawText(state))) {
    const text = withoutOurLine(rawText(state));
    if (text !== null) return editTo(path, { ...state, bytes: rawBytes(text) }, state);
  } else if (state !== null && !sameState(state, kept)) return [];
  return [...editTo(path, kept, state), ...(kept ? editTo(join(keptFolder(folder), name), null) : [])];
}
