import { filled, type Style } from './style.js';

/** A paragraph of plain words on one line, as writeset writes them. No word of it could start a list or a heading. */
const PLAIN_PARAGRAPH = /(?<=^|\n\n)[A-Z][a-z]*(?: \d*[A-Za-z][\w-]*[,.]?)+(?=\n\n|\n?$)/g;

const CODE_OR_FRONT_MATTER = /```|~~~|^---/;

/** A formatter leaves the rest of writeset's Markdown alone. A text that may hold code is someone's own, and stays. */
export const wrappedProse = (text: string, { wrapsProse, printWidth }: Style): string =>
  wrapsProse && !CODE_OR_FRONT_MATTER.test(text)
    ? text.replace(PLAIN_PARAGRAPH, (paragraph) => filled(paragraph.split(' '), printWidth).join('\n'))
    : text;
