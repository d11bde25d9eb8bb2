// .NET has no list of projects that must be whole, so they are found by their files' names.
import { posix } from 'node:path';
import { unique } from '../model/collections.js';
import { ecosystemOf } from '../model/manifests.js';
import { folderOf } from '../model/naming.js';
import { directoriesOf, foldPath, withoutSlash } from '../model/paths.js';
import type { ManifestText } from './manifest.js';
import { matcherOf } from './patterns.js';
import {
  directoryInside,
  isAmongFixtures,
  isFixtureFolder,
  type Package,
  type Reference,
  type WorkspaceReader,
} from './reader.js';
import { descendantsOf, elementsAt, fromXml, type XmlElement } from './xml.js';

/** At the root, or one directory down. */
const SOLUTION = /^(?:[^/]+\/)?[^/]+\.slnx?$/i;
const EXAMPLES = /(?:^|\/)(?:examples?|samples?|demos?|docs?)\//i;
const TEMPLATE_MARK = '.template.config/template.json';
/** MSBuild adds the nearest file of each of these names to a project. */
const SHARED_FILES = ['Directory.Build.props', 'Directory.Build.targets'];

/** Folded, as on Windows, where these paths are mostly written. */
function pathAt(directory: string, spelled: string): string[] {
  const path = directoryInside(directory, spelled);
  return path === null ? [] : [foldPath(withoutSlash(path))];
}

function projectsIn(source: ManifestText, solution: string): string[] {
  const spelled = /x$/i.test(solution)
    ? descendantsOf(fromXml(source, 'Solution')).flatMap(({ attributes }) => attributes.get('Path') ?? [])
    : source.text.split('\n').flatMap((line) => (/^\s*Project\(/.test(line) && line.split('"')[5]) || []);
  return spelled.flatMap((path) => pathAt(folderOf(solution), path));
}

interface BuildFile {
  path: string;
  /** Every element in it. */
  elements: XmlElement[];
}

/** Stands for the project root in a property's value, where MSBuild has an absolute path. */
const ROOT = '\0/';
const LONGEST_VALUE = 4096;

/** The paths that a project's references name, with its properties filled in. Conditions are taken to hold. */
function referencedPaths(manifest: string, files: readonly BuildFile[]): Omit<Reference & { path: string }, 'to'>[] {
  const directory = folderOf(manifest);
  const properties = new Map([
    ['msbuildprojectdirectory', ROOT + directory],
    ['projectdir', ROOT + directory],
    ['solutiondir', ROOT],
  ]);
  const expanded = (text: string, { path }: BuildFile): string => {
    properties.set('msbuildthisfiledirectory', ROOT + folderOf(path));
    const filled = text
      .slice(0, LONGEST_VALUE)
      .replace(/\$\((\w+)\)/g, (whole, name) => properties.get(name.toLowerCase()) ?? whole);
    return filled.slice(0, LONGEST_VALUE).trim();
  };
  for (const file of files)
    for (const group of file.elements.filter(({ name }) => name === 'PropertyGroup'))
      for (const { name, text } of group.children) properties.set(name.toLowerCase(), expanded(text, file));
  return files.flatMap((file) =>
    file.elements
      .filter(({ name }) => name.toLowerCase() === 'projectreference')
      .flatMap(({ attributes, line }) =>
        (attributes.get('Include') ?? '').split(';').flatMap((spelled) => {
          const filled = expanded(spelled, file).replaceAll('%20', ' ');
          const paths = filled.startsWith(ROOT)
            ? pathAt('', `./${filled.slice(ROOT.length)}`)
            : pathAt(directory, filled);
          const place = { name: spelled.trim(), line: file.path === manifest ? line : 1, kind: 'manifest' as const };
          return paths.map((path) => ({ ...place, path }));
        }),
      ),
  );
}

function parseBuildFile(source: ManifestText, path: string): BuildFile {
  const project = fromXml(source, 'Project');
  if (ecosystemOf(path) === 'dotnet') return { path, elements: descendantsOf(project) };
  // A shared file's conditions pick among its projects, and cannot be evaluated here.
  const isCertain = ({ attributes }: XmlElement): boolean => !attributes.has('Condition');
  const items = elementsAt(project, 'ItemGroup')
    .filter(isCertain)
    .flatMap(({ children }) => children.filter(isCertain));
  return { path, elements: [...elementsAt(project, 'PropertyGroup'), ...items] };
}

export async function dotnetPackages(reader: WorkspaceReader): Promise<Package[]> {
  const files = await reader.allFiles();
  const found = files.filter((path) => /proj$/i.test(path) && ecosystemOf(path) === 'dotnet');
  if (found.length < 2) return [];
  const existing = new Set(files);
  const nearest = (manifest: string, name: string): string | undefined =>
    ['', ...directoriesOf(manifest)].map((above) => above + name).findLast((path) => existing.has(path));
  const buildFilesOf = (manifest: string): string[] => {
    const [props, targets] = SHARED_FILES.map((name) => nearest(manifest, name));
    return [props, manifest, targets].filter((path) => path !== undefined);
  };

  const solutions = files.filter(
    (path) => SOLUTION.test(path) && !isFixtureFolder(folderOf(path)) && !EXAMPLES.test(path),
  );
  await reader.load([...solutions, ...found.filter(reader.wants).flatMap(buildFilesOf)]);
  const listed = new Set([...(await reader.parseAll(solutions, projectsIn)).values()].flat());
  const isListed = (manifest: string): boolean => listed.has(foldPath(manifest));
  const isTemplate = (manifest: string): boolean =>
    Boolean(nearest(manifest, TEMPLATE_MARK)?.slice(0, -TEMPLATE_MARK.length));
  const projects = found.filter((path) => isListed(path) || !(isAmongFixtures(path) || isTemplate(path)));
  // A repository in another language may have examples in C#.
  if (unique(projects.filter((path) => !EXAMPLES.test(path) || isListed(path)).map(folderOf)).length < 2) return [];

  const parsed = await reader.parseAll(projects.filter(reader.wants).flatMap(buildFilesOf), parseBuildFile);
  const byPath = new Map(projects.map((manifest) => [foldPath(manifest), manifest]));
  const projectsAt = (path: string): string[] =>
    (path.includes('*') ? [...byPath.keys()].filter(matcherOf([path])) : [path]).flatMap(
      (key) => byPath.get(key) ?? [],
    );
  const referencesOf = (from: string): Reference[] =>
    referencedPaths(
      from,
      buildFilesOf(from).flatMap((path) => parsed.get(path) ?? []),
    ).flatMap(({ path, ...place }) => projectsAt(path).map((manifest) => ({ ...place, to: { manifest } })));
  return projects.map((manifest) => ({
    name: posix.parse(manifest).name,
    manifest,
    directory: folderOf(manifest),
    isUnlisted: !isListed(manifest),
    references: parsed.has(manifest) ? referencesOf(manifest) : [],
  }));
}
