// Finds who declares a name in a Java or Kotlin package. Paths say where to look, and only those files are read.

import { addTo, groupBy, unique, uniqueBy } from '../../../model/collections.js';
import { baseNameOf, folderOf } from '../../../model/naming.js';
import { type Lookup, memoized } from '../lookup.js';
import { isKotlin, readJvmSource } from './source.js';

export interface JvmFile {
  path: string;
  package: string;
  /** Those that another file can use. */
  names: ReadonlySet<string>;
}

/** The files that declare a name. */
export type Finder = (name: string) => Promise<JvmFile[]>;

/** Sources that no build compiles: a test's input, or a template. */
export const isData = (path: string): boolean => /(?:^|\/)(?:src\/[^/]+\/resources|test[dD]ata)\//.test(path);

const DOMAIN = /^(?:com|org|net|edu|gov|dev|[a-z]{2})[./]/;

/** The start that the packages of one code base share: `com.acme`, or `shop`. */
export const familyOf = (name: string): string => name.split('.', DOMAIN.test(name) ? 2 : 1).join('.');

/** A file's folder, from its source folder on. */
const folderInSources = (path: string): string =>
  folderOf(path).replace(/^(?:.*?\/)??src\/(?:[^/]+\/(?:java|kotlin)\/)?/, '');

export class JvmPackages {
  private readonly lookup: Lookup;
  private readonly byFileName: Map<string, string[]>;
  private readonly byFolderName: Map<string, string[]>;
  private readonly kotlinByFolder: Map<string, string[]>;

  constructor(lookup: Lookup, files: readonly string[]) {
    const sources = files.filter((path) => /\.(?:java|kt)$/.test(path) && !isData(path));
    this.lookup = lookup;
    this.byFileName = groupBy(sources, (path) => baseNameOf(path).split('.', 1).join());
    this.byFolderName = groupBy(sources, (path) => baseNameOf(folderOf(path)));
    this.kotlinByFolder = groupBy(sources.filter(isKotlin), folderInSources);
  }

  private readonly read = memoized(async (path): Promise<JvmFile> => {
    const source = readJvmSource((await this.lookup.text(path)) ?? '', path);
    const names = new Set(source.declarations.filter(({ isShared }) => isShared).map(({ name }) => name));
    return { path, package: source.package, names };
  });

  private async among(paths: readonly string[], wanted: string): Promise<JvmFile[]> {
    return (await Promise.all(paths.map(this.read))).filter((file) => file.package === wanted);
  }

  /** The files in folders that are named like a package. Where some spell all of it, only those. */
  private inFoldersOf(name: string): string[] {
    const files = this.byFolderName.get(name.slice(name.lastIndexOf('.') + 1)) ?? [];
    // Kotlin leaves out the start of the package, but a folder with a domain in it spells a whole one.
    return files.filter((path) => spells(path, name) || (isKotlin(path) && !DOMAIN.test(folderInSources(path))));
  }

  private readonly kotlinInFoldersOf = memoized((name) => this.among(this.inFoldersOf(name).filter(isKotlin), name));

  /** Kotlin files whose folder says nothing of their package. */
  private readonly misplaced = memoized(async (family) => {
    const isSpelled = (folder: string): boolean => DOMAIN.test(folder) || folder.startsWith(`${family}/`);
    const paths = [...this.kotlinByFolder].flatMap(([folder, files]) => (isSpelled(folder) ? [] : files));
    return groupBy(await Promise.all(paths.map(this.read)), (file) => file.package);
  });

  /** Those that declare a name, among the files named after it and the Kotlin files in the package's folders. */
  async declaring(wanted: string, name: string): Promise<JvmFile[]> {
    const namesakes = this.byFileName.get(name) ?? [];
    const placed = namesakes.filter((path) => spells(path, wanted));
    const found = await Promise.all([
      this.among(placed.length > 0 ? placed : namesakes, wanted),
      this.kotlinInFoldersOf(wanted),
    ]);
    return unique(found.flat()).filter(({ names }) => names.has(name));
  }

  /** The same for many packages at once. Those in `searched` are also looked for among the misplaced files. */
  async finderIn(wanted: readonly string[], searched: readonly string[]): Promise<Finder> {
    const packages = new Set(wanted);
    const kotlin = await Promise.all([
      ...wanted.map(this.kotlinInFoldersOf),
      ...searched.map((name) => this.misplacedIn(name)),
    ]);
    const byName = new Map<string, JvmFile[]>();
    for (const file of kotlin.flat()) for (const name of file.names) addTo(byName, name, file);
    return async (name) => {
      const namesakes = await Promise.all((packages.size > 0 ? (this.byFileName.get(name) ?? []) : []).map(this.read));
      const declaring = namesakes.filter((file) => packages.has(file.package) && file.names.has(name));
      return unique([...declaring, ...(byName.get(name) ?? [])]);
    };
  }

  /** The Kotlin files of a package that lie where this file does, in any source folder. */
  mirroring(path: string, wanted: string): Promise<JvmFile[]> {
    return this.mirrored(`${wanted} ${folderInSources(path)}`);
  }

  private readonly mirrored = memoized((key) => {
    const space = key.indexOf(' ');
    return this.among(this.kotlinByFolder.get(key.slice(space + 1)) ?? [], key.slice(0, space));
  });

  /** It reads many files, so it is a last resort. */
  async misplacedIn(wanted: string): Promise<JvmFile[]> {
    return (await this.misplaced(familyOf(wanted))).get(wanted) ?? [];
  }

  /** One file from each folder of a package. */
  readonly samplesOf = memoized((wanted) => {
    const named = this.byFolderName.get(wanted.slice(wanted.lastIndexOf('.') + 1)) ?? [];
    const usual = this.inFoldersOf(wanted);
    return this.among(uniqueBy(usual.length > 0 ? usual : named, folderOf), wanted);
  });
}

const spells = (path: string, name: string): boolean => `/${folderOf(path)}`.endsWith(`/${name.replaceAll('.', '/')}/`);
