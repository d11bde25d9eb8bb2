// Apart from text.ts, so that a hook which decodes nothing does not load the library.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, unless a byte-order mark says UTF-16. The mark is dropped. */
export const decodeText = (bytes: Buffer): string => legacyHookDecode(bytes);

export const isMarkedUtf16 = (bytes: Buffer): boolean => getBOMEncoding(bytes)?.startsWith('utf-16') ?? false;

/** It is not decoded but named, so that it neither reads as a text that says nothing nor is written to as UTF-8. */
export const isUnmarkedUtf16 = (bytes: Buffer): boolean => !isMarkedUtf16(bytes) && bytes.subarray(0, 64).includes(0);

export const UNMARKED_UTF16 = 'seems to be UTF-16 with no byte-order mark: save it as UTF-8';
