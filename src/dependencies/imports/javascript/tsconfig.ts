// What the tsconfig.json or jsconfig.json of a file makes of a bare specifier.

import { createPathsMatcher } from 'get-tsconfig';
import * as z from 'zod/mini';
import { folderOf } from '../../../model/naming.js';
import { asFolder, foldersAbove, pathAt } from '../folders.js';
import { type Lookup, memoized } from '../lookup.js';
import { lenient, readSettings } from './settings.js';

const texts = z.array(z.string());
const tsconfigSchema = z.object({
  extends: lenient(z.union([z.string(), texts])),
  files: lenient(texts),
  include: lenient(texts),
  references: lenient(z.array(z.object({ path: z.string() }))),
  compilerOptions: lenient(z.object({ baseUrl: lenient(z.string()), paths: lenient(z.record(z.string(), texts)) })),
});

type Tsconfig = z.infer<typeof tsconfigSchema>;

interface Project {
  /** The paths that a specifier may stand for, in order. */
  pathsFor(specifier: string): string[];
  holds(file: string): boolean;
  references: string[];
}

/** The files that `extends` may mean when it names a package. */
export type PackageConfig = (folder: string, specifier: string) => Promise<string[]>;

/** The matcher works on absolute paths. */
const TOP = '/project-root/';
const CONFIG_DIR = /^\$\{configDir\}\/?/;

export const configsAt = (path: string): string[] => [path, `${path}.json`, `${asFolder(path)}tsconfig.json`];

export const tsconfigReader = (lookup: Lookup): ((path: string) => Promise<Tsconfig | null>) =>
  memoized((path) => readSettings(lookup, path, tsconfigSchema));

export class Tsconfigs {
  private readonly lookup: Lookup;
  private readonly read: (path: string) => Promise<Tsconfig | null>;
  private readonly inPackage: PackageConfig;

  constructor(lookup: Lookup, read: (path: string) => Promise<Tsconfig | null>, inPackage: PackageConfig) {
    this.lookup = lookup;
    this.read = read;
    this.inPackage = inPackage;
  }

  async pathsFor(file: string, specifier: string): Promise<string[]> {
    return (await this.projectOf(file))?.pathsFor(specifier) ?? [];
  }

  private readonly nearest = memoized((folder) =>
    this.lookup.firstFile(foldersAbove(folder).flatMap((above) => [`${above}tsconfig.json`, `${above}jsconfig.json`])),
  );

  /** The nearest, unless it leaves the file to a project that it refers to. */
  private readonly projectOf = memoized(async (file) => {
    const nearest = await this.nearest(folderOf(file));
    if (nearest === null) return null;
    const seen = new Set([nearest]);
    for (let level = [nearest]; level.length > 0; ) {
      const projects = await Promise.all(level.map(this.projectAt));
      const holder = projects.find((project) => project.holds(file));
      if (holder) return holder;
      level = projects.flatMap(({ references }) => references).filter((path) => !seen.has(path) && seen.add(path));
    }
    return this.projectAt(nearest);
  });

  private async located(folder: string, spelled: string): Promise<string[]> {
    const path = pathAt(folder, spelled);
    return path === null ? [] : (await this.lookup.files(configsAt(path))).slice(0, 1);
  }

  /** A config and all that it extends, the one that prevails first. One that is absent is generated or installed. */
  private async chainOf(path: string): Promise<Map<string, Tsconfig>> {
    const chain = new Map<string, Tsconfig>();
    const unread = [path];
    for (let next = unread.pop(); next !== undefined; next = unread.pop()) {
      const config = chain.has(next) ? null : await this.read(next);
      if (config === null) continue;
      chain.set(next, config);
      const folder = folderOf(next);
      for (const base of [config.extends ?? []].flat()) {
        const found = base.startsWith('.')
          ? await this.located(folder, base)
          : await this.lookup.files(await this.inPackage(folder, base));
        unread.push(...found.slice(0, 1));
      }
    }
    return chain;
  }

  private readonly projectAt = memoized(async (path): Promise<Project> => {
    const chain = await this.chainOf(path);
    const home = folderOf(path);
    const inherited = <T>(pick: (config: Tsconfig) => T | undefined): { value: T; folder: string } | undefined =>
      [...chain].flatMap(([at, config]) => {
        const value = pick(config);
        return value === undefined ? [] : [{ value, folder: folderOf(at) }];
      })[0];
    const placed = (folder: string, spelled: string): string | null =>
      pathAt(CONFIG_DIR.test(spelled) ? home : folder, spelled.replace(CONFIG_DIR, ''));

    const listed = [inherited(({ files }) => files), inherited(({ include }) => include)].filter((list) => !!list);
    const patterns = listed.flatMap(({ folder, value }) => value.flatMap((spelled) => placed(folder, spelled) ?? []));
    // What comes before a pattern's first wildcard is enough to tell projects apart.
    const starts = listed.length === 0 ? [home] : patterns.map((pattern) => pattern.split(/[*?]/, 1).join());

    const base = inherited(({ compilerOptions }) => compilerOptions?.baseUrl);
    const paths = inherited(({ compilerOptions }) => compilerOptions?.paths);
    const baseUrl = base ? placed(base.folder, base.value) : null;
    const pathsFolder = baseUrl === null ? (paths?.folder ?? '') : asFolder(baseUrl);
    const targets = Object.entries(paths?.value ?? {}).map(([pattern, spelled]): [string, string[]] => [
      pattern,
      spelled.flatMap((each) => placed(pathsFolder, each) ?? []).map((target) => `./${target}`),
    ]);
    const references = (chain.get(path)?.references ?? []).map((reference) => this.located(home, reference.path));
    return {
      pathsFor: this.matcherOf(path, Object.fromEntries(targets), baseUrl),
      holds: (file) => starts.some((start) => file.startsWith(start)),
      references: (await Promise.all(references)).flat(),
    };
  });

  /** Its arguments are from the project root. */
  private matcherOf(path: string, paths: Record<string, string[]>, baseUrl: string | null): Project['pathsFor'] {
    const inBase = (specifier: string): string[] => [baseUrl === null ? [] : (pathAt(baseUrl, specifier) ?? [])].flat();
    try {
      const match = createPathsMatcher({ path: `${TOP}tsconfig.json`, config: { compilerOptions: { paths } } });
      return (specifier) => {
        const matched = (match?.(specifier) ?? []).flatMap((found) => `${found}/`.split(TOP).slice(1, 2));
        return matched.length > 0 ? matched.flatMap((found) => pathAt('', found) ?? []) : inBase(specifier);
      };
    } catch {
      this.lookup.fault(path, 1, 'has a pattern with more than one "*" in its paths');
      return inBase;
    }
  }
}
