import { shortName } from './identity.js';

/** "a, b and c", or with a count for the rest of a long list. */
export function listed(items: readonly string[], most = 8): string {
  if (items.length > most) return `${items.slice(0, most - 1).join(', ')} and ${items.length - most + 1} more`;
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

export const names = (modules: readonly string[], most?: number): string => listed(modules.map(shortName), most);

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const shortCommit = (commit: string): string => commit.slice(0, 7);

/** Long enough to stay the only object of its name in a large repository, since commands use it. */
export const shortTree = (tree: string): string => tree.slice(0, 12);

export const percentage = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
