import { distance } from 'fastest-levenshtein';

// The Protocol's pattern backtracks exponentially. This one accepts the same strings and does not.
export const IDENTITY = /^[a-z][a-z0-9]*(?:[.-][a-z0-9-]+(?:\.[a-z0-9-]+)*)?$/;
const MODULE_PREFIX = 'module.';
const LONGEST_TYPO = 200;

export const isIdentity = (text: string): boolean => IDENTITY.test(text);

/** A Module's identity as people write it. */
export const shortName = (id: string): string => (id.startsWith(MODULE_PREFIX) ? id.slice(MODULE_PREFIX.length) : id);

export const fullName = (name: string): string => (name.startsWith(MODULE_PREFIX) ? name : MODULE_PREFIX + name);

/** The Module that a name means, in any letter case and with or without its prefix. */
export function moduleNamed(name: string, isModule: (id: string) => boolean): string | null {
  const lower = name.toLowerCase();
  return [MODULE_PREFIX + lower, lower, name].find(isModule) ?? null;
}

const lettersOf = (text: string): string => [...text].sort().join('');

/** Two swapped letters are one slip of the hand, though they count as two edits. */
function slipsBetween(typed: string, known: string): number {
  const edits = distance(typed, known);
  return edits === 2 && lettersOf(typed) === lettersOf(known) ? 1 : edits;
}

/** The candidate with the fewest edits from a mistyped word. */
export function nearest(word: string, candidates: Iterable<string>): string | null {
  const typed = word.slice(0, LONGEST_TYPO).toLowerCase();
  let best: { candidate: string; cost: number } | null = null;
  for (const candidate of candidates) {
    const cost = slipsBetween(typed, candidate.slice(0, LONGEST_TYPO).toLowerCase());
    if (!best || cost < best.cost) best = { candidate, cost };
  }
  return best?.candidate ?? null;
}

const SHORTEST_WITH_A_SLIP = 4;
const SHORTEST_WITH_TWO = 8;
const SAME_START = 3;

/** The known word that an unknown one is a slip of, if any. Letter case and separators count for nothing. */
export function nearMissOf(word: string, known: readonly string[]): string | null {
  const bare = (text: string): string =>
    text
      .slice(0, LONGEST_TYPO)
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  const typed = bare(word);
  const slipsOf = (meant: string): number =>
    meant.length >= SHORTEST_WITH_TWO && typed.startsWith(meant.slice(0, SAME_START))
      ? 2
      : Number(meant.length >= SHORTEST_WITH_A_SLIP);
  const close = known.filter((meant) => slipsBetween(typed, bare(meant)) <= slipsOf(bare(meant)));
  return nearest(word, close);
}

/** The nearest candidate, if it is near enough to have been meant. A Module that was renamed or removed has none. */
export function likelyMeant(word: string, candidates: Iterable<string>): string | null {
  const found = nearest(word, candidates);
  const [typed = '', known = ''] = [word, found ?? ''].map((text) =>
    shortName(text.slice(0, LONGEST_TYPO).toLowerCase()),
  );
  const isNear =
    slipsBetween(typed, known) <= Math.max(2, typed.length / 2) || known.includes(typed) || typed.includes(known);
  return isNear ? found : null;
}
