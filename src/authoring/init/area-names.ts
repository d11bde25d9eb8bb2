// What the Module of each area is called.
import { groupBy } from '../../model/collections.js';
import { firstFree, namesForDirectory } from '../../model/naming.js';
import { directoriesOf } from '../../model/paths.js';
import type { Area } from './plots.js';

/** A top-level directory has no longer name to fall back on, and a hidden one has the weakest claim. */
const claimOf = ({ directory }: Area): number =>
  directory.startsWith('.') ? 2 : directoriesOf(directory).length > 1 ? 1 : 0;

/** Where two areas have the same claim to a name, as `apps/web` and `libs/web` do, neither gets it. */
export function namesFor(areas: readonly Area[], existing: Iterable<string>): Map<Area, string> {
  const taken = new Set(existing);
  const names = new Map<Area, string>();
  const rivals = groupBy(areas, (area) => `${claimOf(area)} ${namesForDirectory(area.directory)[0]}`);
  const contested = new Set([...rivals.values()].filter((group) => group.length > 1).flat());
  const rank = (area: Area): number => claimOf(area) * 2 + Number(contested.has(area));
  for (const area of areas.toSorted((a, b) => rank(a) - rank(b))) {
    const wished = namesForDirectory(area.directory);
    const name = firstFree(contested.has(area) && claimOf(area) === 1 ? wished.slice(1) : wished, (candidate) =>
      taken.has(candidate),
    );
    taken.add(name);
    names.set(area, name);
  }
  return names;
}
