// Apart from text.ts, so that a hook which decodes nothing does not load the library.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, unless a byte-order mark says UTF-16. The mark is dropped. */
export const decodeText = (bytes: Buffer): string => legacyHookDecode(bytes);

export const isMarkedUtf16 = (bytes: Buffer): boolean => getBOMEncoding(bytes)?.startsWith('utf-16') ?? false;
