// Finds the lines of places in JSON files. Only a report needs them, so a passing hook never loads this.

import type { LineOf, Place } from '../judge/finding.js';
import { groupBy } from '../model/collections.js';
import { decodeText } from '../model/formats/encoding.js';
import { positionsOf } from '../model/formats/json.js';
import type { Pointer } from '../model/json-value.js';
import { LIMITS } from '../model/limits.js';
import type { TreePair } from './comparison.js';
import { projectTrees } from './comparison.js';

const keyOf = ({ tree = 'head', path, at }: Place): string => JSON.stringify([tree, path, at]);

const hasPointer = (place: Place): place is Place & { at: Pointer } => typeof place.at === 'object';

export async function readLines(pair: TreePair, places: readonly Place[]): Promise<LineOf> {
  const trees = await projectTrees(pair);
  const lines = new Map<string, number>();
  const distinct = new Map(places.filter(hasPointer).map((place) => [keyOf(place), place]));
  for (const [tree, inTree] of groupBy(distinct.values(), (place) => place.tree ?? 'head')) {
    const byFile = groupBy(inTree, ({ path }) => path);
    for (const [path, content] of await trees[tree].read([...byFile.keys()], LIMITS.fileBytes)) {
      const inFile = byFile.get(path) ?? [];
      const positions =
        'bytes' in content
          ? positionsOf(
              decodeText(content.bytes),
              inFile.map(({ at }) => at),
            )
          : [];
      for (const [index, place] of inFile.entries()) {
        const line = positions[index]?.line;
        if (line !== undefined) lines.set(keyOf(place), line);
      }
    }
  }
  return (place) => (typeof place.at === 'number' ? place.at : place.at ? (lines.get(keyOf(place)) ?? null) : null);
}
