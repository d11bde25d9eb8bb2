import { declares } from './declaration.js';
import { parseLines, readKeyLine } from './parse.js';
import { continuesTrailer, trailerStart } from './trailers.js';

const SCISSORS = ' ------------------------ >8 ------------------------';

export interface Draft {
  /** What the commit will say. */
  lines: string[];
  /** The comments and the diff that Git will strip. */
  stripped: string[];
}

/** Splits a message file as Git's clean-up will. `comment` is null when comments stay in the message. */
export function splitDraft(text: string, comment: string | null): Draft {
  const all = text.split(/\r?\n/);
  const cut = all.findIndex((line) => line.endsWith(SCISSORS) && !/\s/.test(line.slice(0, -SCISSORS.length)));
  const above = cut === -1 ? all : all.slice(0, cut);
  const isComment = (line: string): boolean => comment !== null && line.startsWith(comment);
  return {
    lines: above.filter((line) => !isComment(line)),
    stripped: [...above.filter(isComment), ...(cut === -1 ? [] : all.slice(cut))],
  };
}

/**
 * The trailers less an older declaration. The author's own words stay unless the new declaration has that key:
 * `Evidence` always, and any key that was typed with no `Modules` beside it.
 */
function withoutDeclaration(trailers: readonly string[], declaration: readonly string[]): string[] {
  const replaced = new Set(declaration.map((line) => readKeyLine(line)?.key));
  const isOlder = declares(parseLines(trailers));
  let dropping = false;
  return trailers.filter((line) => {
    const key = readKeyLine(line)?.key;
    dropping = key ? replaced.has(key) || (isOlder && key !== 'evidence') : dropping && continuesTrailer(line);
    return !dropping;
  });
}

/** Whether the author wrote nothing, which is how one aborts a commit. */
export const isEmptyMessage = (lines: readonly string[]): boolean =>
  lines.every((line) => line.trim() === '' || line.startsWith('Signed-off-by:') || readKeyLine(line) !== null);

/** The message with `declaration` as its trailers, in place of any older declaration. */
export function stamp({ lines, stripped }: Draft, declaration: readonly string[]): string {
  const start = trailerStart(lines);
  const body = lines.slice(0, start).join('\n').trimEnd();
  const others = withoutDeclaration(lines.slice(start), declaration)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const trailers = [...(others === '' ? [] : [others]), ...declaration].join('\n');
  return `${body}\n\n${trailers}\n${stripped.map((line) => `${line}\n`).join('')}`;
}
