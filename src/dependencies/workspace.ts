// The packages of every workspace at the project root, and what each depends on.
import type { Tree } from '../git/tree.js';
import { groupBy } from '../model/collections.js';
import type { Dependency, FoundDependencies, ReadingFault } from '../model/dependency.js';
import { type Ecosystem, ecosystemOf } from '../model/manifests.js';
import { directoriesOf } from '../model/paths.js';
import { cargoPackages } from './cargo.js';
import { goPackages } from './go.js';
import { nodePackages } from './node.js';
import { type Package, type Reference, WorkspaceReader } from './reader.js';
import { uvPackages } from './uv.js';

interface WorkspaceKind {
  ecosystem: Ecosystem;
  read(reader: WorkspaceReader): Promise<Package[]>;
  /** What a path to a directory leads to, where no workspace lists it. */
  manifest?: string;
  /** The part of a package in which other packages are its fixtures. Elsewhere they stand on their own. */
  holds: string | null;
}

const PACKAGE_MANAGERS: readonly WorkspaceKind[] = [
  { ecosystem: 'node', read: nodePackages, manifest: 'package.json', holds: '' },
  { ecosystem: 'cargo', read: cargoPackages, manifest: 'Cargo.toml', holds: '' },
  { ecosystem: 'go', read: goPackages, manifest: 'go.mod', holds: '' },
  { ecosystem: 'uv', read: uvPackages, manifest: 'pyproject.toml', holds: '' },
];

/** A hook that resolves JavaScript's packages should not load the readers of XML and Gradle. */
const WORKSPACE_KINDS: readonly WorkspaceKind[] = [
  ...PACKAGE_MANAGERS,
  {
    ecosystem: 'maven',
    read: async (reader) => (await import('./maven.js')).mavenPackages(reader),
    holds: 'src/test/',
  },
  {
    ecosystem: 'gradle',
    read: async (reader) => (await import('./gradle.js')).gradlePackages(reader),
    holds: 'src/test/',
  },
  { ecosystem: 'dotnet', read: async (reader) => (await import('./dotnet.js')).dotnetPackages(reader), holds: null },
];

export interface WorkspacePackage {
  ecosystem: Ecosystem;
  /** Null for a broken manifest, and for a root that only gathers the others. */
  name: string | null;
  /** With a closing slash, or empty for the project root. */
  directory: string;
  /** For a Gradle project that has no build file, the path that one would have. */
  manifest: string;
  /** The directory of the outermost package that it is part of, which may be itself. The project root holds no other. */
  outermost: string;
}

export interface Workspace {
  packages: WorkspacePackage[];
  /** One for each two manifests. A path may lead to a manifest that is no package's. */
  dependencies: Dependency[];
  notes: string[];
}

type Member = Package & WorkspacePackage & { kind: WorkspaceKind };

function folded(members: readonly Omit<Member, 'outermost'>[]): Member[] {
  const holders = new Map(
    members.flatMap(({ directory, kind }) =>
      directory && kind.holds !== null ? [[directory + kind.holds, directory]] : [],
    ),
  );
  return members.map((member) => {
    const held = directoriesOf(member.directory).find((above) => holders.has(above)) ?? '';
    return { ...member, outermost: holders.get(held) ?? member.directory };
  });
}

/** Fixtures deep inside a package often reuse names, so the nearest and then the outermost bearer of a name wins. */
function meantBy(from: Member, bearers: readonly Member[]): readonly Member[] {
  const near = bearers.filter(({ outermost }) => outermost === from.outermost);
  const outer = bearers.filter(({ outermost, directory }) => outermost === directory);
  return [near.filter((other) => other !== from), outer].find((found) => found.length > 0) ?? bearers;
}

/** Among the packages of one ecosystem, so that the answer does not depend on which others were read. */
async function dependenciesAmong(reader: WorkspaceReader, members: readonly Member[]): Promise<Dependency[]> {
  const users = members.filter(({ manifest }) => reader.wants(manifest));
  const byName = groupBy(members, ({ name }) => name);
  const byDirectory = new Map(members.map(({ directory, manifest }) => [directory, manifest]));
  const unlisted = await reader.existing(
    users.flatMap(({ references, kind }) =>
      references.flatMap(({ to }) => ('directory' in to ? to.directory + kind.manifest : [])),
    ),
  );
  const manifestsAt = (from: Member, { to }: Reference): string[] => {
    if ('manifest' in to) return [to.manifest];
    if ('name' in to) return meantBy(from, byName.get(to.name) ?? []).map(({ manifest }) => manifest);
    const own = to.directory + from.kind.manifest;
    if (unlisted.has(own)) return [own];
    // Such as a link to a package's build output.
    return directoriesOf(to.directory)
      .flatMap((above) => byDirectory.get(above) ?? [])
      .slice(-1);
  };
  return users.flatMap((from) => {
    const byTarget = new Map<string, Dependency>();
    for (const reference of from.references) {
      const { name, line, kind } = reference;
      for (const to of manifestsAt(from, reference)) {
        const isStronger = !byTarget.has(to) || (kind === 'manifest' && byTarget.get(to)?.kind !== kind);
        if (isStronger && to !== from.manifest) byTarget.set(to, { from: from.manifest, line, name, to, kind });
      }
    }
    return [...byTarget.values()].sort((a, b) => a.line - b.line);
  });
}

/** What lies inside a package, or is listed nowhere, may be a test's fixture that is broken on purpose. */
function mayBeBroken(members: readonly Member[]): (path: string) => boolean {
  const byManifest = new Map(members.map((member) => [member.manifest, member]));
  return (path) => {
    const member = byManifest.get(path);
    return member ? member.outermost !== member.directory || member.isUnlisted === true : path.includes('/');
  };
}

const withoutDetails = ({ ecosystem, name, directory, manifest, outermost }: Member): WorkspacePackage => ({
  ecosystem,
  name,
  directory,
  manifest,
  outermost,
});

async function readKinds(
  reader: WorkspaceReader,
  kinds: readonly WorkspaceKind[],
): Promise<{ members: Member[]; dependencies: Dependency[] }> {
  const [ecosystems, dependencies]: [Member[][], Dependency[][]] = [[], []];
  for (const kind of kinds) {
    const members = folded((await kind.read(reader)).map((found) => ({ ...found, kind, ecosystem: kind.ecosystem })));
    ecosystems.push(members);
    dependencies.push(await dependenciesAmong(reader, members));
  }
  return { members: folded(ecosystems.flat()), dependencies: dependencies.flat() };
}

const kindsOf = (wanted: readonly (Ecosystem | undefined)[]): WorkspaceKind[] =>
  WORKSPACE_KINDS.filter(({ ecosystem }) => wanted.includes(ecosystem));

/** Throws a `ManifestFault` for a broken manifest, unless that may be a fixture. `files` is every file of the tree. */
export async function readWorkspace(
  tree: Tree,
  root: string,
  files: readonly string[],
  isCoarse = false,
): Promise<Workspace> {
  const reader = new WorkspaceReader(tree, root, { files, isCoarse });
  const { members, dependencies } = await readKinds(reader, isCoarse ? PACKAGE_MANAGERS : WORKSPACE_KINDS);
  const isExcused = mayBeBroken(members);
  for (const [path, fault] of reader.faults) if (!isExcused(path)) throw fault;
  return {
    packages: members.map(withoutDetails),
    dependencies,
    notes: [...reader.faults.values()].map(({ fault }) => `${fault}, so its dependencies were left out`),
  };
}

/** Leaves out the faults of fixtures that nobody asked about. */
function unreadBy(reader: WorkspaceReader, members: readonly Member[]): ReadingFault[] {
  const fixtures = new Set(
    members.filter(({ outermost, directory }) => outermost !== directory).map(({ manifest }) => manifest),
  );
  return [...reader.faults]
    .filter(([path]) => reader.wants(path) || !fixtures.has(path))
    .map(([path, { line, cause }]) => ({ path, line, cause }));
}

/** The packages of one ecosystem, as `readWorkspace` gives them, except that `outermost` knows of no other ecosystem. */
export async function readPackages(
  tree: Tree,
  root: string,
  ecosystem: Ecosystem,
): Promise<{ packages: WorkspacePackage[]; faults: ReadingFault[] }> {
  const reader = new WorkspaceReader(tree, root, { wanted: new Set() });
  const { members } = await readKinds(reader, kindsOf([ecosystem]));
  return { packages: members.map(withoutDetails), faults: unreadBy(reader, members) };
}

/** What `readWorkspace` gives for these manifests. The faults include those of the files that resolving them needs. */
export async function manifestDependencies(
  tree: Tree,
  root: string,
  manifests: readonly string[],
): Promise<FoundDependencies> {
  const reader = new WorkspaceReader(tree, root, { wanted: new Set(manifests) });
  const { members, dependencies } = await readKinds(reader, kindsOf(manifests.map(ecosystemOf)));
  return { dependencies, faults: unreadBy(reader, members) };
}
