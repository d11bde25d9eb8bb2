// Paths and names are users' text. Each function here keeps them text in one kind of output.

/** Control characters, bytes that are not UTF-8, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u061C\u200E\u200F\u202A-\u202E\u2066-\u2069]/gu;
const NAMED = new Map([
  ['\n', '\\n'],
  ['\r', '\\r'],
  ['\t', '\\t'],
]);
const ZERO_WIDTH_SPACE = '&#8203;';

/** One line that a terminal shows as it is. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    const isByte = code <= 0xff || /\p{Cs}/u.test(character);
    return (
      NAMED.get(character) ??
      (isByte ? `\\x${(code & 0xff).toString(16).padStart(2, '0')}` : `\\u${code.toString(16).padStart(4, '0')}`)
    );
  });

/** Markdown prose that makes no markup, link, mention, issue reference or emoji. */
export const markdownText = (text: string): string =>
  printable(text).replace(
    /[\\`*_[\]|~$]|[&<>]|@|#(?=\d)|:(?=\/\/|[\w+-]{1,40}:)|(?<=\bwww)\.|(?<=\bGH)-(?=\d)/gi,
    (mark) => {
      if ('&<>'.includes(mark)) return mark === '&' ? '&amp;' : mark === '<' ? '&lt;' : '&gt;';
      return '@#:.-'.includes(mark) ? mark + ZERO_WIDTH_SPACE : `\\${mark}`;
    },
  );

const longestBackticks = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

/** An inline code span. */
export function markdownCode(text: string): string {
  const shown = printable(text);
  const ticks = '`'.repeat(longestBackticks(shown) + 1);
  const pad = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
  return `${ticks}${pad}${shown}${pad}${ticks}`;
}

/** A fenced block that its own lines cannot close. */
export function markdownBlock(lines: readonly string[], language = 'text'): string {
  const body = lines.map(printable).join('\n');
  const fence = '`'.repeat(Math.max(3, longestBackticks(body) + 1));
  return `${fence}${language}\n${body}\n${fence}`;
}

/** A quoted Mermaid label. Anything but plain characters becomes an entity. */
export const mermaidLabel = (text: string): string =>
  `"${printable(text).replace(/[^\p{L}\p{N} .,/+-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
