// Git's paths are bytes. Each byte that is not UTF-8 becomes a lone surrogate, so two names never read as one.

import { isUtf8 } from 'node:buffer';
import { garbled } from './git.js';

const ESCAPE_BASE = 0xdc00;

export function decodePath(bytes: Buffer): string {
  const text = bytes.toString();
  if (!text.includes('\uFFFD')) return text;
  let decoded = '';
  for (let at = 0; at < bytes.length; ) {
    const length = [1, 2, 3, 4].find((size) => isUtf8(bytes.subarray(at, at + size)));
    decoded += length
      ? bytes.toString('utf8', at, at + length)
      : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at));
    at += length ?? 1;
  }
  return decoded;
}

export const encodePath = (path: string): Buffer =>
  Buffer.concat(
    path
      .split(/(\p{Cs})/u)
      .map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part))),
  );

/** The fields of `-z` output. Output that stops in mid-field is refused. */
export function nulFields(output: Buffer, command: string): string[] {
  const fields = decodePath(output).split('\0');
  if (fields.pop() !== '') throw garbled(command);
  return fields;
}
