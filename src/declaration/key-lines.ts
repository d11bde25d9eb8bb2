// `Key: value` lines and the lists directly under them, as every source spells them.
import { addTo } from '../model/collections.js';
import { indentOf } from '../model/formats/text.js';
import { type Fields, KEY_NAMES, KEYS, type Key } from './declaration.js';
import { fieldsFromProse, withoutFullStop } from './values.js';

const KEY_LINE =
  /^(?<bullet>(?:[-*+•]|\d{1,9}[.)])\s+)?(?<heading>#{1,6}\s*)?(?<open>[*_`]{0,4})(?<name>modules|task[- ]type|only[- ]paths|changed[- ]promises|evidence)(?<close>[*_`]{0,4})\s*(?<colon>:|$)/i;
const LIST_ITEM = /^(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/;
export const CHECKBOX = /^\[[ xX]\](?:\s|$)/;

export interface KeyLine {
  key: Key;
  value: string;
  isListItem: boolean;
}

/** The key that a line gives, less the marks around it. A heading needs no colon. */
export function readKeyLine(line: string): KeyLine | null {
  const text = line.trim();
  const match = KEY_LINE.exec(text);
  const { bullet, heading, open = '', name = '', close, colon } = match?.groups ?? {};
  const key = KEYS.find((candidate) => KEY_NAMES[candidate].toLowerCase() === name.toLowerCase().replace(' ', '-'));
  if (!match || !key || !(colon || heading)) return null;

  let value = text.slice(match[0].length);
  const closing = [...open].reverse().join('');
  if (open && !close) {
    if (value.startsWith(closing)) value = value.slice(closing.length);
    else if (withoutFullStop(value).endsWith(closing)) value = withoutFullStop(value).slice(0, -closing.length);
  }
  return { key, value: value.trim(), isListItem: bullet !== undefined };
}

/** What follows a line's bullet or number, or null if it has none. */
export const listItem = (line: string): string | null =>
  LIST_ITEM.test(line.trimStart()) ? line.trim().replace(LIST_ITEM, '') : null;

/** Each key's values, as typed. A key that comes twice gives the values of both. */
export function valuesIn(lines: readonly string[]): Map<Key, string[]> {
  const values = new Map<Key, string[]>();
  let list: { key: Key; leastIndent: number } | null = null;
  let wrapped: Key | null = null;
  for (const line of lines) {
    const text = line.trim();
    const keyLine = readKeyLine(text);
    if (keyLine) {
      const { key, value } = keyLine;
      addTo(values, key, value);
      // Under a key that is itself a bullet, only deeper bullets are its values.
      list = value === '' ? { key, leastIndent: keyLine.isListItem ? indentOf(line) + 1 : 0 } : null;
      wrapped = value.endsWith(',') ? key : null;
      continue;
    }
    const item = listItem(text);
    if (list && item !== null && !CHECKBOX.test(item) && indentOf(line) >= list.leastIndent)
      addTo(values, list.key, item);
    else list = null;
    if (wrapped && item === null && text !== '' && indentOf(line) > 0) addTo(values, wrapped, text);
    if (indentOf(line) === 0 || !text.endsWith(',')) wrapped = null;
  }
  return values;
}

/** The declaration in some lines. */
export const parseLines = (lines: readonly string[]): Fields => fieldsFromProse(Object.fromEntries(valuesIn(lines)));
