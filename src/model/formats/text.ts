export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Windows tools write UTF-16, mostly with a byte-order mark. Without one, its zero bytes give it away. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const [first, second] = bytes;
  if (first === undefined || second === undefined) return 'utf-8';
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** A file's text however it was saved, without its byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  const text = encoding === 'utf-8' ? bytes.toString('utf8') : new TextDecoder(encoding).decode(bytes);
  return text.startsWith('\uFEFF') ? text.slice(1) : text;
}

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

export interface Position {
  line: number;
  column: number;
}

/** Turns offsets into lines and columns, both from 1, at the cost of one pass over the text. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = [0];
  for (const { index, 0: ending } of text.matchAll(/\r\n|\r|\n/g)) starts.push(index + ending.length);
  return (offset) => {
    let low = 0;
    for (let high = starts.length - 1; low < high; ) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
