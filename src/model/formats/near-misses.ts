// Keys and words of the spec files that are nearly known ones. Read as unknown, each would switch a rule off in silence.
import { nearMissOf } from '../identity.js';
import { isJsonObject, type Pointer } from '../json-value.js';
import type { NearMiss } from '../spec-files.js';

/** What a place may hold: one of some words, or an object with some keys. A list holds several of either. */
type Vocabulary = { words: readonly string[] } | { keys: Readonly<Record<string, Vocabulary | null>> };

const keys = (plain: readonly string[], nested: Record<string, Vocabulary> = {}): Vocabulary => ({
  keys: { ...Object.fromEntries(plain.map((key) => [key, null])), ...nested },
});

const words = (...known: string[]): Vocabulary => ({ words: known });

const RELATION = keys(['target', 'meaning', 'relies_on']);

export const METADATA = keys(['schema_version', 'extensions'], {
  document: keys(['id', 'owner'], { role: words('module', 'implementation') }),
  module: keys(['title', 'owns', 'glossary'], {
    contains: RELATION,
    uses: RELATION,
    includes: keys(['target', 'reason'], { kind: words('module', 'document', 'external', 'bound') }),
    participates: keys(['contract', 'version', 'peer', 'meaning'], { role: words('provided', 'required') }),
  }),
  defines: keys(['id', 'title', 'meaning', 'entries', 'pending'], { type: words('realization') }),
  relations: keys(['source', 'verb', 'target'], { type: words('relates') }),
});

export const CONCEPT = keys(
  ['id', 'title', 'owner', 'definition', 'explanation', 'retired', 'external_conflict', 'narrows', 'supersedes'],
  { contrasts: keys(['target', 'reason']), relates: keys(['verb', 'target']) },
);

/** The same verb in another form, which is further off than a slip of the hand. */
const REWORDINGS = new Map([
  ['relies_on', /^rel(?:y|ies|ied|ying)[\s_-]?(?:up)?on$/i],
  ['relates', /^relate[sd]?[\s_-]?to$/i],
]);

/** `start` is where `value` stands in its file. */
export function nearMissesIn(value: unknown, vocabulary: Vocabulary, start: Pointer = []): NearMiss[] {
  const misses: NearMiss[] = [];
  const at = [...start];
  const weigh = (found: string, known: readonly string[], what: NearMiss['what']): void => {
    const meant = nearMissOf(found, known) ?? known.find((word) => REWORDINGS.get(word)?.test(found)) ?? null;
    if (meant !== null) misses.push({ at: [...at], what, found, meant });
  };
  const visit = (held: unknown, expected: Vocabulary): void => {
    if ('words' in expected) {
      if (typeof held === 'string' && !expected.words.includes(held)) weigh(held, expected.words, 'value');
    } else if (Array.isArray(held)) {
      for (const [index, item] of held.entries()) {
        at.push(index);
        visit(item, expected);
        at.pop();
      }
    } else if (isJsonObject(held)) {
      for (const key in held) {
        const inner = Object.hasOwn(expected.keys, key) ? expected.keys[key] : undefined;
        if (inner === null) continue;
        at.push(key);
        if (inner) visit(held[key], inner);
        else weigh(key, Object.keys(expected.keys), 'key');
        at.pop();
      }
    }
  };
  visit(value, vocabulary);
  return misses;
}
