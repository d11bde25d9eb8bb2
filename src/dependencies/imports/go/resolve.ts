import { baseNameOf, folderOf } from '../../../model/naming.js';
import { folderAt } from '../folders.js';
import type { Resolver } from '../import.js';
import { type Lookup, memoized } from '../lookup.js';
import { goModules } from './modules.js';

/** What `go build ./...` passes over, as a path from its module. */
const OUTSIDE_THE_BUILD = /^vendor\/|(?:^|\/)(?:testdata\/|[._])/;

export function goResolver(lookup: Lookup): Resolver {
  const modulesFor = goModules(lookup);

  const fileOfPackage = memoized(async (folder) => {
    // Listing a folder lists all below it too, so the usual names come first.
    const usual = await lookup.firstFile([`${folder}${baseNameOf(folder)}.go`, `${folder}doc.go`]);
    if (usual !== null) return usual;
    const files = (await lookup.filesUnder(folder)).filter((path) => path.endsWith('.go') && folderOf(path) === folder);
    return files.find((path) => !path.endsWith('_test.go')) ?? files[0] ?? null;
  });

  return async ({ from, name }) => {
    const reach = await modulesFor(folderOf(from));
    if (reach === null || OUTSIDE_THE_BUILD.test(from.slice(reach.home.length))) return null;
    for (const module of reach.modules) {
      if (!`${name}/`.startsWith(`${module.path}/`)) continue;
      const folder = folderAt(module.folder, `.${name.slice(module.path.length)}`);
      const file = folder === null ? null : await fileOfPackage(folder);
      if (file !== null) return file;
    }
    return null;
  };
}
