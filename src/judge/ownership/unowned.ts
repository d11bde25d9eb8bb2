// Whom to suggest for a file that has no owner.
import { lazy } from '../../model/collections.js';
import { fullName, shortName } from '../../model/identity.js';
import { baseNameOf, firstFree, folderOf, modulesByFolder, namesForDirectory } from '../../model/naming.js';
import { PathIndex } from '../../model/path-index.js';
import { directoriesOf, pathFault } from '../../model/paths.js';
import { profileBinds } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import type { Remedy } from '../finding.js';
import { edit } from '../finding.js';

export const renameRemedy = (path: string): Remedy =>
  edit(`rename it, since no entry can name a path that ${pathFault(path)}`);

/** For a reading or metadata file in a Module's folder of specs: that Module, and the command that registers it. */
export function documentRemedies(project: Project): (path: string) => { module: string; remedy: Remedy } | null {
  const modulesAt = lazy(() => modulesByFolder(project));
  return (path) => {
    const reading = path.replace(/(?<=\.md)\.json$/, '');
    if (!reading.endsWith('.md') || baseNameOf(reading) === 'module.md' || pathFault(reading) !== null) return null;
    const [module] = modulesAt()(reading);
    // Where an entry is at the project root, every Markdown file would look like a document.
    if (!module || folderOf(module.mainDocument) === '' || project.bindingsOf(reading).length > 0) return null;
    const name = shortName(module.id);
    return {
      module: module.id,
      remedy: edit(`register it as a document of ${name}`, 'new', 'document', name, { path: reading }),
    };
  };
}

/** The outermost directory of a path that holds nothing of any Module, and so could become one. */
export function freeDirectories(project: Project): (path: string) => string | undefined {
  const occupied = lazy(() => {
    const { readings, glossary, outline } = project;
    const paths = [
      ...readings,
      ...(glossary === null ? [] : [glossary]),
      ...outline.installed,
      ...outline.material.map(({ target }) => target),
    ];
    return new PathIndex([...paths, ...outline.bindings.map(({ entry }) => entry)], (path) => path);
  });
  return (path) => {
    const free = directoriesOf(path).find((directory) => occupied().overlapping(directory).length === 0);
    return free !== undefined && profileBinds(project.policy.profile, free, path) ? free : undefined;
  };
}

/** Commands that each give a file an owner. */
export function ownerRemedies(project: Project): (path: string) => Remedy[] {
  const asDocument = documentRemedies(project);
  const freeDirectoryOf = freeDirectories(project);
  const neighbours = lazy(
    () => new Map(project.outline.bindings.toReversed().map(({ entry, module }) => [folderOf(entry), module])),
  );
  return (path) => {
    if (pathFault(path) !== null) return [renameRemedy(path)];
    const document = asDocument(path);
    if (document) return [document.remedy];
    const above = ['', ...directoriesOf(path)];
    const module = above.map((folder) => neighbours().get(folder)).findLast(Boolean) ?? [...project.modules.keys()][0];
    const name = shortName(module ?? '');
    const bind = module === undefined ? [] : [edit(`if it is part of ${name}, bind it`, 'bind', name, { path })];
    const free = freeDirectoryOf(path);
    if (free === undefined) return bind;
    const newName = firstFree(namesForDirectory(free), (wished) => project.modules.has(fullName(wished)));
    return [...bind, edit(`if ${free} is a Module of its own, create it`, 'new', 'module', newName, { path: free })];
  };
}
