// Which area of the repository each file falls in.
import { groupBy, unique } from '../../model/collections.js';
import { directoriesOf, pathFault } from '../../model/paths.js';
import { chosenIn } from './chosen.js';
import { type Area, type Plot, Plots, ROOT_PLOT } from './plots.js';
import { type SourceFiles, sourceFilesAmong } from './source-files.js';
import { subPackagesOf } from './split.js';
import { canBeModule, isGate, type Layout, type Survey } from './survey.js';
import { testedDirectories } from './test-directories.js';

export const SOURCES = 'src/';

export interface AreaMap {
  basis: 'workspace' | 'CODEOWNERS' | 'directories';
  /** The outermost packages that can be Modules. */
  packages: Area[];
  /** Each is a Module, even with no file of its own. */
  chosen: Plot[];
  /** The directories that an update takes from the derived Module around them. */
  distinct: ReadonlySet<string>;
  isGate(path: string): boolean;
  plotOf(file: string): Plot;
}

const topOf = (file: string): string => file.slice(0, file.indexOf('/') + 1);

function splitsSources({ files, derived, specsFolder }: Survey): boolean {
  if (derived.includes(SOURCES)) return false;
  const tops = unique(files.map(topOf)).filter((top) => top !== '' && top !== specsFolder && !top.startsWith('.'));
  const hasFolders = files.some((file) => file.startsWith(SOURCES) && directoriesOf(file).length > 1);
  return (
    (tops.length === 1 && tops[0] === SOURCES && hasFolders) ||
    derived.some((directory) => directory.startsWith(SOURCES))
  );
}

/** The sub-packages, and each split directory for what they leave of it. */
function addSplit(plots: Plots, { files }: Survey, sources: SourceFiles, split: ReadonlySet<string>): Plot[] {
  const added = plots.add(subPackagesOf(sources, split));
  for (const directory of [...split].sort().reverse()) {
    const rest = files.filter((file) => file.startsWith(directory) && !plots.of(file).within.startsWith(directory));
    if (rest.length > 0) added.push(...plots.addForRest(directory, rest));
  }
  return added;
}

/** Where CODEOWNERS or `--modules` sets tests apart from their source, they stay apart. */
function testPlots(
  plots: Plots,
  sources: SourceFiles,
  split: ReadonlySet<string>,
  chosen: ReadonlySet<string>,
  owned: ReadonlySet<string>,
): Plot[] {
  const homes = groupBy(sources.main, (file) => plots.of(file).within);
  homes.delete(ROOT_PLOT.within);
  return [...testedDirectories(sources.tests, homes, split)].flatMap(([within, home]) => {
    const isApart = directoriesOf(within).some(
      (above) => chosen.has(above) || (owned.has(above) && !home.startsWith(above)),
    );
    const isFree = !isApart && !chosen.has(home) && !plots.byDirectory.has(within) && pathFault(within) === null;
    return isFree ? [{ area: plots.of(home).area, within }] : [];
  });
}

export function mapAreas(survey: Survey, layout: Layout): AreaMap {
  const { files, derived, specsFolder } = survey;
  const chosenDirectories = new Set(chosenIn(survey, layout));
  const isInChosen = (directory: string): boolean =>
    directoriesOf(directory).some((above) => chosenDirectories.has(above));
  // A chosen directory is not divided, though it keeps the Modules that it already holds.
  const isKept = (directory: string): boolean =>
    chosenDirectories.has(directory) || derived.includes(directory) || !isInChosen(directory);

  const plots = new Plots(survey);
  const isWorkspace = survey.packages.some((directory) => canBeModule(survey, directory));
  const packages = plots.add(survey.packages.filter(isKept), 'package');
  const owned = isWorkspace ? [] : plots.add(survey.owned.filter(isKept));
  const chosen = plots.add([...chosenDirectories]);
  plots.add(derived);

  const splits = layout.split !== undefined && !isWorkspace;
  const split = new Set(layout.split?.filter((directory) => splits && !isInChosen(directory)));
  const sources = sourceFilesAmong(splits ? files : []);
  const parts = addSplit(plots, survey, sources, split);

  const basis = isWorkspace ? 'workspace' : owned.length > 0 && split.size === 0 ? 'CODEOWNERS' : 'directories';
  const isSourcesOnly = basis === 'directories' && split.size === 0 && splitsSources(survey);
  const folderOf = (file: string): string =>
    isSourcesOnly && file.startsWith(SOURCES) ? (directoriesOf(file)[1] ?? '') : topOf(file);
  const leftOver = groupBy(
    files.filter((file) => plots.of(file) === ROOT_PLOT),
    folderOf,
  );
  for (const [directory, rest] of leftOver) if (directory !== specsFolder) plots.addForRest(directory, rest);

  const tests = testPlots(plots, sources, split, chosenDirectories, new Set(owned.map(({ within }) => within)));
  for (const plot of tests) plots.byDirectory.set(plot.within, plot);
  return {
    basis,
    packages: packages.map(({ area }) => area),
    chosen,
    distinct: new Set([...packages, ...chosen, ...parts, ...tests].map(({ within }) => within)),
    isGate: (path) => isGate(survey, path),
    plotOf: (file) => plots.of(file),
  };
}
