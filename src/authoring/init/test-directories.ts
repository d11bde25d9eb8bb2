// Finds the directories of tests that are named after a directory of source.
import { addTo, unique } from '../../model/collections.js';
import { baseNameOf } from '../../model/naming.js';
import { depthOf, directoriesOf, foldPath, withoutSlash } from '../../model/paths.js';
import { isTestDirectory } from './source-files.js';

/** Levels that sort tests by kind or language, and have no counterpart in the source. */
const KIND = /^(?:unit|integration|functional|e2e|feature|src|lib|java|kotlin|scala|groovy)$/;

const segmentsOf = (directory: string): string[] => withoutSlash(foldPath(directory)).split('/');

const withoutAffix = (segment: string): string => segment.replace(/^tests?[-_]|[-_.](?:tests?|specs?)$/, '');

/** Makes `ext/autodoc`, `ext_autodoc` and `ext-autodoc` the same. */
const keyOf = (segments: readonly string[]): string =>
  segments
    .flatMap((segment) => segment.split(/[-_.]/))
    .filter((word) => word !== '')
    .join('/');

/** Each directory under every ending of its path, alone and then followed by one of its subdirectories. */
function byEnding(homes: ReadonlyMap<string, readonly string[]>): Map<string, string[]>[] {
  const [alone, followed] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [home, files] of homes) {
    const segments = segmentsOf(home);
    const children = unique(files.flatMap((file) => directoriesOf(file)[segments.length] ?? []));
    for (const start of segments.keys()) {
      const ending = segments.slice(start);
      addTo(alone, keyOf(ending), home);
      for (const child of children) addTo(followed, keyOf([...ending, foldPath(baseNameOf(child))]), home);
    }
  }
  return [alone, followed];
}

/** The shallowest, unless there is a tie. */
function likeliest(homes: readonly string[]): string | undefined {
  const [first, second] = unique(homes).sort((a, b) => depthOf(a) - depthOf(b));
  return first !== undefined && second !== undefined && depthOf(first) === depthOf(second) ? undefined : first;
}

/**
 * Maps a directory of tests to the one of `homes` that it tests. `homes` has the source files of each.
 * Tests count only at the top or directly in a split directory: further down, they already lie in their Module.
 */
export function testedDirectories(
  tests: readonly string[],
  homes: ReadonlyMap<string, readonly string[]>,
  split: ReadonlySet<string>,
): Map<string, string> {
  const indexes = byEnding(homes);
  const tested = new Map<string, string>();
  for (const directory of unique(tests.flatMap(directoriesOf))) {
    const above = directoriesOf(directory);
    const top = above.findIndex(isTestDirectory);
    if (top === -1 || (top > 0 && !split.has(above[top - 1] ?? ''))) continue;
    const segments = segmentsOf(directory)
      .slice(top + 1)
      .map(withoutAffix);
    const start = segments.findIndex((segment) => !KIND.test(segment));
    if (start === -1) continue;
    const keys = [keyOf(segments), keyOf(segments.slice(start))];
    const home = likeliest(indexes.flatMap((index) => keys.map((key) => index.get(key))).find(Boolean) ?? []);
    // The directories above it have had their turn.
    const inherited = above.map((outer) => tested.get(outer)).findLast(Boolean);
    if (home !== undefined && home !== inherited) tested.set(directory, home);
  }
  return tested;
}
