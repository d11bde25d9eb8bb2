import stringWidth from 'string-width';

/** How a formatter wants one file laid out, as far as that bears on what writeset writes. */
export interface Style {
  /** They differ in a few rules that have no setting. */
  formatter: 'Prettier' | 'oxfmt' | 'Biome';
  useTabs: boolean;
  tabWidth: number;
  printWidth: number;
  lineEnding: string;
  finalNewline: boolean;
  /** Spaces inside the braces of an object on one line. */
  bracketSpacing: boolean;
  /** The same for a list's brackets. */
  listSpacing: boolean;
  /** Whether what fits on a line is spread all the same. With `auto`, an object that is spread stays so. */
  expand: 'auto' | 'always' | 'never';
  singleQuote: boolean;
  wrapsProse: boolean;
}

/** Prettier's. The others differ in one setting each. */
export const USUAL_STYLE: Style = {
  formatter: 'Prettier',
  useTabs: false,
  tabWidth: 2,
  printWidth: 80,
  lineEnding: '\n',
  finalNewline: true,
  bracketSpacing: true,
  listSpacing: false,
  expand: 'auto',
  singleQuote: false,
  wrapsProse: false,
};

/** Lines of as many words as fit. */
export function filled(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Gives a text that ends with "\n", and has no other kind of line ending, the style's. */
export const withEndings = (text: string, { lineEnding, finalNewline }: Style): string =>
  (finalNewline ? text : text.replace(/\n$/, '')).replaceAll('\n', lineEnding);
