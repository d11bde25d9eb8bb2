// GitHub's CODEOWNERS grammar, which is not gitignore's: no `!` or `[ ]`, and `docs/*` does not recurse.
import { addTo } from '../collections.js';
import { directoriesOf, isDirectory } from '../paths.js';
import { splitLines } from './text.js';

/** GitHub uses the first that exists, from the top of the repository. */
export const CODEOWNERS_PATHS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];

/** GitHub does not load a larger file. */
export const CODEOWNERS_MOST_BYTES = 3 * 1024 * 1024;

export interface CodeOwnersRule {
  line: number;
  pattern: string;
  /** Empty where the line clears ownership. */
  owners: string[];
  /** The pattern's segments from the top of the repository; `**` spans any number. */
  segments: string[];
  directoryOnly: boolean;
}

const isOwner = (word: string): boolean =>
  /^@[\w.-]+(?:\/[\w.-]+|\[bot\])?$/.test(word) || /^[^@\s]+@[^@\s]+$/.test(word);

function parseLine(text: string, line: number): CodeOwnersRule | null {
  const [spelled, ...rest] = text.match(/(?:\\ |\S)+/g) ?? [];
  if (spelled === undefined || /^(?:#|!|\\#)|(?<!\\)[[\]]|\*{3}/.test(spelled)) return null;
  const comment = rest.findIndex((word) => word.startsWith('#'));
  const owners = comment === -1 ? rest : rest.slice(0, comment);
  if (!owners.every(isOwner)) return null;
  const pattern = spelled.replace(/\\([^*?])/g, '$1');
  const segments = pattern.split('/').filter((segment) => segment !== '');
  if (segments.length === 0) return null;
  const anchored = pattern.slice(0, -1).includes('/');
  return {
    line,
    pattern,
    owners,
    segments: anchored ? segments : ['**', ...segments],
    directoryOnly: isDirectory(pattern),
  };
}

/** The valid lines. GitHub skips the others. */
export const parseCodeOwners = (text: string): CodeOwnersRule[] =>
  splitLines(text).flatMap((line, index) => parseLine(line, index + 1) ?? []);

/** Wildcard matching that only ever returns to the last star, so it cannot blow up as a regular expression can. */
function matchesSequence<T>(
  pattern: ArrayLike<T>,
  items: ArrayLike<T>,
  star: T,
  same: (a: T, b: T) => boolean,
): boolean {
  let [at, starAt, resumeAt] = [0, -1, 0];
  for (let index = 0; index < items.length; ) {
    const [wanted, item] = [pattern[at], items[index]];
    if (wanted === star) [starAt, resumeAt, at] = [at, index, at + 1];
    else if (wanted !== undefined && item !== undefined && same(wanted, item)) [at, index] = [at + 1, index + 1];
    else if (starAt === -1) return false;
    else [at, resumeAt, index] = [starAt + 1, resumeAt + 1, resumeAt + 1];
  }
  while (pattern[at] === star) at += 1;
  return at === pattern.length;
}

const matchesSegment = (pattern: string, name: string): boolean =>
  matchesSequence(pattern, name, '*', (wanted, letter) => wanted === '?' || wanted === letter);

function matches({ segments, directoryOnly }: CodeOwnersRule, path: readonly string[]): boolean {
  const last = segments.at(-1);
  const tail = directoryOnly || last === '**' ? ['*', '**'] : last === '*' ? [] : ['**'];
  return matchesSequence([...segments, ...tail], path, '**', matchesSegment);
}

/** Stands for any file of a directory. No pattern can spell it, so only wildcards match it. */
const ANY_FILE = '\n\n\n\n';

export class CodeOwners {
  /** By the literal segments that a pattern starts with, so that a look-up tries only a few rules. */
  private readonly byPrefix = new Map<string, CodeOwnersRule[]>();

  constructor(rules: readonly CodeOwnersRule[]) {
    for (const rule of rules) {
      const wild = rule.segments.findIndex((segment) => /[*?]/.test(segment));
      const literal = wild === -1 ? rule.segments : rule.segments.slice(0, wild);
      addTo(this.byPrefix, literal.map((segment) => `${segment}/`).join(''), rule);
    }
  }

  /** The owners of a file, or of the files directly in a directory. The last matching line wins. */
  ownersOf(path: string): string[] {
    const file = isDirectory(path) ? path + ANY_FILE : path;
    const segments = file.split('/');
    const candidates = ['', ...directoriesOf(`${file}/`)].flatMap((prefix) => this.byPrefix.get(prefix) ?? []);
    return candidates.sort((a, b) => b.line - a.line).find((rule) => matches(rule, segments))?.owners ?? [];
  }
}
