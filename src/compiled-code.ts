// Keeps what V8 compiled while a hook ran, since compiling is a sixth of a hook's time. Node 20 has no such cache.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Script } from 'node:vm';
import { cacheFolderOf, readCacheFile, writeCacheFiles } from './cache-file.js';

/** Null unless the repository has a cache already. Git runs a hook at the top, and names any other directory than `.git`. */
export function compiledCodeFolder(): string | null {
  const gitDir = process.env.GIT_DIR ?? '.git';
  const folder = cacheFolderOf(existsSync(join(gitDir, 'commondir')) ? join(gitDir, '..', '..') : gitDir, process.env);
  return folder !== null && existsSync(folder) ? join(folder, 'code') : null;
}

/** A `require` for the bundle's own files. If any of them had no code in the cache, all are stored at exit. */
export function requireCompiled(plain: NodeJS.Require, folder: string): (request: string) => unknown {
  const loaded = new Map<string, { script: Script; exports: unknown }>();
  process.on('exit', () => {
    if ([...loaded.values()].every(({ script }) => script.cachedDataRejected === false)) return;
    writeCacheFiles(
      folder,
      [...loaded].map(([name, { script }]) => [name, script.createCachedData()]),
    );
  });
  return function load(request) {
    if (!request.startsWith('./')) return plain(request);
    const name = `${basename(request)}.${process.version}.${process.arch}`;
    if (loaded.has(name)) return loaded.get(name)?.exports;
    const filename = join(__dirname, request);
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    const module = { script: new Script(source, { filename, cachedData: readCacheFile(folder, name) }), exports: {} };
    loaded.set(name, module);
    module.script.runInThisContext()(module.exports, load, module, filename, __dirname);
    return module.exports;
  };
}
