// A map that makes each value when it is first asked for, so that an edit to one Module parses little of a cached project.
import { addTo, lazy, memoized } from './collections.js';
import { sameJson } from './json-value.js';

/** Past this, parsing every value is quicker than searching for the texts. */
const LONGEST_PATTERN = 8000;
/** The same for the look-ups in an index, each of which is a search. */
const MOST_SEARCHES = 25;

const asPattern = (text: string): string =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

export class LazyMap<T extends object> {
  private readonly order: readonly string[];
  /** By place, the JSON that a value is made from, where that comes from the cache. */
  private readonly texts: readonly (string | undefined)[];
  private readonly made: (T | undefined)[];
  private readonly make: (place: number) => T;

  private constructor(
    order: readonly string[],
    texts: readonly (string | undefined)[],
    made: (T | undefined)[],
    make = (place: number): T => JSON.parse(texts[place] ?? ''),
  ) {
    this.order = order;
    this.texts = texts;
    this.made = made;
    this.make = make;
  }

  /** No two values may have the same key. */
  static of<T extends object>(values: readonly T[], keyOf: (value: T) => string): LazyMap<T> {
    return new LazyMap(values.map(keyOf), [], [...values]);
  }

  /** Trusts that `text` is what `toText` gave. */
  static fromText<T extends object>(text: string): LazyMap<T> {
    const lines = text.split('\n');
    const keys: string[] = JSON.parse(lines.shift() ?? '');
    return new LazyMap(keys, lines, new Array<T | undefined>(keys.length));
  }

  /** The keys on one line, and then each value on its own. */
  toText(): string {
    const lines = this.order.map((_, place) => this.texts[place] ?? JSON.stringify(this.at(place)));
    return [JSON.stringify(this.order), ...lines].join('\n');
  }

  private readonly places = lazy(() => {
    const places = new Map<string, number>();
    for (const key of this.order) places.set(key, places.size);
    return places;
  });

  private at(place: number): T {
    this.made[place] ??= this.make(place);
    return this.made[place];
  }

  get size(): number {
    return this.order.length;
  }

  has(key: string): boolean {
    return this.places().has(key);
  }

  get(key: string): T | undefined {
    const place = this.places().get(key);
    return place === undefined ? undefined : this.at(place);
  }

  keys(): readonly string[] {
    return this.order;
  }

  readonly values = lazy((): readonly T[] => this.order.map((_, place) => this.at(place)));

  /** `make` must take every string that will be searched for from its argument. */
  map<Made extends object>(make: (value: T, place: number) => Made): DerivedMap<Made> {
    return new LazyMap(this.order, this.texts, new Array<Made | undefined>(this.size), (place) =>
      make(this.at(place), place),
    );
  }

  /** Some keys in a new order, each with its value in `fresh`, or else the one that it has here. */
  revised(keys: readonly string[], fresh: LazyMap<T>): LazyMap<T> {
    const kept = keys.map((key) => (fresh.has(key) ? -1 : (this.places().get(key) ?? -1)));
    return new LazyMap(
      keys,
      kept.map((place) => this.texts[place]),
      keys.map((key, at) => fresh.get(key) ?? this.made[kept[at] ?? -1]),
    );
  }

  /** The keys that only one of the two has, or whose values differ as JSON. */
  differences(other: LazyMap<T>): string[] {
    const differing = this.order.filter((key, place) => {
      const [text, theirs] = [this.texts[place], other.get(key)];
      return !(text !== undefined && text === JSON.stringify(theirs)) && !sameJson(this.at(place), theirs);
    });
    return [...differing, ...other.order.filter((key) => !this.has(key))];
  }

  /** At least the values that hold one of the texts, in a string or as part of one. They keep their order. */
  mentioning(wanted: readonly string[]): readonly T[] {
    if (wanted.length === 0) return [];
    const source = wanted.map(asPattern).join('|');
    if (this.texts.length === 0 || source.length > LONGEST_PATTERN) return this.values();
    const pattern = new RegExp(source);
    const found: T[] = [];
    this.texts.forEach((text, place) => {
      if (text === undefined || pattern.test(text)) found.push(this.at(place));
    });
    return found;
  }

  /** Looks up what `entriesOf` files under a key, which must be a string that the value holds. */
  index<Item>(entriesOf: (value: T) => [key: string, item: Item][]): (key: string) => readonly Item[] {
    const indexOf = (values: readonly T[]): Map<string, Item[]> => {
      const items = new Map<string, Item[]>();
      for (const value of values) for (const [key, item] of entriesOf(value)) addTo(items, key, item);
      return items;
    };
    const whole = lazy(() => indexOf(this.values()));
    let searches = 0;
    return memoized((key) => {
      const isSearched = searches++ < MOST_SEARCHES && this.made.includes(undefined);
      const found = isSearched ? this.mentioning([key]) : this.values();
      return (found.length < this.size ? indexOf(found) : whole()).get(key) ?? [];
    });
  }
}

/** A map that was made from another. */
export type DerivedMap<T extends object> = Omit<LazyMap<T>, 'toText' | 'revised' | 'differences'>;

export const noValues = <T extends object>(): LazyMap<T> => LazyMap.of<T>([], String);
