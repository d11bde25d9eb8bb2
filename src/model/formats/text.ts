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

/** UTF-16 with no byte-order mark is not decoded. It is named, so that it does not read as a text that says nothing. */
export const lacksItsMark = (text: string): boolean => text.slice(0, 2).includes('\0');

export const UNMARKED_UTF16 = 'seems to be UTF-16 with no byte-order mark: save it as UTF-8';
