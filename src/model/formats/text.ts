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

export const indentOf = (line: string): number => line.length - line.trimStart().length;
