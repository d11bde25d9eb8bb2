// What the readers of every kind of workspace share.

import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Tree } from '../git/tree.js';
import { LIMITS } from '../model/limits.js';
import { folderOf } from '../model/naming.js';
import { directoriesOf, withoutSlash } from '../model/paths.js';
import { ManifestFault, type ManifestText, parseManifest } from './manifest.js';

export interface Manifest {
  name: string | null;
  /** By name, of every kind. */
  dependencies: string[];
}

export interface Package extends Manifest {
  /** With a closing slash, or empty for the project root. */
  directory: string;
  manifest: string;
}

/** A path as a manifest spells it, as a directory of the project: empty, or with a closing slash. */
export function directoryAt(from: string, spelled: string): string {
  const path = withoutSlash(posix.join(from || '.', spelled.replaceAll('\\', '/')));
  return path === '.' ? '' : `${path}/`;
}

export class WorkspaceReader {
  readonly notes: string[] = [];
  private readonly tree: Tree;
  private readonly root: string;
  private readonly files: readonly string[];

  constructor(tree: Tree, root: string, files: readonly string[]) {
    this.tree = tree;
    this.root = root;
    this.files = files;
  }

  async parse<T>(path: string, parser: (source: ManifestText) => T): Promise<T | null> {
    const content = (await this.tree.read([path], LIMITS.fileBytes)).get(path);
    return content ? parseManifest(this.root + path, content, parser) : null;
  }

  /** The files of this name in the directories that some patterns list. */
  matching(patterns: readonly string[], name: string, { dot = true } = {}): string[] {
    const exact = new Set(patterns.map((pattern) => directoryAt('', pattern).normalize() + name));
    const matches = picomatch([...exact], { dot, windows: false, nonegate: true });
    // macOS takes an accent for the same whether or not it is composed with its letter.
    const isListed = (path: string): boolean => exact.has(path) || matches(path);
    return this.files.filter((path) => (path === name || path.endsWith(`/${name}`)) && isListed(path.normalize()));
  }

  /** A package inside another may be a test's fixture that is broken on purpose, so its faults only earn a note. */
  async packages<T extends Manifest>(
    manifests: readonly string[],
    parser: (source: ManifestText) => T,
  ): Promise<(Package & Partial<T>)[]> {
    const contents = await this.tree.read(manifests, LIMITS.fileBytes);
    const directories = new Set(manifests.map(folderOf));
    const parsed = (manifest: string): T | undefined => {
      const content = contents.get(manifest);
      try {
        return content && parseManifest(this.root + manifest, content, parser);
      } catch (error) {
        const isNested = directoriesOf(manifest)
          .slice(0, -1)
          .some((above) => directories.has(above));
        if (!(error instanceof ManifestFault && isNested)) throw error;
        this.notes.push(`${error.fault}, so its dependencies were left out`);
        return undefined;
      }
    };
    return manifests.map((manifest) => {
      const read: Partial<T> = parsed(manifest) ?? {};
      return { name: null, dependencies: [], ...read, manifest, directory: folderOf(manifest) };
    });
  }
}
