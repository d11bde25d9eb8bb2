// Reads what only a full report needs: the lines of its places, and CODEOWNERS. A passing hook never loads this.
import type { Comparison } from '../judge/comparison.js';
import type { Verdict } from '../judge/judge.js';
import type { Place } from '../judge/rule.js';
import { groupBy } from '../model/collections.js';
import { positionsOf } from '../model/formats/json.js';
import { decodeText } from '../model/formats/text.js';
import type { Pointer } from '../model/json-value.js';
import { LIMITS } from '../model/limits.js';
import type { FixContext } from '../report/fixes/context.js';
import type { Report } from '../report/report.js';
import { type LineOf, placesIn, toReport } from '../report/to-report.js';
import { readCodeOwners } from './code-owners.js';
import type { Loaded } from './comparison.js';

const keyOf = ({ tree = 'head', path, at }: Place): string => JSON.stringify([tree, path, at]);

const isPointed = (place: Place): place is Place & { at: Pointer } => typeof place.at === 'object';

export async function readLines({ trees }: Loaded, places: readonly Place[]): Promise<LineOf> {
  const lines = new Map<string, number>();
  const distinct = new Map(places.filter(isPointed).map((place) => [keyOf(place), place]));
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

/** The comparison with the base's CODEOWNERS, which naming reviewers needs. */
export async function withCodeOwners({ comparison, repositoryTrees }: Loaded): Promise<Comparison> {
  return { ...comparison, codeOwners: comparison.codeOwners ?? (await readCodeOwners(repositoryTrees.base)) };
}

export async function loadReport(loaded: Loaded, verdict: Verdict, setting: FixContext): Promise<Report> {
  const comparison = await withCodeOwners({ ...loaded, comparison: verdict.facts.comparison });
  return toReport(
    { ...verdict, facts: { ...verdict.facts, comparison } },
    await readLines(loaded, placesIn(verdict)),
    setting,
  );
}
