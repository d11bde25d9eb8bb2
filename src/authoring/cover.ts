// Turns sets of files into entries that share none of them.
import { unique } from '../model/collections.js';
import { CONTROL_FOLDER, directoriesOf } from '../model/paths.js';
import { profileBinds } from '../model/policy.js';
import type { Project } from '../model/project.js';

export interface Share {
  /** No entry is wider than this directory. Empty for the project root. */
  within: string;
  files: readonly string[];
  /** Whether `within` itself is the entry, where the policy lets the entries inside it carve their paths out. */
  isWhole?: boolean;
}

/** What no directory entry may hold. */
const reservedIn = ({ outline, readings, glossary }: Project): string[] => [
  CONTROL_FOLDER,
  ...readings,
  ...(glossary === null ? [] : [glossary]),
  ...outline.installed,
  ...outline.material.filter(({ kind }) => kind === 'external').map(({ target }) => target),
];

/** For each share, the widest entries that bind its files and nothing of another share or Module. */
export function cover<T extends Share>(project: Project, shares: readonly T[]): Map<T, string[]> {
  const holders = new Map<string, T | null>();
  const note = (path: string, holder: T | null): void => {
    for (const directory of directoriesOf(path))
      holders.set(directory, holders.has(directory) && holders.get(directory) !== holder ? null : holder);
  };
  for (const path of reservedIn(project)) note(path, null);
  const reserved = new Set(holders.keys());
  for (const { entry } of project.outline.bindings) note(entry, null);
  for (const share of shares) for (const file of share.files) note(file, share);

  const entryFor = (share: T, file: string): string => {
    const widest = directoriesOf(file).find(
      (directory) => directory.startsWith(share.within) && holders.get(directory) === share,
    );
    return widest !== undefined && profileBinds(project.policy.profile, widest, file) ? widest : file;
  };
  const entriesFor = (share: T): string[] => {
    const { within, files, isWhole } = share;
    const isPlain = isWhole && project.carvesOut && !reserved.has(within) && !project.bindings.exactly(within).length;
    const rest = isPlain ? files.filter((file) => !profileBinds(project.policy.profile, within, file)) : files;
    return unique([...(isPlain ? [within] : []), ...rest.map((file) => entryFor(share, file))]);
  };
  return new Map(shares.map((share) => [share, entriesFor(share)]));
}
