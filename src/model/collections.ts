/** Code unit order, so that output never depends on the locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const unique = <T>(values: Iterable<T>): T[] => [...new Set(values)];

export const sortedUnique = (values: Iterable<string>): string[] => unique(values).sort();

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const value of values) addTo(groups, keyOf(value), value);
  return groups;
}

/** The values whose key no earlier value had. */
export const uniqueBy = <V>(values: Iterable<V>, keyOf: (value: V) => string): V[] =>
  [...groupBy(values, keyOf).values()].flatMap((group) => group.slice(0, 1));

/** The values whose key an earlier value already had. */
export function repeats<V>(values: Iterable<V>, keyOf: (value: V) => string): V[] {
  return [...groupBy(values, keyOf).values()].flatMap((group) => group.slice(1));
}

/** Defers work that most runs never need. */
export function lazy<T>(compute: () => T): () => T {
  let held: { value: T } | undefined;
  return () => {
    held ??= { value: compute() };
    return held.value;
  };
}

/** Works each key out once. */
export function memoized<K, V>(compute: (key: K) => V): (key: K) => V {
  const held = new Map<K, { value: V }>();
  return (key) => {
    const known = held.get(key) ?? { value: compute(key) };
    held.set(key, known);
    return known.value;
  };
}
