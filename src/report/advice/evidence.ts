// What an audit's advice is drawn from. Paths are from the project root.
import type { Cost } from '../../judge/replay.js';
import { addTo, compareText } from '../../model/collections.js';
import type { Author } from '../../model/people.js';
import type { Project } from '../../model/project.js';
import type { FixContext } from '../fixes/context.js';

export interface Replayed extends Cost {
  commit: string;
  subject: string;
  date: string;
  author: Author;
  /** The author's login, if it is a bot's. */
  bot: string | null;
}

export interface Evidence {
  /** Newest first. */
  replayed: readonly Replayed[];
  root: string;
  project: Project;
  /** Today's files, and its directories with their slashes. */
  existing: ReadonlySet<string>;
  hasReviewer(module: string): boolean;
  fixContext: FixContext;
}

export const byPeople = ({ replayed }: Evidence): Replayed[] => replayed.filter(({ bot }) => bot === null);

/** The commits that have each key, the key with the most first. */
export function ranked(
  commits: readonly Replayed[],
  keysOf: (commit: Replayed) => readonly string[],
): [key: string, commits: Replayed[]][] {
  const groups = new Map<string, Replayed[]>();
  for (const commit of commits) for (const key of new Set(keysOf(commit))) addTo(groups, key, commit);
  return [...groups].sort(([a, these], [b, those]) => those.length - these.length || compareText(a, b));
}

/** Each bot's commits, the busiest bot first. */
export const byBot = ({ replayed }: Evidence): [author: string, commits: Replayed[]][] =>
  ranked(replayed, ({ bot }) => (bot === null ? [] : [bot]));

/** A path as a command takes it in the user's folder. */
export const typedPath = ({ fixContext, root }: Evidence, path: string): string =>
  (fixContext.toTop + root + path).replace(/^-/, './-');

/** Lines to paste under a key of the policy, one for each item. */
export function policyLines(key: string, [open, close]: '[]' | '{}', items: readonly string[]): string {
  return [`"${key}": ${open}`, items.map((item) => `  ${item}`).join(',\n'), close].join('\n');
}

/** JSON on one line, spaced as people write it. */
export const inline = (value: object): string =>
  JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');
