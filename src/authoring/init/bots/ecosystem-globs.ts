// An ecosystem's files in some directories, as globs from the top of the repository.
import { literalGlob } from '../../../model/formats/globs.js';
import { folderOf } from '../../../model/naming.js';
import { type Ecosystem, SUBMODULES } from './ecosystems.js';
import type { RepositoryView } from './repository-view.js';

/** An update may give a .NET project its first lockfile. */
export const comingLockfiles = (files: readonly string[]): string[] =>
  files.filter((path) => /\.(?:cs|fs|vb)proj$/.test(path)).map((path) => `${folderOf(path)}packages.lock.json`);

/**
 * Each directory is a glob: empty, or with a closing slash. A manifest counts if it is among the managed files, while
 * vendored copies follow their manifest even where the tool is told not to look in them.
 */
export async function ecosystemGlobs(
  repository: RepositoryView,
  ecosystem: Ecosystem,
  directories: readonly string[],
  managed = repository.files,
): Promise<string[]> {
  const { files, lookalikes, vendored } = ecosystem;
  const inEach = (glob: string): string[] =>
    glob.startsWith('/') ? [glob.slice(1)] : directories.map((directory) => directory + glob);
  const copies = vendored
    ? inEach(vendored.marker)
        .flatMap((glob) => repository.matching(glob))
        .map((marker) => literalGlob(marker.slice(0, -vendored.marker.length)) + vendored.files)
    : [];
  const submodules = ecosystem === SUBMODULES ? repository.submodules.map(literalGlob) : [];
  const written = [...managed, ...comingLockfiles(managed)];
  const manifests = files.flatMap(inEach).filter((glob) => repository.matching(glob, written).length > 0);
  const alike = lookalikes?.files.flatMap(inEach) ?? [];
  const candidates = alike.flatMap((glob) => repository.matching(glob, managed));
  const proven = new Set(lookalikes && (await repository.containing(candidates, lookalikes.holds)));
  // A file in the very directory that the tool was given needs no proof.
  const exact = candidates.filter((path) => proven.has(path) || alike.includes(path));
  return [...manifests, ...exact.map(literalGlob), ...copies, ...submodules];
}
