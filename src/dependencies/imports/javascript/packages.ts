// What package.json files make of a specifier.

import { resolve as resolveExports } from 'resolve.exports';
import * as z from 'zod/mini';
import { groupBy, lazy } from '../../../model/collections.js';
import { folderOf } from '../../../model/naming.js';
import type { WorkspacePackage } from '../../workspace.js';
import { folderAt, foldersAbove, nearestTo, pathAt } from '../folders.js';
import { type Lookup, memoized } from '../lookup.js';
import { withSources } from './files.js';
import { lenient, readSettings } from './settings.js';

const text = lenient(z.string());
const ranges = lenient(z.record(z.string(), text));
const manifestSchema = z.object({
  name: text,
  source: text,
  types: text,
  typings: text,
  module: text,
  main: text,
  exports: z.optional(z.unknown()),
  imports: z.optional(z.unknown()),
  peerDependencies: ranges,
  optionalDependencies: ranges,
  devDependencies: ranges,
  dependencies: ranges,
});

type Manifest = z.infer<typeof manifestSchema> & { folder: string };

/** We cannot know who runs the code, so each is tried. */
const CONDITIONS = [
  ['source', 'development'],
  ['types', 'import'],
  ['import', 'node'],
  ['require', 'node'],
  ['browser'],
];

function targetsOf({ exports, imports }: Manifest, entry: string): string[] {
  return CONDITIONS.flatMap((conditions) => {
    try {
      return resolveExports({ name: '\0', exports, imports }, entry, { conditions, unsafe: true }) ?? [];
    } catch {
      // That is how it says that the map has no such entry.
      return [];
    }
  });
}

function rangeOf(manifest: Manifest, name: string): string | undefined {
  const { dependencies, devDependencies, optionalDependencies, peerDependencies } = manifest;
  const kinds = [dependencies, devDependencies, optionalDependencies, peerDependencies];
  return kinds.find((kind) => kind && Object.hasOwn(kind, name))?.[name];
}

export class NodePackages {
  private readonly lookup: Lookup;
  private readonly members: () => Promise<{ byName: Map<string | null, WorkspacePackage[]>; folders: Set<string> }>;

  constructor(lookup: Lookup, packages: () => Promise<readonly WorkspacePackage[]>) {
    this.lookup = lookup;
    this.members = lazy(async () => {
      const all = await packages();
      return { byName: groupBy(all, ({ name }) => name), folders: new Set(all.map(({ directory }) => directory)) };
    });
  }

  private readonly manifestIn = memoized(async (folder): Promise<Manifest> => {
    return { ...(await readSettings(this.lookup, `${folder}package.json`, manifestSchema)), folder };
  });

  /** Nearest first. */
  private readonly manifestsAbove = memoized(async (folder) => {
    const paths = await this.lookup.files(foldersAbove(folder).map((above) => `${above}package.json`));
    return Promise.all(paths.map(folderOf).map(this.manifestIn));
  });

  /** For `#name`: paths from the folder, which start with a dot, and other specifiers. */
  async privateTargets(folder: string, specifier: string): Promise<{ home: string; targets: string[] }> {
    const manifest = (await this.manifestsAbove(folder)).find(({ imports }) => imports !== undefined);
    return { home: manifest?.folder ?? '', targets: manifest ? targetsOf(manifest, specifier) : [] };
  }

  /** The folder of the package that a bare specifier names, and the path in it. */
  async locate(folder: string, specifier: string): Promise<{ home: string; subpath: string } | null> {
    const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
    const home = await this.folderOfPackage(folder, name);
    return home === null ? null : { home, subpath: specifier.slice(name.length + 1) };
  }

  private async folderOfPackage(folder: string, name: string): Promise<string | null> {
    const manifests = await this.manifestsAbove(folder);
    // One with no name only sets the "type" of a part of a package.
    const own = manifests.find((above) => above.name || above.dependencies || above.devDependencies);
    const declarer = manifests.find((above) => rangeOf(above, name) !== undefined);
    if (own?.name === name && declarer !== own) return own.folder;
    const range = (declarer && rangeOf(declarer, name)) ?? '';
    const path = /^(?:(?:link|file|portal):|workspace:(?=\.)|(?=\.))(.+)/.exec(range)?.[1];
    if (declarer && path !== undefined) return folderAt(declarer.folder, path);
    const { byName, folders } = await this.members();
    // A fixture or template with a manifest of its own installs from the registry.
    const isMember = own === undefined || own.folder === '' || folders.has(own.folder);
    if (!isMember && !(declarer === own && range.startsWith('workspace:'))) return null;
    const real = /^(?:npm|workspace):((?:@[^@/]+\/)?[^@/]+)@/.exec(range)?.[1] ?? name;
    const bearers = nearestTo(folder, byName.get(real) ?? [], ({ directory }) => directory);
    return bearers.map(({ directory }) => directory).sort((a, b) => a.length - b.length)[0] ?? null;
  }

  /** The files that a package's subpath may be, or be built from. */
  async filesFor(home: string, subpath: string): Promise<string[]> {
    const manifest = await this.manifestIn(home);
    const { source, types, typings, module, main } = manifest;
    const entries = subpath === '' ? [source, types, typings, module, main].filter((entry) => entry !== undefined) : [];
    const spelled = new Set([...targetsOf(manifest, subpath === '' ? '.' : `./${subpath}`), ...entries, subpath]);
    const paths = [...spelled].flatMap((each) => pathAt('', each) ?? []);
    return [...paths.map((path) => home + path), ...paths.flatMap((path) => withSources(home, path))];
  }
}
