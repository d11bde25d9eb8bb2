import type { Tree } from '../../git/tree.js';
import { compareText, lazy } from '../../model/collections.js';
import type { Dependency, FoundDependencies } from '../../model/dependency.js';
import type { WorkspacePackage } from '../workspace.js';
import type { Import, Resolver } from './import.js';
import { type Language, languageOf } from './languages.js';
import { Lookup } from './lookup.js';

/** Someone else's code, even where it is committed. */
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages)\//;

/** Imports that lead outside the project, or back to their own file, are left out. Faults are those of settings files. */
export async function resolveImports(
  tree: Tree,
  imports: readonly Import[],
  packages: () => Promise<readonly WorkspacePackage[]>,
): Promise<FoundDependencies> {
  const lookup = new Lookup(tree);
  const jvm = lazy(async () => (await import('./jvm/resolve.js')).jvmResolver(lookup));
  const resolvers: Record<Language['id'], () => Promise<Resolver>> = {
    javascript: lazy(async () => (await import('./javascript/resolve.js')).javaScriptResolver(lookup, packages)),
    python: lazy(async () => (await import('./python/resolve.js')).pythonResolver(lookup)),
    go: lazy(async () => (await import('./go/resolve.js')).goResolver(lookup)),
    java: jvm,
    kotlin: jvm,
  };
  const resolved = await Promise.all(
    imports.map(async (imported): Promise<Dependency[]> => {
      const { from, line, name } = imported;
      const language = INSTALLED.test(from) ? null : languageOf(from);
      const to = language && (await (await resolvers[language.id]())(imported));
      return to === null || to === from || INSTALLED.test(to) ? [] : [{ from, line, name, to, kind: 'import' }];
    }),
  );
  return { dependencies: resolved.flat(), faults: lookup.faults.toSorted((a, b) => compareText(a.path, b.path)) };
}
