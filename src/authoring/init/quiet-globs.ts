// The policy's first `impact.quiet`: tests and prose by their usual names, less what others turn out to depend on.
import { languageOf } from '../../dependencies/imports/languages.js';
import { crossingsOf, nearestBinders } from '../../judge/crossing.js';
import { sortedUnique } from '../../model/collections.js';
import type { Dependency } from '../../model/dependency.js';
import { literalGlob, quietGlob } from '../../model/formats/globs.js';
import { folderOf } from '../../model/naming.js';
import { directoriesOf } from '../../model/paths.js';
import { isListed } from '../../model/policy.js';
import type { Project } from '../../model/project.js';

/** Each glob with a file that gives reason to expect it. Without one, it is listed only if something matches it. */
const QUIET_FILES: readonly [glob: string, expectedWith?: RegExp][] = [
  ['**/*.md', /./],
  ['**/*.mdx'],
  ['**/*.rst'],
  ['**/*.adoc'],
  ['**/{LICENSE,NOTICE}'],
  ['**/{LICENSE,NOTICE,README}.txt'],
  ['**/*.{test,spec}.{js,jsx,ts,tsx,mjs,cjs,mts,cts}', /\.[cm]?[jt]sx?$/],
  ['**/*.test-d.ts'],
  ['**/*.stories.*'],
  ['**/{vitest,jest,playwright}.config.*'],
  ['**/*_test.go', /\.go$/],
  ['**/{test_*,*_test,conftest}.py', /\.py$/],
  ['**/*_{spec,test}.rb'],
  ['**/tests.rs'],
];

const QUIET_FOLDERS: readonly [name: string, expectedWith?: RegExp][] = [
  ['test', /./],
  ['tests', /./],
  ['__tests__', /\.[cm]?[jt]sx?$/],
  ['testdata', /\.go$/],
  ['__mocks__'],
  ['__snapshots__'],
  ['__fixtures__'],
  ['fixtures'],
  ['e2e'],
  ['benches'],
  ['examples'],
  ['*Tests'],
  ['src/*Test'],
  ['src/testFixtures'],
];

export function listMatcher(globs: readonly string[]): (path: string) => boolean {
  const compiled = globs.map(quietGlob);
  return (path) => isListed(compiled, path);
}

/** The folders and files that only look quiet. */
interface Exceptions {
  folders: Set<string>;
  files: Set<string>;
}

/** The last match decides, so a folder that is code still has its own tests and prose. */
function listOf(ofFolders: string[], ofFiles: string[], exceptions: Exceptions, files: readonly string[]): string[] {
  const inside = (folder: string): string[] => {
    const paths = files.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
    return ofFolders.filter((glob) => paths.some(listMatcher([`${glob}/*`]))).map((glob) => literalGlob(folder) + glob);
  };
  const isNeeded = (folder: string): boolean => {
    const outer = directoriesOf(folder).findLast((above) => above !== folder && exceptions.folders.has(above));
    return outer === undefined || listMatcher(ofFolders)(`${folder.slice(outer.length)}x`);
  };
  return [
    ...ofFolders,
    ...sortedUnique(exceptions.folders)
      .filter(isNeeded)
      .flatMap((folder) => [`!${literalGlob(folder)}**`, ...inside(folder)]),
    ...ofFiles,
    ...sortedUnique(exceptions.files).map((path) => `!${literalGlob(path)}`),
  ];
}

export function quietGlobs(project: Project, files: readonly string[], dependencies: readonly Dependency[]): string[] {
  const isWanted = (glob: string, expectedWith?: RegExp): boolean =>
    files.some(expectedWith ? (file) => expectedWith.test(file) : listMatcher([glob]));
  const ofFiles = QUIET_FILES.filter((kind) => isWanted(...kind)).map(([glob]) => glob);
  const ofFolders = QUIET_FOLDERS.filter(([name, expectedWith]) => isWanted(`**/${name}/**/*`, expectedWith)).map(
    ([name]) => `**/${name}/**`,
  );
  const hasQuietName = listMatcher(ofFiles);
  const crosses = (dependency: Dependency): boolean => crossingsOf(project, project.policy, dependency).length > 0;

  // A name is only a guess: `django/test/` is code, as other code shows by depending on it. So is what that imports.
  const exceptions: Exceptions = { folders: new Set(), files: new Set() };
  let unsettled = dependencies.filter(
    ({ from }) => !nearestBinders(project, from).includes(project.outline.rootModule ?? ''),
  );
  for (;;) {
    const globs = listOf(ofFolders, ofFiles, exceptions, files);
    const isQuiet = listMatcher(globs);
    unsettled = unsettled.filter(({ to }) => isQuiet(to));
    const needs = new Set(unsettled.filter((one) => crosses(one) || (one.kind === 'import' && !isQuiet(one.from))));
    if (needs.size === 0) return globs;
    for (const need of needs) {
      const { from, to, kind } = need;
      // One file stands for a package. A helper among tests stands for itself alone.
      const isPackage = kind !== 'import' || languageOf(to)?.id === 'go' || (crosses(need) && !isQuiet(from));
      if (isPackage && !hasQuietName(to)) exceptions.folders.add(folderOf(to));
      else exceptions.files.add(to);
    }
    unsettled = unsettled.filter((one) => !needs.has(one));
  }
}
