// A sandbox works by path, so a directory that holds something a task may not write is granted in pieces.
import { unique } from '../../model/collections.js';
import { namesSomethingIn } from '../../model/formats/globs.js';
import { PathIndex } from '../../model/path-index.js';
import { directoriesOf, isDirectory, membersOf } from '../../model/paths.js';
import { profileBinds } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import { isNeverGranted } from './protection.js';

export interface CodeFiles {
  /** The files in the Modules' directory entries. */
  files: readonly string[];
  /** What Git ignores, as generated output often is. */
  ignored: readonly string[];
}

/** The paths that the spec files keep from these Modules' code, whether or not they exist. */
const reservedPaths = ({ outline, readings, glossary }: Project, modules: readonly string[]): string[] => [
  ...readings.flatMap(membersOf),
  ...(glossary === null ? [] : [glossary]),
  ...outline.installed,
  ...outline.outputs,
  ...outline.material.filter(({ kind }) => kind === 'external').map(({ target }) => target),
  ...outline.bindings.filter(({ module }) => !modules.includes(module)).map(({ entry }) => entry),
];

/** The widest paths, at or below `own`, that hold nothing protected, no spec file and no other Module's entry. */
export function writableCode(
  project: Project,
  modules: readonly string[],
  own: readonly string[],
  { files, ignored }: CodeFiles,
): string[] {
  const { profile, generated } = project.policy;
  const isWritable = (path: string): boolean => !isNeverGranted(project, path) && !project.isSpecFile(path);
  const unwritable = new PathIndex(
    [...reservedPaths(project, modules), ...[...files, ...ignored].filter((path) => !isWritable(path))],
    (path) => path,
  );
  const isWhole = (directory: string): boolean =>
    unwritable.below(directory).length === 0 && !generated.some((glob) => namesSomethingIn(glob, directory));
  const whole = new Set(unique([...own.filter(isDirectory), ...files.flatMap(directoriesOf)]).filter(isWhole));
  const listing = new PathIndex(files, (path) => path);
  const piecesOf = (entry: string): string[] =>
    listing
      .below(entry)
      .filter((file) => isWritable(file) && profileBinds(profile, entry, file))
      .map((file) => directoriesOf(file).find((above) => above.startsWith(entry) && whole.has(above)) ?? file);
  return unique(
    own.filter(isWritable).flatMap((path) => (isDirectory(path) && !whole.has(path) ? piecesOf(path) : path)),
  );
}
