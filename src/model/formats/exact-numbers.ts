// Numbers that a double cannot hold, such as those above 2^53. Rounded, two of them would compare as equal.
import Big from 'big.js';
import { visit } from 'jsonc-parser';
import { exactNumberText } from '../json-value.js';

/** It starts at a digit and looks back, since white space after a colon is most of a file. */
const LONG_NUMBER = /\d(?=[\d.]{15}|[\d.]{0,15}[eE])(?<=[:,[]\s*-?\d)/;

/** Whole numbers keep their digits, up to this many. */
Big.PE = 100;

/** A JSON text in which each such number is an object that holds its digits. Null if it has none. */
export function withExactNumbers(text: string): string | null {
  if (!LONG_NUMBER.test(text)) return null;
  let [result, copied] = ['', 0];
  visit(text, {
    onLiteralValue(value: unknown, offset, length) {
      if (typeof value !== 'number') return;
      const exact = new Big(text.slice(offset, offset + length));
      if (Number.isFinite(value) && exact.eq(value)) return;
      result += text.slice(copied, offset) + exactNumberText(exact.toString());
      copied = offset + length;
    },
  });
  return copied === 0 ? null : result + text.slice(copied);
}
