// A message file as lines of bytes, and the ways to add trailers to it without touching the author's lines.

import { type Bytes, textOf } from '../model/formats/bytes.js';
import { aboveScissors, type Cleanup, isBlankToGit, isComment, isSpacedComment, SIGN_OFF } from './cleanup.js';
import { readKeyLine } from './key-lines.js';
import { type OlderTrailer, olderTrailers } from './older-trailers.js';
import { isGitTrailerBlock } from './trailer-block.js';

/** The file with some trailers put in. */
export type Place = (trailers: readonly Bytes[]) => Bytes;

interface Line {
  bytes: Bytes;
  /** Of its first byte in the file. */
  offset: number;
}

/** The lines in which to look for trailers: no comments, except that the first line may be a subject. */
function spokenLines(file: Bytes, { mode, cuts, mark }: Cleanup): Line[] {
  const lines: Line[] = [];
  let offset = 0;
  for (const bytes of (cuts ? aboveScissors(file, mark) : file).split('\n')) {
    const isSilent =
      mode === 'strip' ? isComment(bytes, mark) : isSpacedComment(bytes, mark) && readKeyLine(bytes) === null;
    if (lines.length === 0 ? !isBlankToGit(bytes) : !isSilent) lines.push({ bytes, offset });
    offset += bytes.length + 1;
  }
  return lines;
}

const endOf = ({ bytes, offset }: Line): number => offset + bytes.length + 1;

const olderAmong = (lines: readonly Line[]): OlderTrailer[] => olderTrailers(lines.map(({ bytes }) => textOf(bytes)));

/** The evidence that stands among an older declaration's keys, where the hook or the author may have put it. */
export const olderEvidence = (file: Bytes, cleanup: Cleanup): string[] =>
  olderAmong(spokenLines(file, cleanup)).flatMap(({ evidence }) => evidence ?? []);

/** The file less an older declaration, and the lines that were taken out. Evidence goes only if it was stamped. */
export function withoutOlder(
  file: Bytes,
  cleanup: Cleanup,
  stampedEvidence: readonly string[],
): { rest: Bytes; removed: Bytes[] } {
  const spoken = spokenLines(file, cleanup);
  const older = olderAmong(spoken)
    .filter(({ evidence }) => evidence === null || stampedEvidence.includes(evidence))
    .flatMap(({ index, lines }) => spoken.slice(index, index + lines.length));
  let rest = file;
  for (const line of older.toReversed()) {
    const [above, below] = [rest.slice(0, line.offset), rest.slice(endOf(line))];
    // A paragraph that is gone takes the blank line before it along.
    rest = (/^(?:\r?\n|$)/.test(below) ? above.replace(/(?<=\n)\r?\n$/, '') : above) + below;
  }
  return { rest, removed: older.map(({ bytes }) => bytes) };
}

/** Where to join the author's trailers, since Git reads only the last paragraph. A sign-off stays last. */
function offsetAmongTrailers(lines: readonly Line[]): number | null {
  const end = lines.findLastIndex(({ bytes }) => !isBlankToGit(bytes)) + 1;
  const start = lines.slice(0, end).findLastIndex(({ bytes }) => isBlankToGit(bytes)) + 1;
  const paragraph = lines.slice(start, end);
  const texts = paragraph.map(({ bytes }) => bytes);
  const last = paragraph.at(-1);
  // Prose under our key and a bare link only look like trailers.
  const isBody = texts.every((text) => readKeyLine(text)?.key === 'modules' || /^\w+:\/\//.test(text));
  if (start === 0 || !last || isBody || !isGitTrailerBlock(texts)) return null;
  return paragraph.find(({ bytes }) => bytes.startsWith(SIGN_OFF))?.offset ?? endOf(last);
}

/** The best first: among the author's trailers, or in a paragraph above the scissors line or at the end. */
export function placesIn(file: Bytes, cleanup: Cleanup): Place[] {
  const at =
    (offset: number, lead: Bytes): Place =>
    (trailers) => {
      const above = file.slice(0, offset);
      return `${above}${above.endsWith('\n') ? '' : '\n'}${lead}${trailers.join('\n')}\n${file.slice(offset)}`;
    };
  const joining = offsetAmongTrailers(spokenLines(file, cleanup));
  const cut = aboveScissors(file, cleanup.mark).length;
  return [
    ...(joining === null ? [] : [at(joining, '')]),
    ...(cut === file.length ? [] : [at(cut, '\n')]),
    at(file.length, '\n'),
  ];
}
