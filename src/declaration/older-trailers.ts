// Which lines of a message are an older declaration, and so the only ones that the hook may take out.
import { declares } from './declaration.js';
import { type KeyLine, listItem, readKeyLine } from './key-lines.js';
import { isPlainList, isProse } from './prose.js';
import { trailerStart, withContinuations } from './trailer-block.js';
import { parseTrailerLines } from './trailers.js';

export interface OlderTrailer {
  /** Its text, if it is `Evidence`. */
  evidence: string | null;
  /** Where it starts in the message. */
  index: number;
  lines: string[];
}

function isValues(keyLine: KeyLine, values: readonly string[]): boolean {
  if (keyLine.key === 'evidence') return true;
  return keyLine.key === 'onlyPaths' ? !isProse({ ...keyLine, value: values.join(' ') }) : values.every(isPlainList);
}

/**
 * The hook writes its keys in one run, below the author's, and starts with the key that declares. So a key above that
 * one, or parted from it, is the author's. So is anything that could be a sentence.
 */
export function olderTrailers(message: readonly string[]): OlderTrailer[] {
  const older: OlderTrailer[] = [];
  let index = trailerStart(message);
  let isInRun = false;
  for (const lines of withContinuations(message.slice(index))) {
    const keyLine = readKeyLine(lines[0]);
    const values = [keyLine?.value ?? '', ...lines.slice(1).map((line) => listItem(line) ?? line.trim())];
    isInRun = keyLine !== null && isValues(keyLine, values) && (isInRun || declares(parseTrailerLines(lines)));
    if (isInRun) older.push({ evidence: keyLine?.key === 'evidence' ? values.join(' ') : null, index, lines });
    index += lines.length;
  }
  return older;
}
