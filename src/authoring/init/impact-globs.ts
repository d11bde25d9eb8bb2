// The policy's first `impact`: which files concern only their own Module, and which concern all.
import { sortedUnique, unique } from '../../model/collections.js';
import type { Dependency } from '../../model/dependency.js';
import { literalGlob } from '../../model/formats/globs.js';
import { likelyLockfiles, manifestsOf } from '../../model/lockfiles.js';
import { baseNameOf } from '../../model/naming.js';
import { directoriesOf } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import { listMatcher, quietGlobs } from './quiet-globs.js';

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
    ...SETTINGS_IN_FOLDERS.filter((glob) => files.some(listMatcher([glob]))),
  ];
}

export function impactGlobs(
  project: Project,
  files: readonly string[],
  dependencies: readonly Dependency[],
): { quiet: string[]; global: string[] } {
  const quiet = quietGlobs(project, files, dependencies);
  return { quiet, global: globalGlobs(project, files, listMatcher(quiet)) };
}
