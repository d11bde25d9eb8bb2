// A hook asks this of every changed source file, so it decodes nothing and loads nothing.
import type { Content } from '../../git/tree.js';

const WORD = 'verifies';
const PREFIX = 'scenario.';

/** With no zero at either end, it is the same in both byte orders. */
const inUtf16 = (text: string): Buffer => Buffer.from([...text].join('\0'));

const SPELLINGS = [[WORD, PREFIX].map((text) => Buffer.from(text)), [WORD, PREFIX].map(inUtf16)];

/** False only for a file that cannot name a scenario. */
export const mayVerify = (content: Content): boolean =>
  !('bytes' in content) || SPELLINGS.some((words) => words.every((word) => content.bytes.includes(word)));
