// writeset's one line in the text of a shell hook: putting it in, and taking it out to the byte.
import type { HookName } from './package.js';

export const OUR_LINE = /^.*# writeset format \d+\r?(?:\n|$)/m;
const CREATED = /^#!(?:\/bin\/|\/usr\/bin\/env )sh\r?\n# Created by `writeset install`.*\r?\n/;
/** From version 5 to 8, husky's own line runs the whole file again, so ours must follow it. */
const PREAMBLE = /^(?:#!.*\r?\n)?(?:(?:[ \t]*(?:#.*)?\r?\n)*\. .*\/_\/husky\.sh"?\r?\n)?/;
/** The script that husky 4 sources never returns. */
const AFTER_HUSKY_4 = /^\. .*(?<!\/_)\/husky\.sh"?\r?\n.*# writeset format \d/m;

/** husky up to version 4, and its fork yorkie, write over a hook that has their signature and spare any other. */
const SIGNATURE = /^#( ?husky(?: [\d.]+)?|yorkie [\d.]+)(?=\r?$)/gm;
const STRUCK_OUT = /^#~(.*) \(writeset added the ~, so that this file is not written over\)/gm;

/** All that simple-git-hooks writes around a command. */
const EMPTY_WRAPPER = /^#!\/bin\/sh\n(?:if \[.*SIMPLE_GIT_HOOKS.*\n(?: .*\n)*fi\n|\n)*$/;

/** Whether someone wrote their own call, such as `writeset hook pre-push "$@"`. */
export const callsWriteset = (text: string, name: HookName): boolean =>
  new RegExp(`^[^#\\n]*writeset\\S* hook ${name}\\b`, 'm').test(text);

/** The manager that would write over this hook by its signature. */
export const signerOf = (text: string): string | null => text.match(SIGNATURE)?.[0]?.match(/[a-z]+/)?.[0] ?? null;

export const isUnreachable = (text: string): boolean => AFTER_HUSKY_4.test(text);

/** The line that a manager copies from its settings serves every hook, so it takes the name from the file's. */
export const hasSettingsLine = (text: string): boolean => /hook \\?"\$\{0##\*\/\}.*# writeset format \d/.test(text);

export function withOurLine(given: string, line: string): string {
  if (hasSettingsLine(given)) return given;
  // Our line ends in CRLF only where Git has converted the whole file.
  const unix = OUR_LINE.exec(given)?.[0].includes('\r') ? given.replaceAll('\r\n', '\n') : given;
  const text = (isUnreachable(unix) ? unix.replace(OUR_LINE, '') : unix).replace(
    SIGNATURE,
    '#~$1 (writeset added the ~, so that this file is not written over)',
  );
  return OUR_LINE.test(text) ? text.replace(OUR_LINE, () => line) : text.replace(PREAMBLE, (start) => start + line);
}

/** The text as it was before, or null if the file is there only for writeset. */
export function withoutOurLine(text: string): string | null {
  const rest = text.replace(OUR_LINE, '').replace(STRUCK_OUT, '#$1');
  if (hasSettingsLine(text) && EMPTY_WRAPPER.test(rest)) return null;
  if (!CREATED.test(rest)) return rest;
  const added = rest.replace(CREATED, '');
  return added.trim() === '' ? null : `#!/bin/sh\n${added}`;
}
