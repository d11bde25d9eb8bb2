// GitHub's CODEOWNERS grammar, which is not gitignore's: no `!` or `[ ]`, and `docs/*` does not recurse.
import { addTo, memoized } from '../collections.js';
import { isDirectory } from '../paths.js';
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

const LONGEST_PIECE = 3;

/** Every run of up to three letters in a text, the empty one included. */
function piecesOf(text: string): Set<string> {
  const pieces = new Set(['']);
  for (let start = 0; start < text.length; start += 1)
    for (let length = 1; length <= LONGEST_PIECE; length += 1) pieces.add(text.slice(start, start + length));
  return pieces;
}

/** Whatever a rule matches has each of these in some segment. */
const requiredPieces = ({ segments }: CodeOwnersRule): string[] =>
  segments.flatMap((segment) => segment.split(/[*?]/)).flatMap((literal) => [...piecesOf(literal)]);

export class CodeOwners {
  /** Each under the rarest piece that it requires, so that a look-up tries only a few, whatever their shape. */
  private readonly byPiece = new Map<string, CodeOwnersRule[]>();

  constructor(rules: readonly CodeOwnersRule[]) {
    const lastOfEach = new Map(rules.map((rule) => [rule.pattern, rule]));
    const required = [...lastOfEach.values()].map((rule) => ({ rule, pieces: requiredPieces(rule) }));
    const counts = new Map<string, number>();
    for (const { pieces } of required) for (const piece of pieces) counts.set(piece, (counts.get(piece) ?? 0) + 1);
    const isRarer = (a: string, b: string): boolean =>
      ((counts.get(a) ?? 0) - (counts.get(b) ?? 0) || b.length - a.length) < 0;
    for (const { rule, pieces } of required)
      addTo(
        this.byPiece,
        pieces.reduce((rarest, piece) => (isRarer(piece, rarest) ? piece : rarest)),
        rule,
      );
  }

  private readonly candidatesFor = memoized((segment: string) =>
    [...piecesOf(segment)].flatMap((piece) => this.byPiece.get(piece) ?? []),
  );

  /** The owners of a file, or of the files directly in a directory. The last matching line wins. */
  ownersOf(path: string): string[] {
    const segments = (isDirectory(path) ? path + ANY_FILE : path).split('/');
    const candidates = segments.flatMap((segment) => this.candidatesFor(segment));
    return candidates.sort((a, b) => b.line - a.line).find((rule) => matches(rule, segments))?.owners ?? [];
  }
}
