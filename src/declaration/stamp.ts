import { declares, type Key } from './declaration.js';
import { parseLines, readKeyLine } from './parse.js';
import { isBlank, isGitTrailerBlock, trailerStart, withContinuations } from './trailer-block.js';

const SCISSORS = ' ------------------------ >8 ------------------------';

export interface MessageDraft {
  /** What the commit will say. */
  lines: string[];
  /** The comments and the diff that Git will strip. */
  stripped: string[];
}

/** Splits a message file as Git's clean-up will. `comment` is null when comments stay in the message. */
export function splitDraft(text: string, comment: string | null): MessageDraft {
  const all = text.split(/\r?\n/);
  const cut = all.findIndex((line) => line.endsWith(SCISSORS) && !/\s/.test(line.slice(0, -SCISSORS.length)));
  const above = cut === -1 ? all : all.slice(0, cut);
  const isComment = (line: string): boolean => comment !== null && line.startsWith(comment);
  return {
    lines: above.filter((line) => !isComment(line)),
    stripped: [...above.filter(isComment), ...(cut === -1 ? [] : all.slice(cut))],
  };
}

const keyOf = (line: string): Key | undefined => readKeyLine(line)?.key;

export const hasEvidence = ({ lines }: MessageDraft): boolean => lines.some((line) => keyOf(line) === 'evidence');

/** `stamp` puts the author's trailers first, so evidence below a declaration's other keys was stamped with them. */
function stampedEvidence(message: readonly string[]): string | null {
  const [previous = '', last = ''] = message.filter((line) => keyOf(line) !== undefined).slice(-2);
  return keyOf(last) === 'evidence' && keyOf(previous) !== undefined ? last : null;
}

/**
 * The trailers less an older declaration. The author's own words stay unless the new declaration has that key:
 * their `Evidence`, and any key that was typed with no `Modules` beside it.
 */
function withoutDeclaration(
  trailers: readonly string[],
  declaration: readonly string[],
  stale: string | null,
): string[] {
  const replaced = new Set(declaration.map(keyOf));
  const isOlder = declares(parseLines(trailers));
  return withContinuations(trailers)
    .filter(([line]) => {
      const key = keyOf(line);
      return !key || !(replaced.has(key) || (isOlder && (key !== 'evidence' || line === stale)));
    })
    .flat();
}

/** Whether the author wrote nothing, which is how one aborts a commit. */
export const isEmptyMessage = (lines: readonly string[]): boolean =>
  lines.every((line) => isBlank(line) || line.startsWith('Signed-off-by:'));

/** The message with `declaration` as its trailers, in place of any older one. `amended` is HEAD's message. */
export function stamp(
  { lines, stripped }: MessageDraft,
  declaration: readonly string[],
  amended: readonly string[] = [],
): string {
  const start = trailerStart(lines);
  const body = lines.slice(0, start).join('\n').trimEnd();
  const paragraphs = withoutDeclaration(lines.slice(start), declaration, stampedEvidence(amended))
    .join('\n')
    .trim()
    .split(/\n{2,}/)
    .filter((paragraph) => paragraph !== '');
  // Git reads only the last paragraph, and only if all of it is trailers.
  const joined = isGitTrailerBlock(paragraphs.at(-1)?.split('\n') ?? []) ? paragraphs.splice(-1) : [];
  const message = [body, ...paragraphs, [...joined, ...declaration].join('\n')].join('\n\n');
  return `${message}\n${stripped.map((line) => `${line}\n`).join('')}`;
}
