// Finds the manifests that a workspace's patterns list, and opens only the directories that they can match.
import picomatch from 'picomatch';
import { DIRECTORY_MODE, parentOf, type Tree, unlessDirectory } from '../git/tree.js';
import { groupBy, lazy, sortedUnique, unique } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { baseNameOf } from '../model/naming.js';
import { withoutSlash } from '../model/paths.js';

const isGlob = (pattern: string): boolean => /[*?[{(]/.test(pattern);

/** A pattern also names the path that it spells. macOS takes an accent for the same whether or not it is composed. */
export function matcherOf(patterns: readonly string[], dot = true): (path: string) => boolean {
  const exact = new Set(patterns.map((pattern) => pattern.normalize()));
  const globs = [...exact].filter((pattern) => isGlob(pattern) && pattern.length <= LIMITS.globCharacters);
  const matches = lazy(() => picomatch(globs, { dot, windows: false, nonegate: true, strictSlashes: true }));
  return (path) => exact.has(path.normalize()) || matches()(path.normalize());
}

/** Braces and parentheses may hold a slash. */
const spansLevels = (segment: string): boolean => /\*\*|[{(]/.test(segment);

/** A directory, and what is left of each pattern that has matched so far. */
type Progress = [directory: string, patterns: string[][]];

/** The files of this name that the patterns may list, and perhaps more. Directories are empty or end in a slash. */
export async function candidatesFor(
  tree: Tree,
  from: string,
  directories: readonly string[],
  name: string,
): Promise<string[]> {
  const [reached, whole]: [string[], string[]] = [[], []];
  const segments = directories.map((directory) => directory.split('/').slice(0, -1));
  for (let level: Progress[] = [[withoutSlash(from), segments]]; level.length > 0; ) {
    const unfinished = level.flatMap(([directory, patterns]): Progress[] => {
      const longer = patterns.filter((rest) => rest.length > 0);
      if (longer.length < patterns.length) reached.push(directory === '' ? name : `${directory}/${name}`);
      if (!longer.some(([next = '']) => spansLevels(next))) return longer.length > 0 ? [[directory, longer]] : [];
      whole.push(directory);
      return [];
    });
    const entries = [...(await tree.listLevel(unfinished.map(([directory]) => directory)))];
    const inside = groupBy(
      entries.flatMap(([path, { mode }]) => (mode === DIRECTORY_MODE ? [path] : [])),
      parentOf,
    );
    level = unfinished.flatMap(([directory, patterns]) => {
      const byNext = groupBy(patterns, ([next = '']) => next.normalize());
      const globs = [...byNext].flatMap(([next, group]) =>
        isGlob(next) ? [{ matches: matcherOf([next]), group }] : [],
      );
      return (inside.get(directory) ?? []).map((child): Progress => {
        const own = baseNameOf(child).normalize();
        const matched = isGlob(own) ? [] : (byNext.get(own) ?? []);
        const all = [...matched, ...globs.flatMap(({ matches, group }) => (matches(own) ? group : []))];
        return [child, all.map((rest) => rest.slice(1))];
      });
    });
  }
  const found = [...(await tree.find(unique(reached)))].filter(([, entry]) => unlessDirectory(entry));
  const below = [...(await tree.list(whole)).keys()].filter((path) => path === name || path.endsWith(`/${name}`));
  return sortedUnique([...found.map(([path]) => path), ...below]);
}
