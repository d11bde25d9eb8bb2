// A root is a folder from which absolute imports are found. Python learns them only as it runs, so they are inferred.

import { addTo, lazy, unique } from '../../../model/collections.js';
import { baseNameOf, folderOf } from '../../../model/naming.js';
import { directoriesOf } from '../../../model/paths.js';
import { foldersAbove, sharedFolder } from '../folders.js';
import { type Lookup, memoized } from '../lookup.js';

const SETTINGS = ['pyproject.toml', 'setup.cfg', 'setup.py'];
/** A folder with one of these is where Python is started. */
const LANDMARKS = [...SETTINGS, 'manage.py', 'requirements.txt', 'conftest.py'];
const SOURCE_FOLDERS = ['src', 'lib', 'python'];
const NOT_INSTALLED =
  /(?:^|\/)(?:tests?|testing|test[_-]?data|_*fixtures?_*|examples?|samples?|templates?|docs?|scripts|_?vendor(?:ed)?|\.[^/]*)\//;

export class PythonRoots {
  private readonly lookup: Lookup;

  constructor(lookup: Lookup) {
    this.lookup = lookup;
  }

  private readonly traitsOf = memoized(async (folder) => {
    const found = await this.lookup.files([...LANDMARKS, '__init__.py', '__init__.pyi'].map((name) => folder + name));
    const isPackage = found.some((path) => path.startsWith(`${folder}__init__.`));
    // In a package, setup.py and manage.py are modules like any other.
    const landmarks = found.filter((path) => !(isPackage && folder !== '' && /\.(?:pyi?|txt)$/.test(path)));
    const settings = landmarks.filter((path) => SETTINGS.includes(baseNameOf(path)));
    return {
      folder,
      isPackage: isPackage && folder !== '',
      isProject: folder === '' || landmarks.length > 0,
      settings,
    };
  });

  /** The folders above, nearest first. Below a package, even a folder with no `__init__.py` is part of it. */
  private readonly ancestry = memoized(async (folder) => {
    const above = await Promise.all(foldersAbove(folder).reverse().map(this.traitsOf));
    let isInside = false;
    const placed = above.map((traits) => {
      isInside = !traits.isProject && (isInside || traits.isPackage);
      return { ...traits, isInside };
    });
    return placed.reverse();
  });

  private readonly declaredIn = memoized(async (path) =>
    (await import('./declared-roots.js')).declaredRoots(this.lookup, path),
  );

  /** For each name, the folders that hold Python code under that name. */
  private readonly holders = lazy(async () => {
    const files = (await this.lookup.allFiles()).filter((path) => /\.pyi?$/.test(path));
    const holders = new Map<string, string[]>();
    for (const path of unique(files.flatMap((file) => [...directoriesOf(file), file.replace(/\.pyi?$/, '/')])))
      addTo(holders, baseNameOf(path), folderOf(path.slice(0, -1)));
    return holders;
  });

  /** Those that the layout above a folder suggests for a top-level name, nearest first. */
  async usual(folder: string, top: string): Promise<string[]> {
    const ancestry = await this.ancestry(folder);
    const roots = ancestry.flatMap(({ folder: above, isProject, isInside }, index) => {
      if (isProject) return [above, ...SOURCE_FOLDERS.map((name) => `${above}${name}/`)];
      // A script's own folder, the one above a package, or the one above the folder that the import names.
      const isRoot = index === 0 || ancestry[index - 1]?.isPackage || folder.startsWith(`${above}${top}/`);
      return baseNameOf(above) === 'src' || (isRoot && !isInside) ? [above] : [];
    });
    return unique(roots);
  }

  /** Those that the settings above a folder name. */
  async declared(folder: string): Promise<string[]> {
    const settings = (await this.ancestry(folder)).flatMap((above) => above.settings);
    return (await Promise.all(settings.map(this.declaredIn))).flat();
  }

  /** Those of other projects in the tree, such as a workspace's members, that have this top-level name. */
  async elsewhere(folder: string, top: string): Promise<string[]> {
    const holders = ((await this.holders()).get(top) ?? []).filter(
      (holder) => !NOT_INSTALLED.test(`${holder.slice(sharedFolder(folder, holder).length)}${top}/`),
    );
    const installs = await Promise.all(holders.map((holder) => this.installs(holder, top)));
    return holders.filter((_, index) => installs[index]);
  }

  private async installs(holder: string, top: string): Promise<boolean> {
    const [[own, parent], named] = await Promise.all([this.ancestry(holder), this.traitsOf(`${holder}${top}/`)]);
    if (own === undefined || own.isInside) return false;
    const name = baseNameOf(holder).replaceAll('-', '_');
    if (SOURCE_FOLDERS.includes(name) && (named.isPackage || parent?.settings.length)) return true;
    // The loose modules at the top of a project are its scripts, unless it is named after one.
    const isFolder = async (): Promise<boolean> => (await this.lookup.firstFile([`${holder}${top}.py`])) === null;
    if (own.settings.length > 0 && (name === top || (await isFolder()))) return true;
    return (await this.declared(holder)).includes(holder);
  }
}
