// Which area of the repository each file falls in, and what it is called. An area is what one derived Module binds.
import { groupBy, unique } from '../../model/collections.js';
import { baseNameOf, firstFree, namesForDirectory } from '../../model/naming.js';
import { directoriesOf, pathFault } from '../../model/paths.js';

export interface Area {
  kind: 'package' | 'directory' | 'gate' | 'root';
  /** With a closing slash, or empty for the root. */
  directory: string;
}

export const ROOT_AREA: Area = { kind: 'root', directory: '' };
/** What decides whether a change is checked at all. */
export const GATE_AREA: Area = { kind: 'gate', directory: '.github/' };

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

export interface AreaMap {
  basis: 'workspace' | 'CODEOWNERS' | 'directories';
  /** The outermost packages that can be Modules. */
  packages: Area[];
  isGate(path: string): boolean;
  areaOf(file: string): Area;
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

export function mapAreas(survey: Survey): AreaMap {
  const { files, hookFolders, specsFolder } = survey;
  const isGate = (path: string): boolean =>
    HOOK_CONFIGURATION.test(path) || hookFolders.some((folder) => path.startsWith(folder));
  const usable = (directories: readonly string[]): string[] =>
    unique(directories).filter((directory) => pathFault(directory) === null && !isGate(directory));
  const packages = usable(survey.packages).map((directory): Area => ({ kind: 'package', directory }));
  const owned = packages.length > 0 ? [] : usable(survey.owned);
  const basis = packages.length > 0 ? 'workspace' : owned.length > 0 ? 'CODEOWNERS' : 'directories';
  const isSplit = basis === 'directories' && splitsSources(survey);

  const areas = new Map<string, Area>();
  const add = (directories: readonly string[]): void => {
    for (const directory of usable(directories)) areas.set(directory, { kind: 'directory', directory });
  };
  add([...owned, ...survey.derived]);
  for (const area of packages) areas.set(area.directory, area);
  const areaOf = (file: string): Area =>
    isGate(file)
      ? GATE_AREA
      : (areas.get(directoriesOf(file).findLast((above) => areas.has(above)) ?? '') ?? ROOT_AREA);

  const holders = new Set([...areas.keys()].map(topOf));
  const leftOver = groupBy(
    files.filter((file) => areaOf(file) === ROOT_AREA),
    (file) => (isSplit && file.startsWith(SOURCES) ? (directoriesOf(file)[1] ?? '') : topOf(file)),
  );
  // A folder of packages is not worth a Module for its README alone.
  const isWorthOne = ([directory, inside]: [string, string[]]): boolean =>
    directory !== specsFolder && !(holders.has(directory) && inside.every(describesItsFolder));
  add([...leftOver].filter(isWorthOne).map(([directory]) => directory));
  return { basis, packages, isGate, areaOf };
}

/** A top-level directory has no longer name to fall back on, and a hidden one has the weakest claim. */
const claimOf = ({ directory }: Area): number =>
  directory.startsWith('.') ? 2 : directoriesOf(directory).length > 1 ? 1 : 0;

/** Where two areas have the same claim to a name, as `apps/web` and `libs/web` do, neither gets it. */
export function namesFor(areas: readonly Area[], existing: Iterable<string>): Map<Area, string> {
  const taken = new Set(existing);
  const names = new Map<Area, string>();
  const rivals = groupBy(areas, (area) => `${claimOf(area)} ${namesForDirectory(area.directory)[0]}`);
  const contested = new Set([...rivals.values()].filter((group) => group.length > 1).flat());
  const rank = (area: Area): number => claimOf(area) * 2 + Number(contested.has(area));
  for (const area of areas.toSorted((a, b) => rank(a) - rank(b))) {
    const wished = namesForDirectory(area.directory);
    const name = firstFree(contested.has(area) && claimOf(area) === 1 ? wished.slice(1) : wished, (candidate) =>
      taken.has(candidate),
    );
    taken.add(name);
    names.set(area, name);
  }
  return names;
}
