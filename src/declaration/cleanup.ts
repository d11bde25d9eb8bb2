// What Git does to a message file after the commit-msg hook. Like Git, this works on bytes and knows no encoding.

import { unique } from '../model/collections.js';
import type { Bytes } from '../model/formats/bytes.js';

export interface Cleanup {
  mode: 'strip' | 'whitespace' | 'verbatim';
  /** Whether all from the scissors line on is dropped, as under `-v` and `--cleanup=scissors`. */
  cuts: boolean;
  /** What starts a comment. */
  mark: Bytes | null;
}

/** What a hook can know of a commit. */
export interface CommitSettings {
  /** `commit.cleanup`. */
  cleanup: string;
  /** Set if Git's command line is known to have no `--cleanup`, which would overrule that. */
  isCleanupSure?: boolean;
  /** Each setting that may be the comment mark, the likeliest first. One may be `auto`. */
  marks: readonly Bytes[];
  usedEditor: boolean;
  /** The content of the template. */
  template: Bytes | null;
}

export interface Cleanups {
  /** What Git will do if its command line has no `--cleanup`. */
  expected: Cleanup;
  possible: Cleanup[];
}

const MODES = ['strip', 'whitespace', 'verbatim'] as const;
const SCISSORS = ' ------------------------ >8 ------------------------';
const AUTO_MARKS = '#;@!$%^&|:';
export const SIGN_OFF = 'Signed-off-by: ';

/** Not `trimEnd`, to which the last byte of "à" is a space. */
export function trimmed(line: Bytes): Bytes {
  let end = line.length;
  while (end > 0 && ' \t\r'.includes(line.charAt(end - 1))) end -= 1;
  return line.slice(0, end);
}

export const isBlankToGit = (line: Bytes): boolean => trimmed(line) === '';

export const isComment = (line: Bytes, mark: Bytes | null): boolean => mark !== null && line.startsWith(mark);

/** A comment as Git writes them, and so not "#12 Fix totals". */
export const isSpacedComment = (line: Bytes, mark: Bytes | null): boolean =>
  mark !== null && line.startsWith(mark) && isBlankToGit(line.charAt(mark.length));

/** The file up to its scissors line. */
export function aboveScissors(file: Bytes, mark: Bytes | null): Bytes {
  const cut = mark === null ? -1 : `\n${file}`.indexOf(`\n${mark}${SCISSORS}\n`);
  return cut === -1 ? file : file.slice(0, cut);
}

/** Git follows its own scissors line with a comment that explains it. */
const hasGitScissors = (file: Bytes, mark: Bytes | null): boolean =>
  file.startsWith(`${mark}${SCISSORS}\n${mark} `, aboveScissors(file, mark).length);

/** Whether only comments and a diff are below the scissors line, and so nothing that the author may mean to keep. */
function isAllGitsBelowScissors(file: Bytes, mark: Bytes | null): boolean {
  const below = file.slice(aboveScissors(file, mark).length).split('\n');
  const first = below.find((line) => !isBlankToGit(line) && !isComment(line, mark));
  return first === undefined || /^(?:diff --|Submodule )/.test(first);
}

/** The message that Git makes of a file. */
export function cleanUp(file: Bytes, { mode, cuts, mark }: Cleanup): Bytes {
  const kept = cuts ? aboveScissors(file, mark) : file;
  if (mode === 'verbatim') return kept;
  return kept
    .split('\n')
    .filter((line) => mode !== 'strip' || !isComment(line, mark))
    .map((line) => `${trimmed(line)}\n`)
    .join('')
    .concat('\n')
    .replace(/\n{2,}/g, '\n\n')
    .replace(/^\n+|\n$/g, '');
}

/** The first paragraph, all of which Git shows as the subject. */
export function subjectLines(message: Bytes): Bytes[] {
  const lines = message.split('\n').map(trimmed);
  const rest = lines.slice(lines.findIndex((line) => line !== ''));
  return rest.slice(0, [...rest, ''].indexOf(''));
}

/** Whether Git refuses a cleaned message: as empty, as an untouched template, or as an `amend!` with no body. */
export function aborts(message: Bytes, cleanup: Cleanup, template: Bytes | null): boolean {
  const isEmpty = (text: Bytes): boolean =>
    cleanup.mode === 'verbatim'
      ? text === ''
      : text.split('\n').every((line) => isBlankToGit(line) || line.startsWith(SIGN_OFF));
  const given = cleanup.mode === 'verbatim' ? '' : cleanUp(template ?? '', { ...cleanup, cuts: false });
  if (isEmpty(message.startsWith(given) ? message.slice(given.length) : message)) return true;
  return message.startsWith('amend! ') && isEmpty(message.split('\n').slice(subjectLines(message).length).join('\n'));
}

/** Under `auto`, Git picks a mark that starts no line of the message, so only comments added since can have it. */
function autoMarks(file: Bytes, usedEditor: boolean): Bytes[] {
  const starts = file
    .split('\n')
    .filter((line) => line !== '' && (usedEditor || isSpacedComment(line, line.charAt(0))))
    .map((line) => line.charAt(0));
  return unique(starts.toReversed()).filter((start) => AUTO_MARKS.includes(start));
}

export function cleanupsOf(file: Bytes, settings: CommitSettings): Cleanups {
  const { cleanup, isCleanupSure, usedEditor } = settings;
  const marks = unique(settings.marks.flatMap((mark) => (mark === 'auto' ? autoMarks(file, usedEditor) : [mark])));
  const mark = marks.find((candidate) => hasGitScissors(file, candidate)) ?? marks[0] ?? null;
  const mode =
    MODES.find((name) => name === cleanup) ?? (usedEditor && cleanup !== 'scissors' ? 'strip' : 'whitespace');
  const isSureToCut = usedEditor && hasGitScissors(file, mark) && isAllGitsBelowScissors(file, mark);
  const cuts = hasGitScissors(file, mark) || (usedEditor && cleanup === 'scissors');
  return {
    expected: { mode, cuts, mark },
    possible: (isSureToCut ? [mark] : unique([mark, ...marks])).flatMap((mark) =>
      (isCleanupSure ? [mode] : MODES).flatMap((mode) =>
        (isSureToCut ? [true] : [true, false]).map((cuts) => ({ mode, cuts, mark })),
      ),
    ),
  };
}
