// Changes to a file's text that keep the way it was saved.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeText, isUnmarkedUtf16, UNMARKED_UTF16 } from '../model/formats/encoding.js';
import { bytesOf, type FileState, refusal } from './file-edit.js';

export const lineEndingOf = (text: string): string => /\r?\n|\r/.exec(text)?.[0] ?? '\n';

export const withLineEndingsOf = (model: string, text: string): string => text.replaceAll('\n', lineEndingOf(model));

/** A file with no byte-order mark is taken for UTF-8, so writing to one that is UTF-16 would ruin it. */
export function refuseUnmarkedUtf16(path: string, bytes: Buffer): void {
  if (isUnmarkedUtf16(bytes)) throw refusal(`${path} ${UNMARKED_UTF16}, and run this again.`);
}

function encodeAs(model: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(model) ?? 'utf-8';
  const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

const markOf = (bytes: Buffer): Buffer => encodeAs(bytes, getBOMEncoding(bytes) ? '\uFEFF' : '');

/** A whole new text in the file's encoding, after its byte-order mark. */
export const rewritten = (bytes: Buffer, text: string): Buffer => Buffer.concat([markOf(bytes), encodeAs(bytes, text)]);

/** Adds a paragraph. The file's own bytes are not encoded again, so even Latin-1 survives. */
export function withParagraph(bytes: Buffer, paragraph: string, where: 'first' | 'last' = 'last'): Buffer {
  const text = decodeText(bytes);
  const encode = (added: string): Buffer => encodeAs(bytes, withLineEndingsOf(text, added));
  const mark = markOf(bytes);
  if (where === 'first') return Buffer.concat([mark, encode(`${paragraph}\n`), bytes.subarray(mark.length)]);
  const ending = text.slice(-4).replace(/\r\n?/g, '\n');
  const gap = text === '' || ending.endsWith('\n\n') ? '' : ending.endsWith('\n') ? '\n' : '\n\n';
  return Buffer.concat([bytes, encode(gap + paragraph)]);
}

/** A character for each byte, so that an edit to a script or to settings keeps bytes of any encoding. */
export const rawText = (state: FileState | null): string => bytesOf(state)?.toString('latin1') ?? '';

export const rawBytes = (text: string): Buffer => Buffer.from(text, 'latin1');
