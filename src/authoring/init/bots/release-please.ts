import * as z from 'zod';
import { fromToml } from '../../../dependencies/manifest.js';
import { directoryAt } from '../../../dependencies/reader.js';
import { literalGlob } from '../../../model/formats/globs.js';
import type { BotReader } from './bot.js';
import { NODE_LOCKFILES } from './ecosystems.js';
import { type ReleasedPackage, readReleaseSetups } from './release-please-config.js';
import { releaserOf } from './releaser.js';
import type { RepositoryView } from './repository-view.js';

interface ReleaseType {
  /** Allowed anywhere, since a release also bumps the workspace's other members, and packages come and go. */
  manifests?: string[];
  /** Globs from the package's directory. Only the files that they match now are allowed, each by its path. */
  versionFiles?: string[];
}

const NODE = ['package.json', ...NODE_LOCKFILES];
const SALESFORCE = { manifests: ['sfdx-project.json'] };

const RELEASE_TYPES = new Map<string, ReleaseType>([
  ['bazel', { manifests: ['MODULE.bazel'] }],
  ['dart', { manifests: ['pubspec.yaml'] }],
  ['dotnet', { manifests: ['*.csproj'] }],
  ['elixir', { manifests: ['mix.exs'] }],
  ['expo', { manifests: NODE, versionFiles: ['app.json'] }],
  ['go', { versionFiles: ['internal/version.go'] }],
  ['helm', { manifests: ['Chart.yaml'] }],
  ['java', { manifests: ['pom.xml', 'build.gradle', 'dependencies.properties'], versionFiles: ['versions.txt'] }],
  ['maven', { manifests: ['pom.xml'] }],
  ['node', { manifests: NODE, versionFiles: ['changelog.json'] }],
  ['ocaml', { manifests: ['*.opam', '*.opam.locked', 'dune-project', 'esy.json', 'package.json'] }],
  ['php', { manifests: ['composer.json'], versionFiles: ['VERSION'] }],
  [
    'python',
    {
      manifests: ['pyproject.toml', 'setup.cfg', 'uv.lock'],
      versionFiles: ['setup.py', '**/version.py', 'changelog.json'],
    },
  ],
  ['r', { manifests: ['DESCRIPTION', 'NEWS.md'] }],
  ['ruby', { manifests: ['Gemfile.lock'], versionFiles: ['lib/**/version.rb'] }],
  ['rust', { manifests: ['Cargo.toml', 'Cargo.lock'] }],
  ['salesforce', SALESFORCE],
  ['sfdx', SALESFORCE],
  ['simple', {}],
  ['terraform', { versionFiles: ['**/{README,readme}.md', '**/versions.tf{,.tmpl}', '**/metadata.yaml'] }],
]);

/** A leading slash is the top of the repository. */
const pathIn = ({ directory }: ReleasedPackage, spelled: string): string =>
  directoryAt(spelled.startsWith('/') ? '' : directory, spelled).slice(0, -1);

const changelogOf = (released: ReleasedPackage): string =>
  pathIn(released, released['changelog-path'] ?? 'CHANGELOG.md');

/** The file that a package is told to keep its version in, or that the type `simple` does. It may not exist yet. */
function ownVersionFile(released: ReleasedPackage): string[] {
  const name = released['version-file'] ?? (released['release-type'] === 'simple' ? 'version.txt' : undefined);
  return name === undefined ? [] : [pathIn(released, name)];
}

const named = z.object({ name: z.string().optional() }).optional();
const pyprojectSchema = z.object({ project: named, tool: z.object({ poetry: named }).optional() });

/** The `__init__.py` of the package that has the project's name, and of no other. */
async function pythonInitFiles(repository: RepositoryView, released: ReleasedPackage): Promise<string[]> {
  const { directory } = released;
  const pyproject = await repository.parse(`${directory}pyproject.toml`, (source) => fromToml(source, pyprojectSchema));
  const name = (pyproject?.project ?? pyproject?.tool?.poetry)?.name ?? released.component ?? released['package-name'];
  const folders = name === undefined ? [] : [name, name.replaceAll('-', '_')];
  return folders.flatMap((folder) => ['', 'src/'].map((above) => `${directory}${above}${folder}/__init__.py`));
}

/** A glob may take in all the source, of which release-please edits only the files with its marker. */
async function extraFiles(repository: RepositoryView, released: ReleasedPackage): Promise<string[]> {
  const found: string[] = [];
  for (const { path, glob, type = 'generic' } of released['extra-files'] ?? []) {
    const paths = glob && path ? repository.matching(pathIn(released, path)) : [pathIn(released, path)];
    found.push(...(glob && type === 'generic' ? await repository.containing(paths, /x-release-please-/) : paths));
  }
  return found;
}

async function packageGlobs(repository: RepositoryView, released: ReleasedPackage): Promise<string[]> {
  const { directory, 'release-type': typeName = 'node', 'version-file': versionFile } = released;
  // A variant, such as `java-yoshi` or `terraform-module`, starts with its language.
  const language = typeName.replace(/-.*/, '');
  const type = RELEASE_TYPES.get(language);
  if (!type) {
    repository.notes.push(
      `release-please has the unknown release type "${typeName}": add its files to "bots" yourself`,
    );
  }
  // Plain `go` has no version file until it is given one.
  const usual = versionFile !== undefined || typeName === 'go' ? [] : (type?.versionFiles ?? []);
  const exact = [
    ...usual.flatMap((glob) => repository.matching(literalGlob(directory) + glob)),
    ...ownVersionFile(released),
    ...(language === 'python' ? await pythonInitFiles(repository, released) : []),
    ...(await extraFiles(repository, released)),
    changelogOf(released),
  ];
  const manifests = [...(type?.manifests ?? []), 'CHANGELOG.md'];
  return [...manifests.map((name) => `**/${name}`), ...exact.map(literalGlob)];
}

export const readReleasePlease: BotReader = async (repository) => {
  const setups = await readReleaseSetups(repository);
  const packages = setups.flatMap((setup) => setup.packages);
  if (packages.length === 0) return null;
  const manifests = setups.flatMap(({ manifest }) => manifest ?? []);
  const changelogs = packages.map(changelogOf);
  const globs = manifests.map(literalGlob);
  for (const released of packages) globs.push(...(await packageGlobs(repository, released)));
  return {
    tool: 'release-please',
    ...(await releaserOf(repository, [...manifests, ...changelogs])),
    // `*` stops at a slash, which the name of the branch that is released may hold.
    branches: { prefix: 'release-please--branches--', glob: 'release-please{--branches--,/branches/}*{,/**}' },
    globs,
    expected: [...changelogs, ...packages.flatMap(ownVersionFile)],
  };
};
