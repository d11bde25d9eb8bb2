// Tells a sentence that starts with a key from a declaration. In doubt it is a declaration, whose faults get reported.
import { distance } from 'fastest-levenshtein';
import { TASK_TYPES } from './declaration.js';
import type { KeyLine } from './key-lines.js';

/** Words that a list of names may hold by mistake. */
const JOINERS = new Set(['and', 'or', 'also', 'plus', '&', '+', '-', '/', '']);
const SENTENCE_WORDS = new Set(
  `the an this that these those each every they them their we our you it its there which is are was were be been has have
   had do does can will should must not no now still never when if because so than to of in into on at by for from with`.split(
    /\s+/,
  ),
);
const UNSPACED_WRITING = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{4}/u;
const ASCII_WORD = /^[!-~]*$/;
const LONGEST_TYPO = 30;

const itemsOf = (value: string): string[] => value.split(/[,;]/).map((item) => item.trim());

const endsSentence = (value: string): boolean => /[.!?]$/.test(value);

/** The words between each two commas. A remark in brackets does not make a list a sentence. */
const phrasesOf = (value: string): string[][] =>
  itemsOf(value.toLowerCase().replace(/\([^()]*\)/g, '')).map((item) =>
    item.split(/\s+/).filter((word) => !JOINERS.has(word)),
  );

/** Names may be parted by spaces alone, so several words in a row are not enough. */
function isSentence(value: string): boolean {
  const phrases = phrasesOf(value);
  const hasPhraseOf = (count: number): boolean => phrases.some((words) => words.length >= count);
  const words = phrases.flat();
  const readsAsLanguage =
    words.some((word) => SENTENCE_WORDS.has(word.replace(/[.!?]$/, ''))) ||
    words.filter((word) => !ASCII_WORD.test(word)).length > 1;
  return UNSPACED_WRITING.test(value) || (hasPhraseOf(3) && readsAsLanguage) || (hasPhraseOf(5) && endsSentence(value));
}

/** Dropping a limit would widen the boundary, so one that starts with a value is never prose. */
export function startsAsLimit({ key, value }: Pick<KeyLine, 'key' | 'value'>): boolean {
  const [first = ''] = value.split(/[\s,;]/, 1);
  const word = first.toLowerCase().replace(/[*_`]/g, '');
  if (key === 'taskTypes') return TASK_TYPES.some((type) => distance(word.slice(0, LONGEST_TYPO), type) <= 2);
  if (key === 'changedPromises') return word === 'none' || word.includes('.');
  // A path may hold spaces, but no declared one ends a sentence.
  return key === 'onlyPaths' && (/[./]/.test(word) || !endsSentence(value));
}

export const isProse = (line: KeyLine): boolean =>
  line.key !== 'evidence' && !startsAsLimit(line) && isSentence(line.value);

/** Single words and commas alone, which no one could take for a sentence. */
export const isPlainList = (value: string): boolean =>
  !endsSentence(value) && itemsOf(value).every((item) => ASCII_WORD.test(item));

/**
 * Which of a message's key lines are prose. The hook writes its `Modules` below the author's, and there a few words in
 * a row are enough, in any language.
 */
export function proseAmong(lines: readonly (KeyLine | null)[]): boolean[] {
  const stamped = lines.findLastIndex(
    (line) => line?.key === 'modules' && line.value !== '' && isPlainList(line.value),
  );
  const isPhrase = ({ key, value }: KeyLine): boolean =>
    key === 'modules' && phrasesOf(value).some((words) => words.length >= (endsSentence(value) ? 2 : 3));
  return lines.map((line, index) => line !== null && (isProse(line) || (index < stamped && isPhrase(line))));
}
