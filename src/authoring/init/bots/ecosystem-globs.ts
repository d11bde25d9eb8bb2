// An ecosystem's files in some directories, as globs from the top of the repository.
import { literalGlob } from '../../../model/formats/globs.js';
import { type Ecosystem, SUBMODULES } from './ecosystems.js';
import type { RepositoryView } from './repository-view.js';

/**
 * Each directory is a glob: empty, or with a closing slash. A manifest counts if it is among the managed files, while
 * vendored copies follow their manifest even where the tool is told not to look in them.
 */
export function ecosystemGlobs(
  repository: RepositoryView,
  ecosystem: Ecosystem,
  directories: readonly string[],
  managed = repository.files,
): string[] {
  const { files, vendored } = ecosystem;
  const inEach = (glob: string): string[] =>
    glob.startsWith('/') ? [glob.slice(1)] : directories.map((directory) => directory + glob);
  const copies = vendored
    ? inEach(vendored.marker)
        .flatMap((glob) => repository.matching(glob))
        .map((marker) => literalGlob(marker.slice(0, -vendored.marker.length)) + vendored.files)
    : [];
  const submodules = ecosystem === SUBMODULES ? repository.submodules.map(literalGlob) : [];
  const manifests = files.flatMap(inEach).filter((glob) => repository.matching(glob, managed).length > 0);
  return [...manifests, ...copies, ...submodules];
}
