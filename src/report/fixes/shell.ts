/** Under Windows' limit on a command line, which is the lowest. */
export const LONGEST_COMMAND = 6000;

const PLAIN = /^[\p{L}\p{N}\p{M}_@%+=:,./-]+$/u;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** A lone surrogate stands for one byte of a name that is not UTF-8. */
const bytesOf = (character: string): number[] =>
  /\p{Cs}/u.test(character) ? [character.charCodeAt(0) & 0xff] : [...Buffer.from(character)];

/** One word for a POSIX shell. What a terminal would not show as it is goes through printf. */
export function shellWord(word: string): string {
  if (PLAIN.test(word) && !word.startsWith('=')) return word;
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  if (word.search(UNPRINTABLE) === -1) return quote(word);
  const octal = (character: string): string =>
    bytesOf(character)
      .map((byte) => `\\${byte.toString(8).padStart(3, '0')}`)
      .join('');
  return `"$(printf ${quote(word.replace(/^-|[\\%!]/g, octal).replace(UNPRINTABLE, octal))})"`;
}

export const shellLine = (words: readonly string[]): string => words.map(shellWord).join(' ');
