// The .gitattributes beside committed scripts. Without it `core.autocrlf` gives them CRLF, which a shell refuses.
import { join } from 'node:path';
import { bytesAt, editTo, type FileEdit, stateAt } from '../edit/file-edit.js';
import { rawBytes, rawText } from '../edit/saved-text.js';
import { Failure } from '../failure.js';
import { isMarked, MARK } from './package.js';

export const ATTRIBUTES = '.gitattributes';

/** Our lines take one line break with them: the last, or in a file that lacked a final one, the one before. */
const OUR_LINES =
  /(\r?\n)?# writeset format \d+(?:\r?\n\/(?:writeset\.sh|pre-commit|commit-msg|pre-push)\S* text=auto eol=lf)+(\r?\n)?/;

/** `auto` spares a hook that is a binary. */
export const attributeLines = (names: readonly string[]): string[] => names.map((name) => `/${name} text=auto eol=lf`);

export const withoutAttributes = (text: string): string =>
  text.replace(OUR_LINES, (_, before = '', after = '') => (after === '' ? '' : before));

/** They go last, since a later line wins. */
export function withAttributes(text: string, names: readonly string[]): string {
  const lines = [MARK, ...attributeLines(names)].join('\n');
  if (OUR_LINES.exec(text)?.[0].replaceAll('\r', '').trim() === lines) return text;
  const theirs = withoutAttributes(text);
  const added = theirs === '' || theirs.endsWith('\n') ? `${lines}\n` : `\n${lines}`;
  return theirs + (theirs.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
}

export function planAttributes(folder: string, names: readonly string[]): FileEdit[] {
  const path = join(folder, ATTRIBUTES);
  const state = stateAt(path);
  const text = rawText(state);
  if ((state && 'link' in state) || text.includes('\0')) {
    throw new Failure(
      'setup',
      `Git cannot read ${path}, which is a link or is saved as UTF-16. Make it a plain UTF-8 file, and run this again.`,
    );
  }
  // It throws if a newer release wrote the lines.
  isMarked(path, text);
  return editTo(path, { mode: 0o644, ...state, bytes: rawBytes(withAttributes(text, names)) }, state);
}

export function planAttributesRemoval(folder: string): FileEdit[] {
  const path = join(folder, ATTRIBUTES);
  const text = bytesAt(path)?.toString('latin1') ?? '';
  if (!isMarked(path, text)) return [];
  const rest = withoutAttributes(text);
  return editTo(path, rest === '' ? null : { ...stateAt(path), bytes: rawBytes(rest) });
}
