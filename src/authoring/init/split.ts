// Divides the directory that holds most of the source into its sub-packages.
import { groupBy, unique } from '../../model/collections.js';
import { directoriesOf } from '../../model/paths.js';
import type { SourceFiles } from './source-files.js';

/** Below either, the sub-packages would be more to declare than to read. */
const FEWEST_FILES = 10;
const FEWEST_FILES_A_PART = 2;

/** Outermost first. Each holds most of the source, and the last has sub-packages. None of `whole` is entered. */
export function directoriesToSplit({ main }: SourceFiles, whole: readonly string[]): string[] {
  const chain: string[] = [];
  let worthwhile = 0;
  for (let files = main; ; ) {
    const parts = groupBy(files, (file) => directoriesOf(file)[chain.length]);
    // The files that lie directly in the directory count as one part.
    if (parts.size > 1 && files.length >= Math.max(FEWEST_FILES, parts.size * FEWEST_FILES_A_PART))
      worthwhile = chain.length;
    const [largest, inside = []] = [...parts].find(([, some]) => some.length * 2 > main.length) ?? [];
    if (largest === undefined || whole.includes(largest)) return chain.slice(0, worthwhile);
    chain.push(largest);
    files = inside;
  }
}

/** The directories with source that lie directly in a split one, and are not split themselves. */
export function subPackagesOf({ main, tests }: SourceFiles, split: ReadonlySet<string>): string[] {
  return unique(
    [...main, ...tests].flatMap((file) =>
      directoriesOf(file).filter(
        (directory, depth, above) => split.has(above[depth - 1] ?? '') && !split.has(directory),
      ),
    ),
  );
}
