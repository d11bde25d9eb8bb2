// Another tool's JSON settings, read so that an edit keeps every other byte.
import { existsSync, realpathSync } from 'node:fs';
import { type Node, type ParseError, type ParseOptions, parseTree, printParseErrorCode } from 'jsonc-parser';
import { type FileState, stateAt } from '../edit/file-edit.js';
import { rawBytes, rawText } from '../edit/saved-text.js';
import { Failure } from '../failure.js';
import { positionAt } from '../model/formats/text.js';

const BYTE_ORDER_MARK = /^\xEF\xBB\xBF/;
export const EMPTY = '{}\n';

export interface SettingsFile {
  path: string;
  state: FileState | null;
  /** Without a byte-order mark, and an empty object if there is nothing. */
  json: string;
  isLinked: boolean;
}

/** A settings file that is a link stays one. */
export function readSettings(file: string): SettingsFile {
  const named = stateAt(file);
  const isLinked = named !== null && 'link' in named;
  if (isLinked && !existsSync(file))
    throw new Failure('setup', `${file} is a link that leads nowhere. Mend or remove it, and run this again.`);
  const path = isLinked ? realpathSync.native(file) : file;
  const state = isLinked ? stateAt(path) : named;
  const json = rawText(state).replace(BYTE_ORDER_MARK, '');
  return { path, state, json: json.trim() === '' ? EMPTY : json, isLinked };
}

export const rewritten = ({ state }: SettingsFile, json: string): FileState => ({
  bytes: rawBytes((BYTE_ORDER_MARK.exec(rawText(state))?.[0] ?? '') + json),
  mode: state && 'bytes' in state ? state.mode : 0o644,
});

export function settingsFault(file: string, text: string, offset: number, cause: string): Failure {
  const { line, column } = positionAt(text, offset);
  return new Failure('setup', `${file}:${line}:${column} ${cause}. Correct it and run this again.`);
}

export function parseObject(file: string, text: string, options: ParseOptions = { allowTrailingComma: true }): Node {
  if (text.includes('\0')) throw settingsFault(file, text, 0, 'is saved as UTF-16, and must be UTF-8');
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, options);
  const [error] = errors;
  if (error) throw settingsFault(file, text, error.offset, `is not JSON (${printParseErrorCode(error.error)})`);
  if (root?.type !== 'object') throw settingsFault(file, text, 0, 'must hold a JSON object');
  return root;
}

/** Where a key is repeated, the last counts, as in `JSON.parse`. */
export const valueAt = (node: Node | undefined, key: string): Node | undefined =>
  node?.type === 'object'
    ? node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1]
    : undefined;
