// The policy's first `impact`: which files concern only their own Module, and which concern all.
import { crossingsOf } from '../../judge/crossing.js';
import { sortedUnique, unique } from '../../model/collections.js';
import type { Dependency } from '../../model/dependency.js';
import { literalGlob, permittingGlob } from '../../model/formats/globs.js';
import { likelyLockfiles, manifestsOf } from '../../model/lockfiles.js';
import { baseNameOf } from '../../model/naming.js';
import { directoriesOf } from '../../model/paths.js';
import { matchesAny } from '../../model/policy.js';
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

/** Compiler, build and workspace settings, where they lie above more than one Module. */
const SETTINGS = new RegExp(
  `^(?:${[
    '[jt]sconfig.*\\.json',
    'package\\.(?:json|yaml)',
    'pnpm-workspace\\.yaml',
    '(?:lerna|rush|nx|turbo|global)\\.json',
    'deno\\.jsonc?',
    '\\.(?:npmrc|nvmrc|babelrc|swcrc|yarnrc(?:\\.yml)?|(?:node|python|go|java)-version|tool-versions)',
    '(?:babel|vite|vitest|jest|rollup|rolldown|webpack|tsup|tsdown|next)\\.(?:config|workspace)\\.[\\w.]+',
    'Cargo\\.toml',
    'rust-toolchain(?:\\.toml)?',
    'go\\.(?:mod|work)',
    '(?:pyproject|uv)\\.toml',
    'setup\\.(?:py|cfg)',
    '(?:tox|pytest)\\.ini',
    'requirements.*\\.txt',
    'Pipfile',
    'Gemfile',
    'composer\\.json',
    'pom\\.xml',
    '(?:settings|build)\\.gradle(?:\\.kts)?',
    'gradle\\.properties',
    'Directory\\.(?:Build|Packages)\\.(?:props|targets)',
    '[Nn]u[Gg]et\\.[Cc]onfig',
    'Makefile',
    'CMakeLists\\.txt',
  ].join('|')})$`,
);

/** Settings that their tools keep in a folder of the project root. */
const SETTINGS_IN_FOLDERS = [
  '.cargo/config.toml',
  '.mvn/**',
  'gradle/**',
  'buildSrc/**',
  'build-logic/**',
  'common/config/rush/**',
];

function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const compiled = globs.map(permittingGlob);
  return (path) => matchesAny(compiled, path);
}

function quietGlobs(project: Project, files: readonly string[], dependencies: readonly Dependency[]): string[] {
  const isWanted = (glob: string, expectedWith?: RegExp): boolean =>
    files.some(expectedWith ? (file) => expectedWith.test(file) : matcherOf([glob]));
  const ofFiles = QUIET_FILES.filter((kind) => isWanted(...kind)).map(([glob]) => glob);
  const ofFolders = QUIET_FOLDERS.map(([name, expectedWith]) => ({ glob: `**/${name}/**/*`, expectedWith }))
    .filter(({ glob, expectedWith }) => isWanted(glob, expectedWith))
    .map(({ glob }) => glob);

  // A name is only a guess: `django/test/` is code, as another Module's code shows by depending on it.
  const looksQuiet = matcherOf([...ofFiles, ...ofFolders]);
  const needed = dependencies
    .filter(({ from, to }) => looksQuiet(to) && !looksQuiet(from))
    .flatMap((dependency) => crossingsOf(project, project.policy, dependency))
    .filter(({ user, dependency }) => user !== project.outline.rootModule && dependency.kind !== 'development')
    .map(({ dependency }) => dependency.to);
  const aboveNeeded = new Set(needed.flatMap(directoriesOf));
  const narrowed = (glob: string): string[] => {
    const matches = matcherOf([glob]);
    if (!needed.some(matches)) return [glob.replace(/\/\*$/, '')];
    const folders = files
      .filter((file) => matches(file) && project.bindingsOf(file).length > 0)
      .flatMap((file) => directoriesOf(file).find((above) => matches(`${above}x`)) ?? []);
    return unique(folders).flatMap((folder) => (aboveNeeded.has(folder) ? [] : [`${literalGlob(folder)}**`]));
  };
  return [...ofFiles, ...ofFolders.flatMap(narrowed)];
}

function globalGlobs(project: Project, files: readonly string[], isQuiet: (path: string) => boolean): string[] {
  const isAboveSeveral = (path: string): boolean => {
    const folder = directoriesOf(path).at(-1);
    return folder === undefined || unique(project.bindings.below(folder).map(({ module }) => module)).length > 1;
  };
  const isAtRoot = (path: string): boolean => !path.includes('/');
  return [
    ...sortedUnique([
      ...files.filter((path) => SETTINGS.test(baseNameOf(path)) && isAboveSeveral(path)),
      // A lockfile is open, so wherever it lies it would otherwise concern nobody.
      ...files.filter((path) => manifestsOf(path) && (isAtRoot(path) || !isQuiet(path))),
      ...likelyLockfiles(new Set(files.filter(isAtRoot))),
    ]).map(literalGlob),
    ...SETTINGS_IN_FOLDERS.filter((glob) => files.some(matcherOf([glob]))),
  ];
}

export function impactGlobs(
  project: Project,
  files: readonly string[],
  dependencies: readonly Dependency[],
): { quiet: string[]; global: string[] } {
  const quiet = quietGlobs(project, files, dependencies);
  return { quiet, global: globalGlobs(project, files, matcherOf(quiet)) };
}
