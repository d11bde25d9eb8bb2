// What the readers of every kind of workspace share.

import { posix } from 'node:path';
import { type Content, type Tree, unlessDirectory } from '../git/tree.js';
import { lazy, unique } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { folderOf } from '../model/naming.js';
import { withoutSlash } from '../model/paths.js';
import { ManifestFault, type ManifestText, parseManifest } from './manifest.js';
import { candidatesFor, matcherOf } from './patterns.js';

/** A dependency as a manifest states it. It may well lead out of the project. */
export interface Reference {
  /** As the manifest spells it. */
  name: string;
  line: number;
  kind: 'manifest' | 'development';
  to: { name: string } | { directory: string } | { manifest: string };
}

export interface Manifest {
  name: string | null;
  references: Reference[];
}

export interface Package extends Manifest {
  /** With a closing slash, or empty for the project root. */
  directory: string;
  manifest: string;
  /** Found by its file's name alone, so it may be a fixture that is broken on purpose. */
  isUnlisted?: boolean;
}

/** A path as a manifest spells it, as a directory of the project: empty, or with a closing slash. */
export function directoryAt(from: string, spelled: string): string {
  const path = withoutSlash(posix.join(from || '.', spelled.replaceAll('\\', '/')));
  return path === '.' ? '' : `${path}/`;
}

/** The same, or null for a path that is absolute or leads out of the project. */
export function directoryInside(from: string, spelled: string): string | null {
  const directory = directoryAt(from, spelled);
  return /^(?:[/\\~]|[a-z]:)/i.test(spelled) || directory.startsWith('../') ? null : directory;
}

/** Where a dependency that is given by path leads. Outside the project that is nowhere, whatever its name. */
export function byPath(from: string, spelled: string): Reference['to'][] {
  const directory = directoryInside(from, spelled);
  return directory === null ? [] : [{ directory }];
}

const FIXTURES =
  /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third[_-]?party|(?:[^/]*[._-])?(?:fixtures?|templates?|snapshots?)_*|test[._-]?(?:assets|cases|data|files|fixtures|projects|resources)|resources)\//i;

/** Whether a directory is for fixtures, templates or other people's code, or lies in one. */
export const isFixtureFolder = (directory: string): boolean => FIXTURES.test(directory);

/** A package's own directory may have any name. */
export const isAmongFixtures = (manifest: string): boolean =>
  isFixtureFolder(folderOf(withoutSlash(folderOf(manifest))));

export interface ReaderOptions {
  /** Every file of the tree, where the caller has listed it already. */
  files?: readonly string[];
  /** The manifests whose references are asked for, where those are not all. */
  wanted?: ReadonlySet<string>;
  /** Finds only the packages that the first release did: none of Maven, Gradle, .NET or Rush, and none that is negated. */
  isCoarse?: boolean;
}

/** Throws for no manifest: one that is broken reads as missing, and is listed in `faults`. */
export class WorkspaceReader {
  /** By path from the project root. */
  readonly faults = new Map<string, ManifestFault>();
  readonly tree: Tree;
  /** Slow in a large tree. */
  readonly allFiles: () => Promise<readonly string[]>;
  readonly wants: (manifest: string) => boolean;
  readonly isCoarse: boolean;
  private readonly root: string;
  private readonly contents = new Map<string, Content | undefined>();

  constructor(tree: Tree, root: string, { files, wanted, isCoarse = false }: ReaderOptions) {
    this.isCoarse = isCoarse;
    this.tree = tree;
    this.root = root;
    this.allFiles = lazy(async () => files ?? [...(await tree.list([''])).keys()].sort());
    this.wants = (manifest) => wanted?.has(manifest) ?? true;
  }

  /** Reads some files in one batch, ahead of parsing them. In a blobless clone each batch is a request. */
  async load(paths: readonly string[]): Promise<void> {
    const unread = unique(paths).filter((path) => !this.contents.has(path));
    if (unread.length === 0) return;
    const contents = await this.tree.read(unread, LIMITS.fileBytes);
    for (const path of unread) this.contents.set(path, contents.get(path));
  }

  /** Those of the files that exist and have no fault. */
  async parseAll<T>(
    paths: readonly string[],
    parser: (source: ManifestText, path: string) => T,
  ): Promise<Map<string, T>> {
    await this.load(paths);
    const parsed = new Map<string, T>();
    for (const path of unique(paths)) {
      const content = this.contents.get(path);
      try {
        if (content)
          parsed.set(
            path,
            parseManifest(this.root + path, content, (source) => parser(source, path)),
          );
      } catch (error) {
        if (!(error instanceof ManifestFault)) throw error;
        this.faults.set(path, this.faults.get(path) ?? error);
      }
    }
    return parsed;
  }

  async parse<T>(path: string, parser: (source: ManifestText) => T): Promise<T | undefined> {
    return (await this.parseAll([path], parser)).get(path);
  }

  async existing(files: readonly string[]): Promise<Set<string>> {
    const entries = await this.tree.find(files);
    return new Set(files.filter((path) => unlessDirectory(entries.get(path))));
  }

  /** The files of this name in the directories that some patterns list, at or below `from`. */
  async matching(patterns: readonly string[], name: string, { dot = true, from = '' } = {}): Promise<string[]> {
    const directories = patterns.map((pattern) => directoryAt('', pattern));
    const isListed = listedBy(patterns, name, dot);
    const candidates = await candidatesFor(this.tree, from, directories, name);
    return candidates.filter((path) => isListed(path.slice(from.length)));
  }

  /** A broken manifest still makes a package, with no name. */
  async packages<T extends Manifest>(
    manifests: readonly string[],
    parser: (source: ManifestText, directory: string) => T,
  ): Promise<(Package & Partial<T>)[]> {
    const parsed = await this.parseAll(manifests, (source, path) => parser(source, folderOf(path)));
    return unique(manifests).map((manifest) => {
      const read: Partial<T> = parsed.get(manifest) ?? {};
      return { name: null, references: [], ...read, manifest, directory: folderOf(manifest) };
    });
  }
}

/** Tests for a file of this name in a directory that some patterns list. */
export const listedBy = (patterns: readonly string[], name: string, dot = true): ((path: string) => boolean) =>
  matcherOf(
    patterns.map((pattern) => directoryAt('', pattern) + name),
    dot,
  );
