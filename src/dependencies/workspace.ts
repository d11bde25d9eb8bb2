// The packages of every workspace at the project root, and what each depends on.
import type { Tree } from '../git/tree.js';
import { groupBy } from '../model/collections.js';
import { directoriesOf } from '../model/paths.js';
import { cargoPackages } from './cargo.js';
import { goPackages } from './go.js';
import { nodePackages } from './node.js';
import { type Package, WorkspaceReader } from './reader.js';
import { uvPackages } from './uv.js';

/** A reader for each kind of workspace. */
const WORKSPACE_KINDS = [nodePackages, cargoPackages, goPackages, uvPackages];

export interface WorkspacePackage extends Package {
  /** The directory of the outermost package that holds it. The project root holds no other. */
  outermost: string;
}

export interface Workspace {
  packages: WorkspacePackage[];
  dependencies: { from: WorkspacePackage; to: WorkspacePackage }[];
  notes: string[];
}

/** Fixtures deep inside a package often reuse names, so the nearest and then the outermost bearer of a name wins. */
function meantBy(from: WorkspacePackage, bearers: readonly WorkspacePackage[]): readonly WorkspacePackage[] {
  const near = bearers.filter(({ outermost }) => outermost === from.outermost);
  const outer = bearers.filter(({ outermost, directory }) => outermost === directory);
  return [near.filter((other) => other !== from), outer].find((found) => found.length > 0) ?? bearers;
}

export async function readWorkspace(tree: Tree, root: string, files: readonly string[]): Promise<Workspace> {
  const reader = new WorkspaceReader(tree, root, files);
  const ecosystems: Package[][] = [];
  for (const read of WORKSPACE_KINDS) ecosystems.push(await read(reader));
  const directories = new Set(ecosystems.flat().map(({ directory }) => directory));
  const folded = ecosystems.map((packages) =>
    packages.map((found) => ({
      ...found,
      outermost: directoriesOf(found.directory).find((above) => directories.has(above)) ?? '',
    })),
  );
  const dependencies = folded.flatMap((packages) => {
    const byName = groupBy(packages, ({ name }) => name);
    return packages.flatMap((from) =>
      from.dependencies.flatMap((name) => meantBy(from, byName.get(name) ?? []).map((to) => ({ from, to }))),
    );
  });
  return { packages: folded.flat(), dependencies, notes: reader.notes };
}
