// Tables and folds in GitHub's Markdown. Their text must be escaped already.
import { markdownCode } from './escape.js';

/** In a table, a bar ends the cell even inside a code span. */
export const cellCode = (text: string): string => markdownCode(text).replaceAll('|', '\\|');

/** A column whose cells are all empty is left out. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const filled = headings.map((_, column) => rows.some((cells) => cells[column]));
  const line = (cells: readonly string[]): string =>
    `| ${filled.flatMap((isFilled, column) => (isFilled ? (cells[column] ?? '') : [])).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** One section, so that a page which drops it leaves no tag open. With nothing inside, there is no fold. */
export const folded = (summary: string, sections: readonly string[]): string[] =>
  sections.length > 0 ? [[`<details><summary>${summary}</summary>`, ...sections, '</details>'].join('\n\n')] : [];
