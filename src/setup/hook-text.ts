// Puts writeset's one line into a shell script, and takes it out again.
import { type HookName, shippedScript } from './package.js';

const OUR_LINE = /^.*# writeset format \d+\r?(?:\n|$)/m;
const CREATED = /^#!\/bin\/sh\r?\n# Created by `writeset install`.*\r?\n/;
const SHELL = /^#! *(?:\S*\/env +(?:-S +)?)?(?:\S*\/)?(?:ba|da|a|k|z)?sh(?:[ \t].*)?\n/;
/** Before version 9, husky's own line runs the whole file again, so ours must follow it. */
const PREAMBLE = /^(?:#!.*\r?\n)?(?:(?:[ \t]*(?:#.*)?\r?\n)*\. .*\/husky\.sh"?\r?\n)?/;

export const isShellScript = (text: string): boolean => SHELL.test(text);

/** Whether someone wrote their own call, such as `npx writeset hook pre-push "$@"`. */
export const callsWriteset = (text: string, name: HookName): boolean =>
  new RegExp(`^[^#\\n]*writeset\\S* hook ${name}\\b`, 'm').test(text);

export function withOurLine(text: string, name: HookName): string {
  const line = OUR_LINE.exec(shippedScript(name))?.[0] ?? '';
  if (OUR_LINE.test(text)) return text.replace(OUR_LINE, (old) => (old.trimEnd() === line.trimEnd() ? old : line));
  return text.replace(PREAMBLE, (preamble) => preamble + line);
}

/** The text as it was before, or null if the file holds nothing but what `install` created. */
export function withoutOurLine(text: string): string | null {
  const rest = text.replace(OUR_LINE, '');
  if (!CREATED.test(rest)) return rest;
  const added = rest.replace(CREATED, '');
  return added.trim() === '' ? null : `#!/bin/sh\n${added}`;
}
