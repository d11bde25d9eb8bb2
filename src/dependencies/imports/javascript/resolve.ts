import { folderOf } from '../../../model/naming.js';
import type { WorkspacePackage } from '../../workspace.js';
import { asFolder, foldersAbove, pathAt } from '../folders.js';
import type { Resolver } from '../import.js';
import { type Lookup, memoized } from '../lookup.js';
import { asFile, asIndex, BUILD_FOLDER, withSources } from './files.js';
import { NodePackages } from './packages.js';
import { configsAt, Tsconfigs, tsconfigReader } from './tsconfig.js';

/** Those that need no `node:` before them. Node adds no more of these. */
const BUILTINS = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain events
  fs http http2 https inspector module net os path perf_hooks process punycode querystring readline repl stream
  string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib`.split(/\s+/),
);

const RELATIVE = /^\.\.?(?:\/|$)/;
const ABSOLUTE = /^(?:\/|(?:node|bun|https?|data|file|npm|jsr):)/;

export function javaScriptResolver(lookup: Lookup, workspace: () => Promise<readonly WorkspacePackage[]>): Resolver {
  const packages = new NodePackages(lookup, workspace);
  const readTsconfig = tsconfigReader(lookup);
  // Reading the workspace is slow, so a config in one of its packages is extended only when the others do not answer.
  const localConfigs = new Tsconfigs(lookup, readTsconfig, async () => []);
  const allConfigs = new Tsconfigs(lookup, readTsconfig, async (folder, specifier) => {
    const found = await packages.locate(folder, specifier);
    if (found === null) return [];
    const files = [
      ...configsAt(pathAt(found.home, found.subpath) ?? ''),
      ...(await packages.filesFor(found.home, found.subpath)),
    ];
    return files.filter((path) => path.endsWith('.json'));
  });

  /** The manifest stands for a package whose entry point is built from we know not what. */
  const inPackage = async (home: string, subpath: string): Promise<string | null> =>
    lookup.firstFile([...(await packages.filesFor(home, subpath)), `${home}package.json`]);

  /** A path with a closing slash is a folder's. */
  const fileAt = memoized(async (spelled): Promise<string | null> => {
    const path = spelled.replace(/\/$/, '');
    const manifest = `${asFolder(path)}package.json`;
    const found = await lookup.firstFile([...(path === spelled ? asFile(path) : []), manifest, ...asIndex(path)]);
    if (found !== null) return found === manifest ? inPackage(asFolder(path), '') : found;
    const home = foldersAbove(path).findLast((folder) => path.slice(folder.length).search(BUILD_FOLDER) === 0);
    const isUnbuilt = home !== undefined && (await lookup.firstFile([`${home}package.json`])) !== null;
    return isUnbuilt ? inPackage(home, path.slice(home.length)) : null;
  });

  const firstOf = async (files: Promise<string | null>[]): Promise<string | null> =>
    (await Promise.all(files)).find((file) => file !== null) ?? null;

  async function inWorkspace(folder: string, specifier: string): Promise<string | null> {
    const found = BUILTINS.has(specifier.split('/', 1).join()) ? null : await packages.locate(folder, specifier);
    return found && inPackage(found.home, found.subpath);
  }

  async function privately(folder: string, specifier: string): Promise<string | null> {
    const { home, targets } = await packages.privateTargets(folder, specifier);
    const resolved = targets.map((target) => {
      const path = pathAt('', target);
      if (!RELATIVE.test(target)) return inWorkspace(home, target);
      return lookup.firstFile(path === null ? [] : withSources(home, path));
    });
    return firstOf(resolved);
  }

  return async ({ from, name }) => {
    // A bundler reads what follows a question mark.
    const specifier = name.split('?', 1).join();
    const folder = folderOf(from);
    if (RELATIVE.test(specifier)) {
      const path = pathAt(folder, specifier);
      return path === null ? null : fileAt(/(?:^|\/)\.{0,2}$/.test(specifier) ? `${path}/` : path);
    }
    if (specifier === '' || ABSOLUTE.test(specifier)) return null;
    const mapped = async (configs: Tsconfigs): Promise<string | null> =>
      firstOf((await configs.pathsFor(from, specifier)).map(fileAt));
    const local =
      (await mapped(localConfigs)) ?? (specifier.startsWith('#') ? await privately(folder, specifier) : null);
    if (local !== null || BUILTINS.has(specifier.split('/', 1).join())) return local;
    return (await mapped(allConfigs)) ?? inWorkspace(folder, specifier);
  };
}
