// Apart from readings.ts, so that an edit which leaves the readings alone does not load their scanner.
import type { Tree } from '../git/tree.js';
import { sameJson } from '../model/json-value.js';
import { type LazyMap, noValues } from '../model/lazy-map.js';
import type { Reading } from '../model/reading.js';
import type { Fault } from '../model/spec-files.js';

/** Scans the readings that changed or that `old` lacks. It gives `old` itself where nothing differs. */
export async function reviseReadings(
  tree: Tree,
  changed: ReadonlySet<string>,
  paths: readonly string[],
  old: LazyMap<Reading>,
): Promise<{ readings: LazyMap<Reading>; faults: Fault[] }> {
  if (sameJson(paths, old.keys()) && !paths.some((path) => changed.has(path))) return { readings: old, faults: [] };
  const isKept = (path: string): boolean => old.has(path) && !changed.has(path);
  const unscanned = paths.filter((path) => !isKept(path));
  const { readings: fresh, faults } =
    unscanned.length > 0
      ? await (await import('./readings.js')).readReadings(tree, unscanned)
      : { readings: noValues<Reading>(), faults: [] };
  const present = paths.filter((path) => isKept(path) || fresh.has(path));
  return { readings: old.revised(present, fresh), faults };
}
