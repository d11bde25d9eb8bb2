// Paths that differ only in letter case or Unicode form. On macOS and Windows they are one file.
import { unique } from './collections.js';
import type { Outline } from './outline.js';
import { PathIndex } from './path-index.js';
import {
  CONFIG_PATH,
  CONTROL_FOLDER,
  foldPath,
  INSTALL_PATH,
  membersOf,
  POLICY_PATH,
  REGISTRY_PATH,
  withoutSlash,
} from './paths.js';

/** Every file and directory that the spec files name, filed under its folded spelling. */
export function namedPaths({ modules, bindings, material, installed, glossary }: Outline): PathIndex<string> {
  const paths = [
    ...[
      REGISTRY_PATH,
      POLICY_PATH,
      INSTALL_PATH,
      CONFIG_PATH,
      CONTROL_FOLDER,
      ...(glossary === null ? [] : [glossary]),
    ],
    ...modules.flatMap(({ documents }) => documents.flatMap(membersOf)),
    ...bindings.map(({ entry }) => entry),
    ...material.map(({ target }) => target),
    ...installed,
  ];
  // All are filed as directories, since a file's twin may be a directory or a submodule.
  return new PathIndex(paths.map(withoutSlash), (path) => `${foldPath(path)}/`);
}

/** The other spellings of a path: each named path that is the same as it, or as a directory above it, with the rest. */
export function twinsAmong(named: PathIndex<string>, path: string): string[] {
  const segments = path.split('/');
  const respelled = named
    .covering(`${foldPath(path)}/`)
    .map((start) => [start, ...segments.slice(start.split('/').length)].join('/'));
  return unique(respelled).filter((twin) => twin !== path);
}
