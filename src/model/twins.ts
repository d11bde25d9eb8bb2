// Paths that differ only in letter case or Unicode form. On macOS and Windows they are one file.
import { groupBy, unique } from './collections.js';
import type { Outline } from './outline.js';
import {
  CONFIG_PATH,
  CONTROL_FOLDER,
  directoriesOf,
  foldPath,
  INSTALL_PATH,
  metadataPath,
  POLICY_PATH,
  REGISTRY_PATH,
  withoutSlash,
} from './paths.js';

const CONTROL_PATHS = [REGISTRY_PATH, POLICY_PATH, INSTALL_PATH, CONFIG_PATH, CONTROL_FOLDER];

/** What the spec files name, by folded spelling. Each new file and each agent's edit waits for it, so it is lean. */
export interface NamedPaths {
  /** Each stands for its metadata too. */
  readings: ReadonlyMap<string, string[]>;
  others: ReadonlyMap<string, string[]>;
}

export function namedPaths(
  { bindings, material, installed, glossary }: Outline,
  readings: readonly string[],
): NamedPaths {
  const others = [
    ...CONTROL_PATHS,
    ...(glossary === null ? [] : [glossary]),
    ...bindings.map(({ entry }) => entry),
    ...material.map(({ target }) => target),
    ...installed,
  ];
  // With no slash, since a file's twin may be a directory or a submodule.
  return { readings: groupBy(readings, foldPath), others: groupBy(others.map(withoutSlash), foldPath) };
}

function spellingsOf({ readings, others }: NamedPaths, folded: string): string[] {
  const documents = folded.endsWith('.json') ? (readings.get(folded.slice(0, -'.json'.length)) ?? []) : [];
  return [...(readings.get(folded) ?? []), ...documents.map(metadataPath), ...(others.get(folded) ?? [])];
}

/** The other spellings of a path: each named path that is the same as it, or as a directory above it, with the rest. */
export function twinsAmong(named: NamedPaths, path: string): string[] {
  const segments = path.split('/');
  const respelled = directoriesOf(`${foldPath(path)}/`).flatMap((start, last) =>
    spellingsOf(named, withoutSlash(start)).map((spelling) => [spelling, ...segments.slice(last + 1)].join('/')),
  );
  return unique(respelled).filter((twin) => twin !== path);
}
