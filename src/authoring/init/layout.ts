// Which part of the repository each file falls in. A part is what one derived Module binds.
import { groupBy, unique } from '../../model/collections.js';
import { baseNameOf } from '../../model/naming.js';
import { directoriesOf, pathFault } from '../../model/paths.js';

export interface Part {
  kind: 'package' | 'directory' | 'gate' | 'root';
  /** With a closing slash, or empty for the root. */
  directory: string;
}

export const ROOT: Part = { kind: 'root', directory: '' };
/** What decides whether a change is checked at all. */
export const GATE: Part = { kind: 'gate', directory: '.github/' };

export const SOURCES = 'src/';

const HOOK_CONFIGURATION =
  /^(?:\.(?:github|husky|githooks|git-hooks|lefthook(?:-local)?)\/|(?:CODEOWNERS|(?:\.|\.config\/)?lefthook(?:-local)?\.\w+|\.pre-commit-config\.ya?ml|\.(?:husky|lintstaged)rc(?:\.\w+)?|(?:husky|lint-staged)\.config\.\w+|\.?simple-git-hooks\.\w+)$)/;

export interface Survey {
  /** Every file but the specs' own. */
  files: readonly string[];
  packages: readonly string[];
  /** The directories that CODEOWNERS names. */
  owned: readonly string[];
  /** Those that earlier runs made Modules for. */
  derived: readonly string[];
  /** Where the project keeps Git hooks. */
  hookFolders: readonly string[];
  /** The top-level directory of the specs, whose other files are the root's. */
  specsFolder: string;
}

export interface Layout {
  basis: 'workspace' | 'CODEOWNERS' | 'directories';
  /** The outermost packages that can be Modules. */
  packages: Part[];
  isGate(path: string): boolean;
  partOf(file: string): Part;
}

const topOf = (file: string): string => file.slice(0, file.indexOf('/') + 1);

const describesItsFolder = (file: string): boolean => /^(?:\.|readme\b)/i.test(baseNameOf(file));

function splitsSources({ files, derived, specsFolder }: Survey): boolean {
  if (derived.includes(SOURCES)) return false;
  const tops = unique(files.map(topOf)).filter((top) => top !== '' && top !== specsFolder && !top.startsWith('.'));
  const hasFolders = files.some((file) => file.startsWith(SOURCES) && directoriesOf(file).length > 1);
  return (
    (tops.length === 1 && tops[0] === SOURCES && hasFolders) ||
    derived.some((directory) => directory.startsWith(SOURCES))
  );
}

export function layoutOf(survey: Survey): Layout {
  const { files, hookFolders, specsFolder } = survey;
  const isGate = (path: string): boolean =>
    HOOK_CONFIGURATION.test(path) || hookFolders.some((folder) => path.startsWith(folder));
  const usable = (directories: readonly string[]): string[] =>
    unique(directories).filter((directory) => pathFault(directory) === null && !isGate(directory));
  const packages = usable(survey.packages).map((directory): Part => ({ kind: 'package', directory }));
  const owned = packages.length > 0 ? [] : usable(survey.owned);
  const basis = packages.length > 0 ? 'workspace' : owned.length > 0 ? 'CODEOWNERS' : 'directories';
  const isSplit = basis === 'directories' && splitsSources(survey);

  const parts = new Map<string, Part>();
  const add = (directories: readonly string[]): void => {
    for (const directory of usable(directories)) parts.set(directory, { kind: 'directory', directory });
  };
  add([...owned, ...survey.derived]);
  for (const part of packages) parts.set(part.directory, part);
  const partOf = (file: string): Part =>
    isGate(file) ? GATE : (parts.get(directoriesOf(file).findLast((above) => parts.has(above)) ?? '') ?? ROOT);

  const holders = new Set([...parts.keys()].map(topOf));
  const leftOver = groupBy(
    files.filter((file) => partOf(file) === ROOT),
    (file) => (isSplit && file.startsWith(SOURCES) ? (directoriesOf(file)[1] ?? '') : topOf(file)),
  );
  // A folder of packages is not worth a Module for its README alone.
  const isWorthOne = ([directory, inside]: [string, string[]]): boolean =>
    directory !== specsFolder && !(holders.has(directory) && inside.every(describesItsFolder));
  add([...leftOver].filter(isWorthOne).map(([directory]) => directory));
  return { basis, packages, isGate, partOf };
}
