import { addTo, groupBy, lazy } from './collections.js';
import { directoriesOf, isDirectory, withoutSlash } from './paths.js';

/** Items filed under files and directories. A look-up costs the depth of the path, not the number of items. */
export class PathIndex<T> {
  private readonly at: Map<string, T[]>;

  constructor(items: Iterable<T>, pathOf: (item: T) => string) {
    this.at = groupBy(items, pathOf);
  }

  private readonly under = lazy(() => {
    const under = new Map<string, T[]>();
    for (const [path, items] of this.at) {
      for (const directory of directoriesOf(withoutSlash(path))) {
        for (const item of items) addTo(under, directory, item);
      }
    }
    return under;
  });

  exactly(path: string): readonly T[] {
    return this.at.get(path) ?? [];
  }

  /** The items at the path, or at a directory above it. */
  covering(path: string): T[] {
    if (this.at.size === 0) return [];
    const found = isDirectory(path) ? [] : [...this.exactly(path)];
    for (const directory of directoriesOf(path)) {
      const items = this.at.get(directory);
      if (items) found.push(...items);
    }
    return found;
  }

  /** The items strictly inside a directory. */
  below(directory: string): readonly T[] {
    return this.under().get(`${withoutSlash(directory)}/`) ?? [];
  }

  /** The items that could share a file with the entry. `x` and `x/` do, since both can name one submodule. */
  overlapping(entry: string): T[] {
    const bare = withoutSlash(entry);
    return [...this.exactly(bare), ...this.covering(`${bare}/`), ...this.below(bare)];
  }
}
