// A declaration as trailers that keep within commitlint's line length.
import { type Fields, KEY_NAMES, KEYS, type Key } from './declaration.js';
import { formatLines } from './format.js';
import { parseTrailerLines } from './trailers.js';

/** Two short of 100, for a message that needs them as comments. */
const WIDTH = 98;
/** A single space, but not before what would start a bullet, a quote or a fence. */
const BREAK = /(?<=\S) (?=\S)(?![-*+•](?: |$)|\d{1,9}[.)](?: |$)|>|```|~~~)/;

/** As few lines as hold the parts. A part that fits on no line gets one to itself. */
function fill([first = '', ...parts]: readonly string[], separator: string, lead: string): string[] {
  const lines = [first];
  for (const part of parts) {
    const longer = `${lines.at(-1)}${separator}${part}`;
    if (longer.length <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(lead + part);
  }
  return lines;
}

/** A list repeats its key, so that each line stands alone. Anything else goes on in indented lines, as Git folds. */
function wrapped(fields: Fields, key: Key, line: string): string[] {
  const lead = `${KEY_NAMES[key]}: `;
  const value = fields[key];
  const lines = typeof value === 'object' ? fill(value.with(0, lead + value[0]), ', ', lead) : [line];
  return lines.flatMap((long) => fill(long.split(BREAK), ' ', ' '));
}

const meaningOf = (lines: readonly string[]): string => JSON.stringify(parseTrailerLines(lines));

/** A value that would be misread if wrapped stays on one line. */
export const formatTrailers = (fields: Fields): string[] =>
  KEYS.flatMap((key) =>
    formatLines(fields, [key]).flatMap((line) => {
      if (line.length <= WIDTH) return [line];
      const lines = wrapped(fields, key, line);
      return meaningOf(lines) === meaningOf([line]) ? lines : [line];
    }),
  );
