// The directories that `init` made Modules for and that no longer hold what they did, each as it last was.
import { readPackages, type WorkspacePackage } from '../../../dependencies/workspace.js';
import { CommitTree } from '../../../git/commit-tree.js';
import { lastCommitChanging, lastCommitsHolding } from '../../../git/former-paths.js';
import { sameEntry, subtree, type Tree, type TreeEntry } from '../../../git/tree.js';
import { unique } from '../../../model/collections.js';
import { literalGlob } from '../../../model/formats/globs.js';
import { LIMITS } from '../../../model/limits.js';
import { type Ecosystem, ecosystemOf } from '../../../model/manifests.js';
import { folderOf } from '../../../model/naming.js';
import { directoriesOf, isDirectory, metadataPath, withoutSlash } from '../../../model/paths.js';
import type { ProjectPlan } from '../../plan.js';
import { directoryOf, originIn, readOrigins } from '../origin.js';
import { GATE_AREA } from '../plots.js';

/** The working tree. Paths here are from the project root. */
export interface Present {
  files: ReadonlyMap<string, TreeEntry>;
  directories: ReadonlySet<string>;
  /** The outermost ones, by directory. */
  packages: ReadonlyMap<string, WorkspacePackage>;
  /** Those inside them too. */
  members: readonly WorkspacePackage[];
}

/** The project at an earlier commit. */
export class Past {
  readonly top: Tree;
  readonly tree: Tree;
  private readonly root: string;
  private readonly packages = new Map<Ecosystem, WorkspacePackage[]>();

  constructor({ checkout, root }: ProjectPlan, commit: string) {
    this.top = new CommitTree(checkout.objects, commit);
    this.tree = subtree(this.top, root);
    this.root = root;
  }

  async packageAt(directory: string, files: Iterable<string>): Promise<WorkspacePackage | undefined> {
    const manifests = [...files].filter((file) => folderOf(file) === directory);
    for (const ecosystem of unique(manifests.flatMap((file) => ecosystemOf(file) ?? []))) {
      const packages = this.packages.get(ecosystem) ?? (await readPackages(this.tree, this.root, ecosystem)).packages;
      this.packages.set(ecosystem, packages);
      const found = packages.find((member) => member.directory === directory);
      if (found) return found;
    }
    return undefined;
  }
}

interface Home {
  module: string;
  directory: string;
  /** Whether the Module was made for it as a package. */
  isPackage: boolean;
}

export interface Departure extends Home {
  /** Null where the history does not have the directory. */
  past: Past | null;
  files: ReadonlyMap<string, TreeEntry>;
  package?: WorkspacePackage;
}

/** Each derived Module's own directory, and those that it has elsewhere, such as one of tests. */
async function homesOf(plan: ProjectPlan, present: Present): Promise<Home[]> {
  const { project } = await plan.project();
  const origins = await readOrigins(plan);
  const taken = new Set([...origins.values()].map(directoryOf));
  const hasArrivals = [...present.packages.keys()].some((directory) => !taken.has(directory));
  return [...origins].flatMap(([module, origin]) => {
    const directory = directoryOf(origin);
    const entries = project.entriesOf(module).map(({ entry }) => entry);
    // A Module that outlived its package would otherwise cost every update a walk through the history.
    if (!directory || directory === GATE_AREA.directory || (entries.length === 0 && !hasArrivals)) return [];
    const others = entries.filter((entry) => isDirectory(entry) && !entry.startsWith(directory));
    return [
      { module, directory, isPackage: origin.package !== undefined },
      ...others.map((other) => ({ module, directory: other, isPackage: false })),
    ];
  });
}

/** Whether the Module had this directory at that commit too, and so has not been moved to it since. */
async function wasAtHome(plan: ProjectPlan, past: Past, { module, directory }: Home): Promise<boolean> {
  const file = metadataPath((await plan.project()).project.modules.get(module)?.mainDocument ?? '');
  const content = (await past.tree.read([file], LIMITS.fileBytes)).get(file);
  return content !== undefined && 'bytes' in content && directoryOf(originIn(content.bytes)) === directory;
}

/** A directory that is still there has been left if it has lost most of its files, or its package has another name. */
async function departureFrom(plan: ProjectPlan, present: Present, home: Home, past: Past): Promise<Departure | null> {
  const { directory } = home;
  const files = await past.tree.list([withoutSlash(directory)]);
  const now = present.members.find((member) => member.directory === directory);
  if (now && sameEntry(files.get(now.manifest) ?? null, present.files.get(now.manifest) ?? null)) return null;
  const departure = { ...home, past, files, package: await past.packageAt(directory, files.keys()) };
  if (!present.directories.has(directory)) return files.size > 0 ? departure : null;
  const lost = [...files.keys()].filter((file) => !present.files.has(file));
  const hasLeft = departure.package ? departure.package.name !== now?.name : lost.length * 2 > files.size;
  return hasLeft && (await wasAtHome(plan, past, home)) ? departure : null;
}

export async function presentOf(plan: ProjectPlan, packages: readonly WorkspacePackage[]): Promise<Present> {
  const files = await plan.files();
  const outermost = packages.filter(({ directory, outermost }) => directory !== '' && directory === outermost);
  return {
    files,
    members: packages,
    directories: new Set([...files.keys()].flatMap(directoriesOf)),
    packages: new Map(outermost.toReversed().map((member) => [member.directory, member])),
  };
}

/** Looks at the last commit that has a directory, and at the last that changed metadata, when the map was likely true. */
export async function findDepartures(plan: ProjectPlan, present: Present): Promise<Departure[]> {
  const { checkout, root } = plan;
  const homes = await homesOf(plan, present);
  if (homes.length === 0) return [];
  const pathOf = ({ directory }: Home): string => root + withoutSlash(directory);
  const gone = homes.filter(({ directory }) => !present.directories.has(directory));
  const latest = await lastCommitsHolding(checkout, gone.map(pathOf));
  const mapped = await lastCommitChanging(checkout, [`${literalGlob(root)}**/module.md.json`]);
  const pasts = new Map<string, Past>();
  const departures: Departure[] = [];
  for (const home of homes) {
    const versions: Departure[] = [];
    for (const commit of unique([latest.get(pathOf(home)) ?? checkout.head ?? [], mapped ?? []].flat())) {
      const past = pasts.get(commit) ?? new Past(plan, commit);
      pasts.set(commit, past);
      versions.push(...[(await departureFrom(plan, present, home, past)) ?? []].flat());
    }
    // A move over several commits leaves only a remnant in the last of them.
    const most = Math.max(0, ...versions.map(({ files }) => files.size));
    const fullest = versions.find(({ files }) => files.size * 2 > most);
    if (fullest) departures.push(fullest);
    else if (gone.includes(home)) departures.push({ ...home, past: null, files: new Map() });
  }
  return departures;
}
