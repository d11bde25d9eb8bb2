import { GLOSSARY, metadataOf, REGISTRY, RULES_OF_B } from './sample-files.js';

export const listOf = (count, item) => `[${new Array(count).fill(item).join()}]`;

/** A file, the limit that it is past, and a function that makes its content. */
export const PAST_A_LIMIT = [
  [GLOSSARY, '8 MiB', () => Buffer.alloc(150 * 2 ** 20, ' ')],
  [RULES_OF_B, '8 MiB', () => Buffer.alloc(9 * 2 ** 20, 'x')],
  [metadataOf('a'), '64 levels', () => '['.repeat(1_000_000)],
  [metadataOf('a'), '500,000 values', () => listOf(2_500_000, '{}')],
  [REGISTRY, '20,000 Modules', () => `{"schema_version": 3, "modules": ${listOf(20_001, '{}')}}`],
  [GLOSSARY, '50,000 concepts', () => `{"schema_version": 1, "concepts": ${listOf(50_001, '{}')}}`],
];

/** Marks that some parser gives a meaning. */
export const MARKS = [
  ' ',
  '\t',
  '\n',
  '`',
  '` ',
  '*',
  '-',
  '- ',
  '1. ',
  '.',
  ',',
  '[',
  '](',
  '](#concept.',
  '](<',
  '<!--',
  '<!---->',
  '<pre>',
  '#',
  '>',
  '\\',
  'a-',
  ' x\n',
  '\n\nA: b',
  '\n## req.a — b',
];

/** At this length a quadratic pattern needs hours, so finishing at all shows that none is. */
export const megabyteOf = (mark) => mark.repeat(Math.ceil(1_000_000 / mark.length));
