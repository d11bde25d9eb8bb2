import { groupBy, lazy, unique } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { folderOf } from '../model/naming.js';
import { withoutSlash } from '../model/paths.js';
import { directoryInside, type Package, type Reference, type WorkspaceReader } from './reader.js';
import { descendantsOf, elementsAt, fromXml, textAt, type XmlElement } from './xml.js';

const MANIFEST = 'pom.xml';
/** Properties that name each other could otherwise grow without end. */
const LONGEST_VALUE = 1024;

/** Any profile may be active, so each counts like the project itself. */
const everywhere = (project: XmlElement, ...names: string[]): XmlElement[] =>
  [project, ...elementsAt(project, 'profiles', 'profile')].flatMap((part) => elementsAt(part, ...names));

class Pom {
  readonly manifest: string;
  readonly project: XmlElement;
  parent: Pom | undefined;
  private readonly properties = new Map<string, string>();

  constructor(manifest: string, project: XmlElement) {
    this.manifest = manifest;
    this.project = project;
    for (const { children } of everywhere(project, 'properties').reverse())
      for (const { name, text } of children) this.properties.set(name, text.trim());
  }

  /** Itself, and then what it inherits from. */
  get lineage(): Pom[] {
    const lineage = new Set<Pom>();
    for (let pom: Pom | undefined = this; pom && !lineage.has(pom) && lineage.size < LIMITS.nesting; pom = pom.parent)
      lineage.add(pom);
    return [...lineage];
  }

  get name(): string {
    return this.expanded(`${this.property('project.groupId') ?? ''}:${this.property('project.artifactId') ?? ''}`);
  }

  /** Of a dependency, a plugin or a parent. */
  nameIn(element: XmlElement): string {
    return this.expanded(`${textAt(element, 'groupId') ?? ''}:${textAt(element, 'artifactId') ?? ''}`);
  }

  /** A property that nothing here defines stays as it is spelled. */
  expanded(spelled: string): string {
    let text = spelled;
    for (let round = 0; round < LIMITS.nesting && text.length <= LONGEST_VALUE; round += 1) {
      const next = text.replace(
        /\$\{([^${}]+)\}/g,
        (whole, name) => this.property(name)?.slice(0, LONGEST_VALUE) ?? whole,
      );
      if (next === text) break;
      text = next;
    }
    return text;
  }

  /** The POM that a module or a parent's `relativePath` leads to. */
  manifestAt(spelled: string): string[] {
    const path = directoryInside(folderOf(this.manifest), this.expanded(spelled.trim()));
    return path === null ? [] : [path.endsWith('.xml/') ? withoutSlash(path) : path + MANIFEST];
  }

  private property(name: string): string | undefined {
    const [, parent, field] = /^(?:project\.|pom\.)?(parent\.)?(groupId|artifactId)$/.exec(name) ?? [];
    const defined = this.lineage.find(({ properties }) => properties.has(name))?.properties.get(name);
    if (defined !== undefined || field === undefined) return defined;
    return (parent ? undefined : textAt(this.project, field)) ?? textAt(this.project, 'parent', field);
  }
}

const artifactOf = (name: string): string => name.slice(name.lastIndexOf(':') + 1);

/** Finds a POM by its coordinates. Where a group is a property that is defined elsewhere, the artifact decides. */
function finderIn(poms: Iterable<Pom>): (name: string) => Pom | undefined {
  const named = [...poms].map((pom) => ({ pom, name: pom.name }));
  const byArtifact = groupBy(named, ({ name }) => artifactOf(name));
  return (name) => {
    const bearers = byArtifact.get(artifactOf(name)) ?? [];
    const likely = (): typeof named => bearers.filter((bearer) => `${name}${bearer.name}`.includes('${'));
    return (bearers.find((bearer) => bearer.name === name) ?? likely()[0])?.pom;
  };
}

/** The POMs that the root's modules lead to, a level in each batch, and the parents that only a path leads to. */
async function readPoms(reader: WorkspaceReader): Promise<Map<string, Pom | undefined>> {
  const poms = new Map<string, Pom | undefined>();
  for (let next = [...(await reader.existing([MANIFEST]))]; next.length > 0; ) {
    const parsed = await reader.parseAll(next, (source, path) => new Pom(path, fromXml(source, 'project')));
    for (const manifest of next) poms.set(manifest, parsed.get(manifest));
    const all = [...poms.values()].filter((pom) => pom !== undefined);
    const find = finderIn(all);
    for (const pom of all) pom.parent ??= elementsAt(pom.project, 'parent').map((named) => find(pom.nameIn(named)))[0];
    const modules = [...parsed.values()].flatMap((pom) =>
      [
        ...everywhere(pom.project, 'modules', 'module'),
        ...everywhere(pom.project, 'subprojects', 'subproject'),
      ].flatMap(({ text }) => pom.manifestAt(text)),
    );
    const parents = [...parsed.values()].flatMap((pom) =>
      pom.parent || elementsAt(pom.project, 'parent').length === 0
        ? []
        : pom.manifestAt(textAt(pom.project, 'parent', 'relativePath') ?? '..'),
    );
    next = [...(await reader.existing(unique([...modules, ...parents]).filter((path) => !poms.has(path))))];
  }
  return poms;
}

function referencesOf(pom: Pom, find: (name: string) => Pom | undefined): Reference[] {
  const [parent] = elementsAt(pom.project, 'parent');
  const managedIn = ({ project }: Pom): XmlElement[] =>
    everywhere(project, 'dependencyManagement', 'dependencies', 'dependency');
  const managed = lazy(() => groupBy(pom.lineage.flatMap(managedIn), (element) => pom.nameIn(element)));
  const isPlain = (element: XmlElement): boolean =>
    textAt(element, 'classifier') === undefined && (textAt(element, 'type') ?? 'jar') === 'jar';
  const scopeOf = (element: XmlElement): string => {
    const rule = managed()
      .get(pom.nameIn(element))
      ?.find((other) => isPlain(other) === isPlain(element));
    return pom.expanded(textAt(element, 'scope') ?? (rule && textAt(rule, 'scope')) ?? '');
  };
  const reference = (element: XmlElement, placed = element): Reference[] => {
    const name = pom.nameIn(element);
    const manifest = find(name)?.manifest;
    if (manifest === undefined) return [];
    const kind = element.name === 'dependency' && scopeOf(element) === 'test' ? 'development' : 'manifest';
    return [{ name, line: (elementsAt(placed, 'artifactId')[0] ?? placed).line, kind, to: { manifest } }];
  };
  const tools = everywhere(pom.project, 'build', 'plugins', 'plugin').flatMap((plugin) => [
    plugin,
    ...descendantsOf(plugin).filter(({ name }) =>
      /^(?:dependency|path|annotationProcessorPath|artifactItem)$/.test(name),
    ),
  ]);
  const own = [
    ...everywhere(pom.project, 'dependencies', 'dependency'),
    ...managedIn(pom).filter((element) => textAt(element, 'scope') === 'import'),
    ...tools,
    ...(parent ? [parent] : []),
  ];
  const inherited = pom.lineage.slice(1).flatMap(({ project }) => elementsAt(project, 'dependencies', 'dependency'));
  return [
    ...own.flatMap((element) => reference(element)),
    ...inherited.flatMap((element) => reference(element, parent)),
  ];
}

export async function mavenPackages(reader: WorkspaceReader): Promise<Package[]> {
  const poms = await readPoms(reader);
  // The root only aggregates, and a single module is better divided by its directories.
  if (poms.size < 3) return [];
  const find = finderIn([...poms.values()].filter((pom) => pom !== undefined));
  return [...poms].map(([manifest, pom]) => ({
    name: manifest === MANIFEST ? null : (pom?.name ?? null),
    manifest,
    directory: folderOf(manifest),
    references: pom && reader.wants(manifest) ? referencesOf(pom, find) : [],
  }));
}
