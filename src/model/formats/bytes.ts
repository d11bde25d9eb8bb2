// Someone else's text as bytes, so that an edit leaves the rest alone in any encoding.

/** A string with one character for each byte. */
export type Bytes = string;

/** Latin-1 maps each byte to a character and back, so text in any encoding survives. */
export const BYTES = 'latin1';

export const bytesOf = (text: string): Bytes => Buffer.from(text).toString(BYTES);

/** Only for reading: what is not UTF-8 is lost. */
export const textOf = (bytes: Bytes): string => Buffer.from(bytes, BYTES).toString();
