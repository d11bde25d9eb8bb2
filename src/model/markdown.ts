// The little of Markdown that readings and declarations share. Every function takes linear time.
import { addTo } from './collections.js';

export interface Fence {
  mark: string;
  info: string;
}

/** The fence that a line opens. Backticks that close on the same line are inline code. */
export function openingFence(line: string): Fence | null {
  const [opening, mark] = /^ {0,3}(`{3,}|~{3,})/.exec(line) ?? [];
  if (opening === undefined || mark === undefined) return null;
  const info = line.slice(opening.length).trim();
  return mark.startsWith('`') && info.includes('`') ? null : { mark, info };
}

export function closesFence(line: string, fence: Fence): boolean {
  const closing = openingFence(line);
  return closing !== null && closing.info === '' && closing.mark.startsWith(fence.mark);
}

/** The text with each inline code span blanked, so that offsets and lines stay where they were. */
export function maskInlineCode(text: string): string {
  if (!text.includes('`')) return text;
  const runs = [...text.matchAll(/`+/g)].map(({ index, 0: { length } }) => ({ index, length }));
  const laterRuns = new Map<number, number[]>();
  for (const { index, length } of runs.toReversed()) addTo(laterRuns, length, index);

  const parts: string[] = [];
  let copied = 0;
  for (const { index, length } of runs) {
    const later = laterRuns.get(length) ?? [];
    later.pop();
    const close = later.at(-1);
    if (index < copied || close === undefined) continue;
    parts.push(text.slice(copied, index), text.slice(index, close + length).replace(/[^\n]/g, ' '));
    copied = close + length;
  }
  return parts.join('') + text.slice(copied);
}
