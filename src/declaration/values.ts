// One key's value as people type it. No pattern here may backtrack: the text can be anyone's.
import { unique } from '../model/collections.js';
import type { Fields, Key } from './declaration.js';

/** `text` without the given characters at either end. */
function trimCharacters(text: string, leading: string, trailing: string): string {
  let [start, end] = [0, text.length];
  while (start < end && leading.includes(text.charAt(start))) start += 1;
  while (end > start && trailing.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

export const words = (text: string): string[] =>
  text
    .split(/[\s,;]+/)
    .map((word) => trimCharacters(word, '*_`', '*_`.').toLowerCase())
    .filter((word) => word !== '');

/** Drops a closing full stop or semicolon. Dots that make a whole segment stay, to be refused as not canonical. */
export const withoutFullStop = (text: string): string =>
  text
    .trim()
    .replace(/;$|(?<!^|\.)\.$/, '')
    .trimEnd();

function unwrap(text: string, mark: string): string {
  const inner = text.slice(mark.length, -mark.length);
  const wrapped =
    text.length > mark.length * 2 && text.startsWith(mark) && text.endsWith(mark) && !inner.includes(mark);
  return wrapped ? inner.trim() : text;
}

/** Marks go only in pairs, because a path may hold them: `__init__.py`, `src/*`. */
const unmarked = (text: string): string => ['**', '*', '`'].reduce(unwrap, text.trim());

const paths = (text: string): string[] =>
  unmarked(withoutFullStop(text))
    .split(/,|;(?=\s)/)
    .map(unmarked)
    .filter((path) => path !== '');

/** A flag's paths are taken as they are: a shell adds no Markdown. */
const plainPaths = (text: string): string[] =>
  text
    .split(',')
    .map((path) => path.trim())
    .filter((path) => path !== '');

export type Values = Partial<Record<Key, readonly string[]>>;

function toFields(values: Values, splitPaths: (text: string) => string[]): Fields {
  const list = (key: Key, split: (text: string) => string[]): string[] => unique((values[key] ?? []).flatMap(split));
  const modules = list('modules', words);
  const taskTypes = list('taskTypes', words);
  const onlyPaths = list('onlyPaths', splitPaths);
  const promises = list('changedPromises', words);
  const evidence = list('evidence', (text) => (/[^\s*_`]/.test(text) ? [text.trim().replace(/\s+/g, ' ')] : []));
  return {
    ...(modules.length > 0 && { modules }),
    ...(taskTypes.length > 0 && { taskTypes }),
    ...(onlyPaths.length > 0 && { onlyPaths }),
    ...(promises.length > 0 && { changedPromises: promises.filter((id) => id !== 'none') }),
    ...(evidence.length > 0 && { evidence: evidence.join('; ') }),
  };
}

/** Values that were written in Markdown or a commit message. A key with no value gives nothing. */
export const fieldsFromProse = (values: Values): Fields => toFields(values, paths);

/** Values that were given as flags or environment variables. */
export const fieldsFromArguments = (values: Values): Fields => toFields(values, plainPaths);
