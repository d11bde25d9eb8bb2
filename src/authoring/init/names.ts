import { groupBy } from '../../model/collections.js';
import { firstFree, namesForDirectory } from '../../model/naming.js';
import { directoriesOf } from '../../model/paths.js';
import type { Part } from './layout.js';

/** A top-level directory has no longer name to fall back on, and a hidden one has the weakest claim. */
const claimOf = ({ directory }: Part): number =>
  directory.startsWith('.') ? 2 : directoriesOf(directory).length > 1 ? 1 : 0;

/** Where two parts have the same claim to a name, as `apps/web` and `libs/web` do, neither gets it. */
export function namesFor(parts: readonly Part[], existing: Iterable<string>): Map<Part, string> {
  const taken = new Set(existing);
  const names = new Map<Part, string>();
  const rivals = groupBy(parts, (part) => `${claimOf(part)} ${namesForDirectory(part.directory)[0]}`);
  const contested = new Set([...rivals.values()].filter((group) => group.length > 1).flat());
  const rank = (part: Part): number => claimOf(part) * 2 + Number(contested.has(part));
  for (const part of parts.toSorted((a, b) => rank(a) - rank(b))) {
    const wished = namesForDirectory(part.directory);
    const name = firstFree(contested.has(part) && claimOf(part) === 1 ? wished.slice(1) : wished, (candidate) =>
      taken.has(candidate),
    );
    taken.add(name);
    names.set(part, name);
  }
  return names;
}
