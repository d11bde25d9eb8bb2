// Tells a repository's own source from its tests, and from what it only carries along.
import { baseNameOf } from '../../model/naming.js';
import { depthOf, directoriesOf } from '../../model/paths.js';

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|pyx|go|java|kt|scala|groovy|clj[cs]?|cs|fs|vb|rs|rb|php|swift|dart|exs?|erl|hs|ml|lua|jl|zig|c|cc|cpp|cxx|h|hh|hpp|mm?)$/;

const TESTS = /^(?:[tT]ests?|__tests__|e2e|cypress|[a-z]+Test|testFixtures)$/;
const CARRIED =
  /^(?:\..*|_*(?:fixtures?|snapshots|vendor|vendored)_*|__mocks__|test[-_]?data|(?:third|3rd)[-_]?party|node_modules|__pycache__)$/i;
/** Further down, these are ordinary names of packages: `com/example/`, `internal/build/`. */
const TESTS_AT_THE_TOP = /^specs?$/;
const CARRIED_AT_THE_TOP = /^(?:docs?|examples?|samples?|demos?|benchmarks?|dist|build|external|deps|public|static)$/i;

/** What Maven and Gradle package as it is, and what a tool has minified. */
const ASSET = /(?:^|\/)src\/\w+\/(?:resources|webapp)\/|\.min\.js$/;

const isNamed = (directory: string, anywhere: RegExp, atTheTop: RegExp): boolean =>
  anywhere.test(baseNameOf(directory)) || (depthOf(directory) === 0 && atTheTop.test(baseNameOf(directory)));

export const isSourceFile = (path: string): boolean => SOURCE.test(path) && !ASSET.test(path);

export const isTestDirectory = (directory: string): boolean => isNamed(directory, TESTS, TESTS_AT_THE_TOP);

export interface SourceFiles {
  /** With the tests that lie beside them, which go where they go. */
  main: string[];
  /** Those in a directory of tests. */
  tests: string[];
}

/** Leaves out fixtures, vendored code, examples and whatever is hidden. */
export function sourceFilesAmong(files: readonly string[]): SourceFiles {
  const sources: SourceFiles = { main: [], tests: [] };
  for (const file of files.filter(isSourceFile)) {
    const above = directoriesOf(file);
    if (above.some((directory) => isNamed(directory, CARRIED, CARRIED_AT_THE_TOP))) continue;
    sources[above.some(isTestDirectory) ? 'tests' : 'main'].push(file);
  }
  return sources;
}
