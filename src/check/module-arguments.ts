// What people type for Modules: their names, or a package's name, a directory, or a glob of names.

import picomatch from 'picomatch';
import { readWorkspace, type WorkspacePackage } from '../dependencies/workspace.js';
import type { Failure } from '../failure.js';
import { DIRECTORY_MODE, type Tree } from '../git/tree.js';
import { repositoryPath } from '../git/worktree/user-path.js';
import { lazy, sortedUnique } from '../model/collections.js';
import { shortName } from '../model/identity.js';
import { folderOf } from '../model/naming.js';
import type { Project } from '../model/project.js';
import type { Checkout } from '../sources/local/clone.js';

export interface ProjectView {
  project: Project;
  /** From the project root. */
  tree: Tree;
  /** The Modules that an argument names as it is, or null if it is more than their names. */
  named(argument: string): string[] | null;
  refusal(message: string): Failure;
}

const modulesOf = (holdings: readonly { module: string }[]): string[] =>
  sortedUnique(holdings.map(({ module }) => module));

/** Whoever would get a new file in it, or else has documents or entries in it. The project root is not all of the project. */
function modulesOfDirectory(project: Project, directory: string): string[] {
  const candidates = [
    modulesOf(project.bindingsOf(`${directory}any`)),
    directory === '' ? [project.outline.rootModule ?? []].flat() : [],
    [...project.modules.values()].flatMap(({ id, documents }) =>
      documents.some((path) => folderOf(path) === directory) ? id : [],
    ),
    modulesOf(project.bindings.below(directory)),
  ];
  return candidates.find((modules) => modules.length > 0) ?? [];
}

/** The identities that the arguments mean. A word that means nothing is left as it is, to be refused with the nearest name. */
export async function modulesMeant(
  { top, root }: Checkout,
  cwd: string,
  { project, tree, named, refusal }: ProjectView,
  typed: readonly string[],
): Promise<string[]> {
  const packages = lazy(async () => (await readWorkspace(tree, root, [...(await tree.list([''])).keys()])).packages);
  const ofPackages = async (isMeant: (name: string) => boolean): Promise<string[]> => {
    const found = (await packages()).filter(({ name }) => name !== null && isMeant(name));
    // Fixtures deep inside a package often reuse a name.
    const isOuter = ({ directory, outermost }: WorkspacePackage): boolean => directory === outermost;
    return (found.some(isOuter) ? found.filter(isOuter) : found).flatMap(({ directory, manifest }) => {
      const binders = modulesOf(project.bindingsOf(manifest));
      return binders.length > 0 ? binders : modulesOfDirectory(project, directory);
    });
  };

  const ofDirectory = async (argument: string): Promise<string[]> => {
    const fromTop = repositoryPath(top, cwd, argument);
    const directory = fromTop === '' ? '' : `${fromTop}/`;
    if (fromTop === null || !directory.startsWith(root)) return [];
    const path = fromTop.slice(root.length);
    const entry = directory === root ? { mode: DIRECTORY_MODE } : (await tree.find([path])).get(path);
    if (!entry) return [];
    if (entry.mode !== DIRECTORY_MODE && project.bindings.exactly(`${path}/`).length === 0)
      throw refusal(
        `${argument} is a file. Name a Module, a package or a directory, and put a glob in quotes so that the shell leaves it alone.`,
      );
    const modules = modulesOfDirectory(project, directory.slice(root.length));
    if (modules.length > 0) return modules;
    throw refusal(
      `No Module binds ${argument}. Give it one with \`writeset init --update\` or \`writeset new module\`.`,
    );
  };

  const ofGlob = async (glob: string): Promise<string[]> => {
    if (!picomatch.scan(glob).isGlob) return [];
    const matches = picomatch(glob, { nocase: true, nonegate: true });
    const modules = [...project.modules.keys()].filter((id) =>
      matches(glob.startsWith('module.') ? id : shortName(id)),
    );
    const found = modules.length > 0 ? modules : await ofPackages((name) => matches(name));
    if (found.length > 0) return found;
    throw refusal(`No Module or package has a name that matches ${glob}. \`writeset map\` lists the Modules.`);
  };

  const resolve = async (argument: string): Promise<string[]> => {
    const asTyped = named(argument);
    if (asTyped) return asTyped;
    const parts = argument.split(/,(?![^{]*\})/).map((part) => part.trim());
    const ofPackage = (): Promise<string[]> => ofPackages((name) => name === argument);
    const isPlainWord = /^\w[^/]*$/.test(argument);
    const readings = isPlainWord ? [ofPackage, ofDirectory] : [ofDirectory, ofPackage];
    for (const read of parts.length > 1 ? [ofDirectory] : [...readings, ofGlob]) {
      const modules = await read(argument);
      if (modules.length > 0) return modules;
    }
    if (parts.length > 1) return resolveAll(parts);
    if (isPlainWord) return [argument];
    throw refusal(
      `"${argument}" is not a Module, a package, or a directory of this project as seen from the current folder.`,
    );
  };
  const resolveAll = async (all: readonly string[]): Promise<string[]> => {
    const modules: string[] = [];
    for (const argument of all) if (argument !== '') modules.push(...(await resolve(argument)));
    return modules;
  };
  return resolveAll(typed);
}
