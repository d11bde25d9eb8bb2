export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

/** Both from 1. */
export interface Position {
  line: number;
  column: number;
}

export function positionAt(text: string, offset: number): Position {
  const lines = splitLines(text.slice(0, offset));
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Gives the line of each offset in a text with plain line endings, in linear time. The offsets must not go down. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let end = text.indexOf('\n');
  return (offset) => {
    for (; end !== -1 && end < offset; end = text.indexOf('\n', end + 1)) line += 1;
    return line;
  };
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** The line with which Git opens a conflict. */
export const CONFLICT_START = /^<{7}(?: |$)/m;
