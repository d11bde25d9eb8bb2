// The projects of a Gradle build and of the builds that it includes, and which of them each dependency means.
import { groupBy, unique } from '../model/collections.js';
import { baseNameOf, folderOf } from '../model/naming.js';
import { directoriesOf, withoutSlash } from '../model/paths.js';
import { type GradleDependency, parseBuildScript } from './gradle-build.js';
import { emptySettings, type IncludedProject, namesIn, parseSettings, type Settings } from './gradle-settings.js';
import { isAmongFixtures, type Package, type Reference, type WorkspaceReader } from './reader.js';

const scriptsNamed = (stem: string): string[] => [`${stem}.gradle`, `${stem}.gradle.kts`];
const SETTINGS = scriptsNamed('settings');
const NO_PROJECT = /(?:^|\/)(?:buildSrc|src\/(?:main|it|\w*[tT]est))\//;

interface Project {
  /** The names in its path, so none for the root of a build. */
  names: string[];
  /** What other builds know it by. */
  artifact: string;
  directory: string;
  manifest: string;
  hasSources: boolean;
}

/** By directory. The first is the one at the project root. */
async function readBuilds(reader: WorkspaceReader): Promise<Map<string, Settings>> {
  const builds = new Map<string, Settings>();
  for (let next = ['']; next.length > 0; ) {
    const files = next.flatMap((directory) => SETTINGS.map((name) => directory + name));
    const parsed = await reader.parseAll(files, (source, path) => parseSettings(source, folderOf(path)));
    for (const directory of next) {
      const [settings = emptySettings(directory)] = SETTINGS.flatMap((name) => parsed.get(directory + name) ?? []);
      builds.set(directory, settings);
    }
    next = unique([...parsed.values()].flatMap((settings) => settings.builds)).filter((build) => !builds.has(build));
  }
  return builds;
}

const withPaths = (project: IncludedProject, names: string[] = []): (IncludedProject & { names: string[] })[] => [
  { ...project, names },
  ...[...project.children.values()].flatMap((child) => withPaths(child, [...names, child.name])),
];

/** A directory that only groups projects, and has no build file, is none itself. */
async function includedProjects(reader: WorkspaceReader, { root }: Settings): Promise<Project[]> {
  const included = withPaths(root).flatMap(({ directory, name, names, children, buildFileName, isImplied }) => {
    if (directory === null) return [];
    const usual = ['build', name, baseNameOf(directory)].flatMap(scriptsNamed);
    const scripts = (buildFileName === undefined ? usual : [buildFileName]).map((file) => directory + file);
    return [{ names, artifact: name, directory, scripts, isImplied, isLeaf: children.size === 0 }];
  });
  const entries = await reader.tree.find(
    included.flatMap(({ directory, scripts }) => [...scripts, `${directory}src`, withoutSlash(directory)]),
  );
  const holders = new Set(included.flatMap(({ directory }) => directoriesOf(directory)));
  return included.flatMap(({ scripts, isImplied, isLeaf, ...project }) => {
    const script = scripts.find((path) => entries.has(path));
    const sources = `${project.directory}src`;
    const hasSources = entries.has(sources) && !holders.has(`${sources}/`);
    const exists =
      script !== undefined || (hasSources && !isImplied) || (isLeaf && entries.has(withoutSlash(project.directory)));
    return exists ? [{ ...project, hasSources, manifest: script ?? scripts[0] ?? '' }] : [];
  });
}

/** Where code lists the projects, every directory with a build file is taken for one, up to the next build. */
async function foundProjects(reader: WorkspaceReader, build: string): Promise<Project[]> {
  const scripts = (await reader.allFiles()).filter(
    (path) => path.startsWith(build) && /\.gradle(?:\.kts)?$/.test(path),
  );
  const otherBuilds = new Set(scripts.filter((path) => SETTINGS.includes(baseNameOf(path))).map(folderOf));
  return scripts.flatMap((manifest) => {
    const [directory, inside] = [folderOf(manifest), manifest.slice(build.length)];
    const [stem, folder] = [baseNameOf(manifest).replace(/\.gradle(?:\.kts)?$/, ''), baseNameOf(directory)];
    const isBuildFile = stem === 'build' || `-${stem}`.endsWith(`-${folder}`);
    const isElsewhere = directoriesOf(inside).some((above) => otherBuilds.has(build + above));
    if (!isBuildFile || isElsewhere || NO_PROJECT.test(inside) || isAmongFixtures(inside)) return [];
    const artifact = stem === 'build' ? folder : stem;
    return [{ names: inside.split('/').slice(0, -1), artifact, directory, manifest, hasSources: false }];
  });
}

const pathOf = (names: readonly string[]): string => `:${names.join(':')}`;

/** `:core:data-test` is `projects.core.dataTest`. */
const accessorOf = (name: string): string =>
  name
    .replace(/[._-]+(.?)/g, (_, letter: string) => letter.toUpperCase())
    .replace(/^./, (first) => first.toLowerCase());

const namesFrom = ({ names }: Project, path: string): string[] => [
  ...(path.startsWith(':') ? [] : names),
  ...namesIn(path),
];

class Build {
  readonly projects: readonly Project[];
  private readonly isComputed: boolean;
  private readonly byPath: Map<string, Project>;
  private readonly byAccessor: Map<string, Project>;
  private readonly byArtifact: Map<string, Project[]>;

  constructor(projects: readonly Project[], isComputed: boolean) {
    this.projects = projects;
    this.isComputed = isComputed;
    this.byPath = new Map(projects.map((project) => [pathOf(project.names), project]));
    this.byAccessor = new Map(projects.map((project) => [pathOf(project.names.map(accessorOf)), project]));
    this.byArtifact = groupBy(projects, ({ artifact }) => accessorOf(artifact));
  }

  withArtifact(name = ''): Project | undefined {
    const bearers = this.byArtifact.get(accessorOf(name)) ?? [];
    return bearers.length === 1 ? bearers[0] : undefined;
  }

  /** Code may give a project a path that its directory does not spell, so there its last name is enough. */
  at(names: readonly string[]): Project | undefined {
    return this.byPath.get(pathOf(names)) ?? (this.isComputed ? this.withArtifact(names.at(-1)) : undefined);
  }

  /** An accessor may go on to a property of the project, such as its path. */
  accessedBy(accessor: readonly string[]): Project | undefined {
    const starts = accessor.map((_, index) => accessor.slice(0, accessor.length - index));
    const [found] = starts.flatMap((names) => this.byAccessor.get(pathOf(names)) ?? []);
    return found ?? (this.isComputed ? this.withArtifact(accessor.at(-1)) : undefined);
  }

  /** The projects whose build files may configure this one: itself, and those above it. */
  configurers(project: Project): Project[] {
    const above = project.names.flatMap((_, length) => this.byPath.get(pathOf(project.names.slice(0, length))) ?? []);
    return [project, ...above];
  }
}

function appliesTo(project: Project, configurer: Project, { subject }: GradleDependency, build: Build): boolean {
  if (typeof subject === 'object') return build.at(namesFrom(configurer, subject.path)) === project;
  return subject === 'allprojects' || (subject === 'itself') === (project === configurer);
}

export async function gradlePackages(reader: WorkspaceReader): Promise<Package[]> {
  const builds: Build[] = [];
  const taken = new Set<string>();
  for (const [directory, settings] of await readBuilds(reader)) {
    const included = await includedProjects(reader, settings);
    const projects = [...included, ...(settings.isComputed ? await foundProjects(reader, directory) : [])];
    const isFirst = (project: Project): boolean => taken.size < taken.add(project.directory).size;
    builds.push(new Build(projects.filter(isFirst), settings.isComputed));
  }
  const isPackage = ({ directory, hasSources }: Project): boolean => directory !== '' || hasSources;
  // A single project is better divided by its directories.
  if (builds.flatMap(({ projects }) => projects.filter(isPackage)).length < 2) return [];

  const needed = builds.flatMap((build) =>
    build.projects.filter(({ manifest }) => reader.wants(manifest)).flatMap((project) => build.configurers(project)),
  );
  const scripts = await reader.parseAll(
    needed.map(({ manifest }) => manifest),
    parseBuildScript,
  );
  const targetOf = (from: Project, build: Build, { target }: GradleDependency): Project | undefined => {
    if ('path' in target) return build.at(namesFrom(from, target.path));
    if ('accessor' in target) return build.accessedBy(target.accessor);
    return builds.flatMap(
      (other, index) => (index > 0 && other !== build && other.withArtifact(target.artifact)) || [],
    )[0];
  };
  const referencesOf = (project: Project, build: Build): Reference[] =>
    build.configurers(project).flatMap((configurer) =>
      (scripts.get(configurer.manifest) ?? []).flatMap((dependency) => {
        const target = appliesTo(project, configurer, dependency, build) && targetOf(project, build, dependency);
        const { name, kind, line } = dependency;
        return target
          ? [{ name, kind, line: configurer === project ? line : 1, to: { manifest: target.manifest } }]
          : [];
      }),
    );
  return builds.flatMap((build) =>
    build.projects.map((project) => ({
      name: isPackage(project) ? pathOf(project.names) : null,
      directory: project.directory,
      manifest: project.manifest,
      references: reader.wants(project.manifest) ? referencesOf(project, build) : [],
    })),
  );
}
